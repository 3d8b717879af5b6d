#include "runner/fingerprint.h"

#include "machine/host.h"
#include "steps/script.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace wheelwright {
namespace {

QString presence(const QString& path) {
    // A link may lead into a container's image.
    return QFileInfo::exists(path) || QFileInfo(path).isSymLink() ? "there" : "gone";
}

struct StateOnDisk {
    const Folders& folders;

    // A user's source folder may have been configured for another build since.
    QString operator()(const Configure& configure) const { return Host().read(configure.result); }

    QString operator()(const Extract& extract) const {
        if (extract.archive.startsWith(folders.downloads + '/')) // a cache, which may be emptied
            return presence(extract.folder);
        return presence(extract.folder) +
               QString::number(QFileInfo(extract.archive).lastModified().toMSecsSinceEpoch());
    }

    // An environment's Python stands for the environment.
    QString operator()(const Run& run) const {
        return run.command.first().startsWith('/') ? presence(run.command.first()) : QString();
    }

    QString operator()(const CollectWheel& collect) const {
        return QDir(collect.to).entryList({"*.whl"}, QDir::Files).join(' ');
    }

    QString operator()(const auto&) const { return {}; }
};

} // namespace

QString fingerprint(const Step& step, const Folders& folders) {
    QString text = stepCommands(step) + step.alsoDependsOn;
    if (step.kind == StepKind::Compile) // which the user may have freed
        text += presence(folders.bazelOutput());
    for (const Action& action : step.actions)
        text += std::visit(StateOnDisk{folders}, action);
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace wheelwright
