#include "runner/fingerprint.h"

#include "base/files.h"
#include "machine/host.h"
#include "resolve/own_patches.h"
#include "runner/action_values.h"
#include "steps/script.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>

namespace wheelwright {
namespace {

QString presence(const QString& path) {
    // A link may lead into a container's image.
    return QFileInfo::exists(path) || QFileInfo(path).isSymLink() ? "there" : "gone";
}

QString contentOf(const QString& path) {
    return QFileInfo(path).isFile() ? sha256OfFile(path) : "gone";
}

QString wheelsIn(const QString& folder) {
    QString text;
    for (const QFileInfo& wheel : QDir(folder).entryInfoList({"*.whl", "*.tar.gz"}, QDir::Files))
        text += wheel.fileName() + contentOf(wheel.filePath());
    return text;
}

// The folder with the target's outputs. Its links lead to all else that goes into the wheel.
QString builtFiles(const Setup& setup) {
    const QDir folder(setup.fact("folder.source") + "/bazel-bin/" +
                      setup.package->target.mid(2).section(':', 0, 0));
    QMap<QString, QString> files;
    QHash<QString, QString> hashes; // one library is linked to from many places
    // The folders beneath a library's hold all that the build has compiled.
    const auto depth = setup.isLibrary() ? QDirIterator::NoIteratorFlags : QDirIterator::Subdirectories;
    for (QDirIterator entries(folder.path(), QDir::Files | QDir::Hidden, depth); entries.hasNext();) {
        const QFileInfo file = entries.nextFileInfo();
        QString& hash = hashes[file.canonicalFilePath()];
        if (hash.isEmpty())
            hash = contentOf(file.filePath());
        if (file.suffix() != "pyc")
            files[folder.relativeFilePath(file.filePath())] = hash;
    }
    return files.keys().join('\n') + files.values().join('\n');
}

// Sizes and times are enough to notice damage, because the wheel's content is hashed by an earlier step.
QString installedFiles(const QString& environment, const QString& package) {
    QStringList lines{presence(environment + "/bin/python")};
    for (const QFileInfo& python : QDir(environment + "/lib").entryInfoList({"python*"}, QDir::Dirs)) {
        const QDir packages(python.filePath() + "/site-packages");
        lines += packages.entryList({"*-info"}, QDir::Dirs);
        for (const QString& name :
             packages.entryList({QString(package).replace('-', '_') + '*'}, QDir::Dirs)) {
            for (QDirIterator files(packages.filePath(name), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                if (const QFileInfo file = files.nextFileInfo(); file.suffix() != "pyc")
                    lines << QString("%1 %2 %3")
                                 .arg(file.filePath(), QString::number(file.size()),
                                      QString::number(file.lastModified().toMSecsSinceEpoch()));
            }
        }
    }
    lines.sort();
    return lines.join('\n');
}

QString publishedWheel(const Folders& folders) {
    QString text = presence(folders.report());
    for (const QString& name : QDir(folders.candidate()).entryList({"*.whl", "*.tar.gz"}, QDir::Files))
        text += contentOf(folders.wheels() + '/' + name);
    return text;
}

QString patchedFiles(const Setup& setup) {
    QString text;
    for (const Patch* patch : setup.patches()) {
        for (const QString& file : filesChangedBy(patch->diff))
            text += contentOf(setup.fact("folder.source") + '/' + file);
    }
    return text;
}

QString unwantedPatches(const Setup& setup) {
    QStringList records = QDir(patchRecords(setup.fact("folder.source"))).entryList(QDir::Files);
    for (const Patch* patch : setup.patches())
        records.removeAll(patchRecordName(patch->diff.toUtf8()));
    return records.join(' ');
}

struct StateOnDisk {
    const Folders& folders;
    SourceTree& source;

    // A user's source folder may have been configured for another build since.
    QString operator()(const Configure& configure) const { return LocalHost().read(configure.result); }

    QString operator()(const Extract& extract) const {
        if (extract.archive.startsWith(folders.downloads + '/')) // a cache, which may be emptied
            return presence(extract.folder);
        // A source that was unpacked with no manifest is known only by its archive's time.
        if (extract.folder == folders.source() && source.origin().isEmpty())
            return presence(extract.folder) +
                   QString::number(QFileInfo(extract.archive).lastModified().toMSecsSinceEpoch());
        return presence(extract.folder) + contentOf(extract.archive);
    }

    QString operator()(const Download& download) const {
        return download.localFolder.isEmpty()
                   ? QString()
                   : contentOf(download.localFolder + '/' + download.url.section('/', -1));
    }

    QString operator()(const Clone& clone) const {
        return source.origin().isEmpty() ? QString() : presence(clone.folder);
    }

    QString operator()(const ReadBazelVersion& read) const { return LocalHost().read(read.file); }

    // If an environment has been deleted, its Python is missing.
    QString operator()(const Run& run) const {
        return run.command.first().startsWith('/') ? presence(run.command.first()) : QString();
    }

    QString operator()(const auto&) const { return {}; }
};

QString filesOf(StepKind kind, const Setup& setup, SourceTree& source) {
    static const QRegularExpression configureScripts(R"(\Aconfigure(\.py)?\z)");
    static const QRegularExpression buildFiles(
        R"((\A|/)(WORKSPACE|BUILD|MODULE|requirements)[^/]*\z|\.(bzl|BUILD|patch|tpl|bazelrc)\z|/pip_package/setup\.py\z)");
    const Folders& folders = setup.folders;
    switch (kind) {
    case StepKind::Source:
        return unwantedPatches(setup);
    case StepKind::Patches:
        return patchedFiles(setup);
    case StepKind::Configure:
        return source.digest(configureScripts);
    case StepKind::Download: // the user may have freed these
        return source.digest(buildFiles) + presence(folders.bazelOutput()) +
               presence(folders.requirements()) + presence(folders.verifyEnvironment() + "/bin/python");
    case StepKind::Package:
        return source.digest() + builtFiles(setup) + wheelsIn(folders.candidate());
    case StepKind::Verify:
        return installedFiles(folders.verifyEnvironment(), setup.plan.package);
    case StepKind::Audit: // its action does not spell out the target
        return setup.fact("target.flags") + setup.fact("target.glibc") + setup.fact("target.libstdcxx") +
               setup.fact("target.python") + setup.fact("gpu.capabilities") +
               contentOf(folders.candidate() + "/report.json") +
               (setup.isLibrary() ? publishedWheel(folders) : QString());
    case StepKind::Install:
        return publishedWheel(folders) + installedFiles(installFolder(setup), setup.plan.package);
    default:
        return {};
    }
}

// Install's actions depend on whether the user's environment exists, which Install itself changes.
bool dependsOnItsActions(const Step& step) {
    return step.kind != StepKind::Install;
}

QString inputsAndResults(const Step& step, const Setup& setup, SourceTree& source) {
    QString text = dependsOnItsActions(step) ? step.alsoDependsOn : installFolder(setup);
    for (const Action& action : dependsOnItsActions(step) ? step.actions : QList<Action>())
        text += std::visit(StateOnDisk{setup.folders, source}, action);
    return text + filesOf(step.kind, setup, source);
}

QString hashOf(const Step& step, const QString& actions, const QString& files) {
    const QString text = dependsOnItsActions(step) ? actions + files : files;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

QString fingerprint(const Step& step, const Setup& setup, SourceTree& source) {
    return hashOf(step, actionValues(step.actions), inputsAndResults(step, setup, source));
}

bool matchesFingerprint(const QString& recorded, const Step& step, const Setup& setup, SourceTree& source) {
    const QString files = inputsAndResults(step, setup, source);
    // Earlier versions hashed the step's Bash. Their source step must not be redone for that reason alone:
    // it may need the network, and cannot always carry the user's edits over.
    return recorded == hashOf(step, actionValues(step.actions), files) ||
           recorded == hashOf(step, stepCommands(step), files);
}

} // namespace wheelwright
