#include "kit/packing.h"

#include "base/error.h"
#include "base/files.h"
#include "base/version.h"
#include "kit/gathering.h"
#include "machine/probes.h"
#include "report/plan_secrets.h"
#include "resolve/pinning.h"
#include "resolve/tool_choice.h"
#include "steps/offline.h"
#include "steps/step_parts.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <unistd.h>

namespace wheelwright {
namespace {

// A hard link where that is possible, since CUDA's packages have gigabytes.
void addFile(const QString& from, const QString& to) {
    makeFolder(QFileInfo(to).path());
    QFile::remove(to);
    if (link(QFile::encodeName(realPath(from)).constData(), QFile::encodeName(to).constData()) != 0)
        copyFile(from, to);
}

// Leaves out whatever holds a secret or serves only to reach the network.
Plan withoutNetworkAccess(Plan plan) {
    static const QRegularExpression forNetwork(R"(\APIP_|_proxy\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    const Plan scrubbed = withoutSecrets(plan);
    const auto keepUnchanged = [](QMap<QString, QString>& values, const QMap<QString, QString>& others) {
        values.removeIf([&](const auto& entry) { return others[entry.key()] != entry.value(); });
    };
    keepUnchanged(plan.configure, scrubbed.configure);
    keepUnchanged(plan.options, scrubbed.options);
    keepUnchanged(plan.build.environment, scrubbed.build.environment);
    plan.build.environment.removeIf([](const auto& entry) { return entry.key().contains(forNetwork); });
    const QStringList flags = std::exchange(plan.build.flags, {});
    for (qsizetype at = 0; at < flags.size(); ++at) {
        if (flags[at] == scrubbed.build.flags[at])
            plan.build.flags << flags[at];
        else if (!flags[at].startsWith('-') && !plan.build.flags.isEmpty()) // the value of the flag before it
            plan.build.flags.removeLast();
    }
    if (plan.source.repository != scrubbed.source.repository)
        plan.source.repository =
            QUrl(plan.source.repository).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    plan.build.distdir.clear();
    return plan;
}

// Empty for a wheel whose name promises nothing about glibc.
QString glibcNeededBy(const QString& wheel) {
    static const QRegularExpression tag(R"(manylinux(?:_(\d+)_(\d+)|(\d+))_)");
    static const QMap<QString, QString> oldTags{{"1", "2.5"}, {"2010", "2.12"}, {"2014", "2.17"}};
    QString oldest;
    for (const auto& match : tag.globalMatch(wheel.section('-', -1))) {
        const QString glibc = oldTags.value(match.captured(3), match.captured(1) + '.' + match.captured(2));
        if (oldest.isEmpty() || isNewer(oldest, glibc))
            oldest = glibc;
    }
    return oldest;
}

// Without the package's address, which may hold a login, and without its list of files.
QJsonObject channelEntry(const QJsonObject& installed) {
    QJsonObject entry;
    for (const QString key : {"name", "version", "build", "build_number", "depends", "constrains", "subdir",
                              "noarch", "sha256", "md5", "size", "timestamp", "license"}) {
        if (installed.contains(key))
            entry[key] = installed[key];
    }
    return entry;
}

} // namespace

QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files << QDir(folder).relativeFilePath(entries.next());
    return files;
}

KitPacker::KitPacker(KitFolders kit, const Setup& gathered) : m_kit(std::move(kit)), m_gathered(gathered) {}

void KitPacker::pack(const QList<Step>& steps, const QString& bazelCache, StepRunner& runner) {
    runner.perform(EmptyFolder{m_kit.kit});
    makeFolder(m_kit.wheels());
    const Folders& folders = m_gathered.folders;
    const QString treeVersion = bazelVersionIn(LocalHost().read(folders.source() + "/.bazelversion"));
    QStringList condaPrefixes;
    for (const Step& step : steps) {
        for (Action action : step.actions) {
            auto* run = std::get_if<Run>(&action);
            if (auto* download = std::get_if<Download>(&action)) {
                download->file.replace(treeBazelVersion(),
                                       treeVersion.isEmpty() ? m_gathered.bazel.version : treeVersion);
                addFile(download->file, m_kit.downloads() + '/' + nameInKit(*download));
            } else if (run && isCondaCreate(*run)) {
                condaPrefixes << run->command.value(run->command.indexOf("--prefix") + 1);
            } else if (run && isPipInstall(*run)) {
                packWheels(*run, runner);
            }
        }
    }
    for (const QFileInfo& wheel : QDir(folders.requirements()).entryInfoList({"*.whl"}, QDir::Files))
        addFile(wheel.filePath(), m_kit.wheels() + '/' + wheel.fileName());
    noteWheelsIn(m_kit.wheels());
    if (!condaPrefixes.isEmpty())
        packCondaChannel(condaPrefixes);
    for (const QString& file : filesUnder(bazelCache))
        addFile(bazelCache + '/' + file, m_kit.bazelCache() + '/' + file);

    Setup portable = m_gathered;
    Plan& plan = portable.plan;
    plan = withoutNetworkAccess(plan);
    portable.answers.removeIf([&](const Answer& answer) {
        return m_gathered.plan.answersLike(*answer.question).contains(answer.question->id);
    });
    packSource(plan, runner);
    plan.build.kit = m_kit.kit;
    writeFile(m_kit.plan(), portablePlanText(portable, m_kit.kit).toUtf8());
}

void KitPacker::packWheels(Run install, StepRunner& runner) const {
    const QStringList unmet = unmetRequirements(m_gathered, m_gathered.python);
    QStringList options = install.command.filter(QRegularExpression("^--"));
    QStringList requirements = install.command.mid(install.command.indexOf("install") + 1);
    // The other machine has the packages that the plan borrows from its Python.
    requirements.removeIf([&](const QString& word) {
        return options.contains(word) ||
               (m_gathered.python.environmentKind != "isolated" && !unmet.contains(word));
    });
    options << "--wheel-dir=" + m_kit.wheels();
    install.command = QStringList{install.command.first(), "-m", "pip", "wheel"} + options + requirements;
    if (!requirements.isEmpty())
        runner.perform(install);
}

void KitPacker::packSource(Plan& plan, StepRunner& runner) const {
    for (qsizetype at = 0; at < plan.patchFiles.size(); ++at) {
        // Two of the user's files may have one name.
        const QString copy =
            m_kit.patches() + '/' + QString::number(at + 1) + '-' + QFileInfo(plan.patchFiles[at]).fileName();
        makeFolder(m_kit.patches());
        copyFile(std::exchange(plan.patchFiles[at], copy), copy);
    }
    Plan::Source& source = plan.source;
    if (source.kind == SourceKind::Archive) {
        const QString copy = m_kit.source() + '/' + QFileInfo(source.path).fileName();
        makeFolder(m_kit.source());
        copyFile(std::exchange(source.path, copy), copy);
    } else if (source.kind == SourceKind::Git) {
        const Folders& folders = m_gathered.folders;
        const QString bare = folders.staging() + "/repository";
        source.commit =
            runner.outputOf({{"git", "rev-parse", "HEAD"}, folders.source()}).value_or(QString()).trimmed();
        makeFolder(m_kit.source());
        runner.perform(EmptyFolder{bare});
        runner.perform(
            Run{{"git", "clone", "--quiet", "--bare", "--template=", "--", folders.source(), bare}});
        runner.perform(Run{{"git", "remote", "remove", "origin"}, bare});
        runner.perform(Run{{"tar", "-cf", m_kit.gitRepository(), "--owner=0", "--group=0", "."}, bare});
    }
}

// A folder that micromamba takes for a channel, with only the packages that it has installed here.
void KitPacker::packCondaChannel(const QStringList& prefixes) {
    QHash<QString, QString> archives;
    for (QDirIterator found(condaPackageFolder(m_gathered.folders), {"*.conda", "*.tar.bz2"}, QDir::Files,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        const QFileInfo archive = found.nextFileInfo();
        archives[archive.fileName()] = archive.filePath();
    }
    QMap<QString, QMap<QString, QJsonObject>> indexes{{"noarch", {}}}; // by subfolder, and then by section
    for (const QString& prefix : prefixes) {
        for (const QFileInfo& record : QDir(prefix + "/conda-meta").entryInfoList({"*.json"}, QDir::Files)) {
            const QJsonObject installed =
                QJsonDocument::fromJson(readFile(record.filePath(), 256 * mebibyte)).object();
            const QString name = installed["fn"].toString();
            const QString subfolder = installed["subdir"].toString();
            if (!archives.contains(name))
                throw Error(Message::tr("micromamba has not kept the package %1.").arg(name));
            addFile(archives[name], m_kit.condaChannel() + '/' + subfolder + '/' + name);
            indexes[subfolder][name.endsWith(".conda") ? "packages.conda" : "packages"][name] =
                channelEntry(installed);
            m_glibcNeeds[name] = capture(installed["depends"].toVariant().toStringList().join('\n'),
                                         R"(^__glibc >=(\d+\.\d+))");
        }
    }
    for (const auto& [subfolder, sections] : indexes.asKeyValueRange()) {
        const QString folder = m_kit.condaChannel() + '/' + subfolder;
        makeFolder(folder);
        writeFile(folder + "/repodata.json",
                  QJsonDocument(QJsonObject{{"info", QJsonObject{{"subdir", subfolder}}},
                                            {"packages", sections.value("packages")},
                                            {"packages.conda", sections.value("packages.conda")}})
                      .toJson());
    }
}

void KitPacker::noteWheelsIn(const QString& folder) {
    for (const QString& wheel : QDir(folder).entryList({"*.whl"}, QDir::Files))
        m_glibcNeeds[wheel] = glibcNeededBy(wheel);
}

bool KitPacker::packRepository(const QString& name, StepRunner& runner) {
    const Folders& folders = m_gathered.folders;
    const QFileInfo fetched(folders.bazelOutput() + "/external/" + name);
    if (!fetched.isDir() || m_manifest.repositories.contains(name))
        return false;
    Step step;
    const QString script = addScript(step, folders.scripts(), "pack_repository.sh");
    step.actions << EmptyFolder{folders.staging()}
                 << Run{{"bash", script, fetched.filePath(), m_kit.bazelRepository(name)}, folders.staging()};
    for (const Action& action : std::as_const(step.actions))
        runner.perform(action);
    noteWheelsIn(fetched.filePath());
    m_manifest.repositories << name;
    return true;
}

KitManifest KitPacker::writeManifest(const QMap<QString, QString>& madeFor) {
    const QString targetGlibc = m_gathered.fact("target.glibc");
    QStringList tooNew;
    for (const auto& [package, glibc] : m_glibcNeeds.asKeyValueRange()) {
        if (!glibc.isEmpty() && (m_manifest.glibc.isEmpty() || isNewer(glibc, m_manifest.glibc)))
            m_manifest.glibc = glibc;
        if (inRange(targetGlibc, '<' + glibc))
            tooNew << package;
    }
    if (!tooNew.isEmpty())
        throw Error(Message::tr("The machine that the kit is for has glibc %1, which is too old for these "
                                "packages: %2. Make the kit on a system that is as old as that one.")
                        .arg(targetGlibc, tooNew.join(", ")));
    m_manifest.madeFor = madeFor;
    for (const QString& file : filesUnder(m_kit.kit)) {
        // The plan has no checksum, so that the user can edit it.
        const QString path = m_kit.kit + '/' + file;
        if (path != m_kit.plan() && path != m_kit.manifest() && !m_manifest.files.contains(file))
            m_manifest.files[file] = {QFileInfo(path).size(), sha256OfFile(path)};
    }
    writeKitManifest(m_kit.manifest(), m_manifest);
    return m_manifest;
}

} // namespace wheelwright
