#include "runner/image_getter.h"

#include "base/environment.h"
#include "base/files.h"
#include "net/network_settings.h"
#include "net/secrets.h"
#include "resolve/container_image.h"

namespace wheelwright {

bool lacksImage(const Preflight& preflight) {
    return findById(preflight.findings, "container-image-missing") != nullptr;
}

void startGettingImage(QProcess& process, const Preflight& preflight, const QString& proxyPassword) {
    const ContainerImage image =
        containerImage(preflight.setup.plan, preflight.machine.cpu.arch, *preflight.setup.catalog);
    NetworkSettings network = NetworkSettings::load();
    if (!network.proxy.address.isEmpty() && !network.proxy.user.isEmpty())
        network.proxy.password = proxyPassword.isEmpty() ? lookUpPassword(network.proxy) : proxyPassword;
    const QMap<QString, QString> proxy = network.proxyEnvironment();
    QMap<QString, QString> added = networkVariables();
    added.insert(proxy);
    auto environment = toolEnvironment();
    for (const auto& [name, value] : added.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);

    QStringList arguments{"pull", image.name};
    if (!image.containerfile.isEmpty()) {
        const QString folder = cacheFolder() + "/images/" + image.name.section(':', -1);
        makeFolder(folder);
        writeFile(folder + "/Containerfile", image.containerfile.toUtf8());
        arguments = QStringList{"build", "--network=host", "--tag=" + image.name,
                                "--file=" + folder + "/Containerfile"};
        for (const QString& name : proxy.keys()) // by name alone, as the value may hold a password
            arguments << "--build-arg=" + name;
        if (!image.bazelUrl.isEmpty())
            arguments << "--build-arg=BAZEL_URL=" + network.locate(image.bazelUrl).toString();
        arguments << folder;
    }
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(preflight.machine.survey.container.engine, arguments);
}

} // namespace wheelwright
