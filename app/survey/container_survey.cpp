#include "survey/container_survey.h"

#include "base/error.h"
#include "machine/container_host.h"
#include "machine/probes.h"
#include "resolve/container.h"
#include "resolve/container_image.h"

#include <QFileInfo>

#include <unistd.h>

namespace wheelwright {

namespace {

ContainerSurvey askEngine(const QString& wanted, const QString& image, const Host& host) {
    ContainerSurvey survey{.engine = host.findProgram(wanted.isEmpty() ? "podman" : wanted)};
    if (survey.engine.isEmpty() && wanted.isEmpty())
        survey.engine = host.findProgram("docker");
    if (survey.engine.isEmpty() || !isImageName(image))
        return survey;
    // On some systems the `docker` command is really Podman.
    survey.isPodman = host.run(survey.engine, {"--version"}).text.contains("podman", Qt::CaseInsensitive);
    survey.isRootless =
        survey.isPodman
            ? geteuid() != 0
            : host.run(survey.engine, {"info", "--format={{.SecurityOptions}}"}).text.contains("rootless");
    const ProgramOutput inspected =
        host.run(survey.engine, {"image", "inspect", "--format=id {{.Id}}", image}, 3);
    survey.engineTimedOut = host.timedOut().contains(survey.engine);
    if (survey.engineTimedOut)
        return survey;
    survey.imageId = capture(inspected.text, R"(^id (\S+))");
    static const QRegularExpression absent("no such (image|object)|image not known",
                                           QRegularExpression::CaseInsensitiveOption);
    if (survey.imageId.isEmpty() && !inspected.text.contains(absent))
        survey.problem = inspected.text.trimmed().isEmpty() ? survey.engine : inspected.text.trimmed();
    return survey;
}

// The result is cached, because an image never changes and the plan is checked again at every edit.
Machine toolsOfImage(const QString& imageId, const Host& inside) {
    static std::mutex mutex;
    static QHash<QString, Machine> known;
    const std::scoped_lock lock(mutex);
    if (known.contains(imageId))
        return known[imageId];
    Machine tools{.system = probeSystem(inside),
                  .libraries = probeLibraries(inside),
                  .compilers = probeCompilers(inside),
                  .pythons = probePythons(inside),
                  .bazels = probeBazels(inside)};
    if (inside.timedOut().isEmpty())
        known[imageId] = tools;
    return tools;
}

} // namespace

Machine surveyContainer(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
                        const LocalHost& host) {
    const QString image = containerImage(plan, machine.cpu.arch, catalog).name;
    ContainerSurvey container = askEngine(plan.container.engine, image, host);
    container.glibcOutside = machine.system.glibc;
    machine.survey = {};
    try {
        if (!container.imageId.isEmpty()) {
            const QStringList shared = mountedFolders(folders) + mountedInputs(plan);
            QStringList existing = shared;
            existing.removeIf(
                [](const QString& path) { return path.contains(':') || !QFileInfo::exists(path); });
            const ContainerHost inside(
                host, containerCommand(container, image, mountOptions(existing) << "--env=HOME=/tmp"),
                shared);
            Machine inImage = toolsOfImage(container.imageId, inside);
            std::tie(inImage.cpu, inImage.memory, inImage.graphics) =
                std::tie(machine.cpu, machine.memory, machine.graphics);
            inImage.timedOut["graphics"] = machine.timedOut.value("graphics");
            machine = survey(inImage, plan, catalog, folders, inside);
        }
    } catch (const Error& error) {
        container.problem = error.message();
    }
    machine.survey.container = container;
    return machine;
}

} // namespace wheelwright
