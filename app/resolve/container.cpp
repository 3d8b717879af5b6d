#include "resolve/container.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/version.h"
#include "resolve/container_image.h"

#include <unistd.h>

namespace wheelwright {

namespace {

std::optional<Finding> containerObstacle(const Setup& setup, const ContainerSurvey& survey) {
    const Plan::Container& wanted = setup.plan.container;
    const QString image = imageOf(setup);
    if (image.isEmpty())
        return Finding{Severity::Blocker, "container-no-official-image",
                       Message::tr("TensorFlow has no official image for %1.").arg(setup.fact("arch")),
                       Message::tr("Choose a generated image, or one of your own.")};
    for (const QString& name : {image, wanted.base}) {
        if (!name.isEmpty() && !isImageName(name))
            return Finding{Severity::Blocker, "container-image-name",
                           Message::tr("“%1” is not the name of an image.").arg(name),
                           Message::tr("Write it as in ubuntu:22.04.")};
    }
    if (survey.engine.isEmpty())
        return Finding{Severity::Blocker, "container-engine",
                       Message::tr("The plan builds in a container, but %1 is not installed.")
                           .arg(wanted.engine.isEmpty() ? "podman" : wanted.engine),
                       Message::tr("Install it with your system's package manager.")};
    if (survey.engineTimedOut)
        return timeoutFinding("container-start", survey.engine);
    if (!survey.problem.isEmpty())
        return Finding{
            Severity::Blocker, "container-start",
            Message::tr("No container could be started: %1").arg(survey.problem),
            Message::tr("Make sure that the engine works for your user, and that the image has Bash.")};
    if (survey.imageId.isEmpty())
        return Finding{
            Severity::Blocker, "container-image-missing",
            Message::tr("The image %1 is not on this machine yet.").arg(image),
            Message::tr("Press “Get the image” on the Configure page. The build command gets it by itself.")};
    return std::nullopt;
}

} // namespace

QString imageOf(const Setup& setup) {
    return containerImage(setup.plan, setup.fact("arch"), *setup.catalog).name;
}

Folders containerFolders(const Plan& plan, Folders folders) {
    const QString release = plan.container.image == officialImage || plan.container.image == generatedImage
                                ? plan.tensorflow
                                : QString();
    folders.tools += "/containers/" + shortHash({plan.container.image, plan.container.base, release});
    return folders;
}

QStringList mountedFolders(const Folders& folders) {
    return {folders.build, folders.downloads, folders.tools, folders.actionCache};
}

QStringList mountedInputs(const Plan& plan) {
    QStringList paths{plan.source.path, plan.build.distdir, plan.remote.certificate,
                      plan.remote.clientCertificate, plan.remote.clientKey};
    if (plan.source.repository.startsWith('/'))
        paths << plan.source.repository;
    paths.removeAll({});
    paths.removeDuplicates();
    return paths;
}

QStringList mountOptions(const QStringList& paths) {
    QStringList options;
    for (const QString& path : paths)
        options << "--volume=" + path + ':' + path;
    return options;
}

QStringList containerCommand(const ContainerSurvey& engine, const QString& image,
                             const QStringList& options) {
    // The container shares this machine's network, so that it reaches a local proxy or cache. SELinux labels
    // are switched off, because the user's folders would otherwise have to be relabelled.
    QStringList command{engine.engine,
                        "run",
                        "--rm",
                        "--interactive",
                        "--pull=never",
                        "--network=host",
                        "--security-opt=label=disable",
                        "--log-driver=none",
                        "--entrypoint=/bin/bash",
                        "--env=LC_ALL=C.UTF-8"};
    // With a rootless engine, root in the container is the user outside it.
    command << (engine.isRootless ? QString("--user=0:0")
                                  : QString("--user=%1:%2").arg(getuid()).arg(getgid()));
    return command << options << image;
}

QList<Finding> containerObstacles(const Setup& setup, const Machine& machine) {
    if (setup.plan.container.image.isEmpty())
        return {};
    const auto obstacle = containerObstacle(setup, machine.survey.container);
    return obstacle ? QList{*obstacle} : QList<Finding>();
}

QList<Finding> containerFindings(const Setup& setup, const Machine& machine) {
    if (setup.plan.container.image.isEmpty())
        return {};
    QList<Finding> found{
        {Severity::Note, "container",
         Message::tr("The tools were looked up in the image %1, and the checks are about that image.")
             .arg(imageOf(setup)),
         Message::tr("Add what is missing to the image. The wheel is verified there, and lands "
                     "in the build folder.")}};
    if (!setup.plan.installInto.isEmpty())
        found << Finding{
            Severity::Blocker, "container-install",
            Message::tr("A container cannot install into an environment of this machine."),
            Message::tr("Leave “Install into” empty, and install the wheel with pip afterwards.")};
    for (const QString& path : (mountedFolders(setup.folders) + mountedInputs(setup.plan)).filter(":"))
        found << Finding{Severity::Blocker, "container-path",
                         Message::tr("%1 has a colon, so a container cannot mount it.").arg(path),
                         Message::tr("Choose another folder.")};
    const QString outside = machine.survey.container.glibcOutside;
    if (setup.plan.target == Plan::Target() && inRange(machine.system.glibc, '>' + outside))
        found << Finding{
            Severity::Warning, "container-glibc",
            Message::tr(
                "The image has glibc %1 and this machine %2, so the wheel may not run outside the container.")
                .arg(machine.system.glibc, outside),
            Message::tr("Choose an older image.")};
    return found;
}

} // namespace wheelwright
