#include "kit/kit.h"

#include "base/file_tree.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/output.h"
#include "bazel/downloads.h"
#include "kit/gathering.h"
#include "kit/packing.h"
#include "net/build_network.h"
#include "plan/plan_file.h"
#include "resolve/kit.h"
#include "runner/folder_lock.h"
#include "steps/tool_steps.h"

#include <QDir>

namespace wheelwright {
namespace {

// Not inside the kit, which may be on a memory stick or have a path that Bazel cannot work in.
QString workFolder(const QString& kit) {
    return unfinishedKitsFolder() + '/' + shortHash({kit});
}

QList<Step> stepsThatDownload(const Preflight& checked) {
    Setup setup = checked.setup;
    setup.plan.build.diskCache = false; // nothing is compiled
    QList<Step> all = steps(setup, checked.machine);
    all.removeIf([](const Step& step) { return step.kind > StepKind::Download; });
    return all;
}

class KitMaker {
public:
    KitMaker(const Preflight& checked, const QString& folder, const Machine& detected)
        : m_checked(checked), m_detected(detected), m_kit{folder}, m_work(workFolder(folder)),
          m_staged{m_work + "/kit"}, m_packer(m_staged, checked.setup) {}

    KitManifest make(const NetworkSettings& network) {
        gather(withPasswords(network, &m_control));
        announce(Tr::tr("Test the kit with no network"));
        KitManifest manifest = rehearse();
        announce(Tr::tr("Copy the kit to its folder"));
        publish(manifest);
        try {
            removeReadOnlyTree(m_work);
        } catch (const Error& error) { // the kit is complete all the same
            printToStandardError(error.message().toUtf8() + '\n');
        }
        return manifest;
    }

private:
    void announce(const QString& title) {
        printOut(QString("==> [%1/%2] %3\n").arg(++m_stage).arg(m_stageCount).arg(title).toUtf8());
    }

    void gather(const NetworkSettings& network) {
        const Setup& setup = m_checked.setup;
        const QString bazelCache = m_work + "/repository-cache";
        Preflight caching = m_checked;
        caching.setup.plan.build.flags << repositoryCacheOption(setup) + bazelCache;
        const QList<Step> all = stepsThatDownload(caching);
        m_stageCount = all.size() + 3;

        makeFolder(setup.folders.build);
        StepRunner runner(setup, network, m_control);
        const QStringList problems =
            gatherDownloads(all, setup, runner, [this](StepKind kind) { announce(stepTitle(kind)); });
        if (!problems.isEmpty())
            throw Error(problems.join('\n'));
        announce(Tr::tr("Pack the downloads"));
        m_packer.pack(all, bazelCache, runner);
    }

    // Bazel's cache holds only the archives that have a checksum. Whatever else a repository rule fetches,
    // with git or pip for example, shows here as a failure, and the kit then takes that repository as it was
    // fetched.
    KitManifest rehearse() {
        const Catalog& catalog = *m_checked.setup.catalog;
        const QString root = m_work + "/test";
        removeReadOnlyTree(root);
        const Folders folders{root + "/build", root + "/downloads", root + "/tools", root + "/actions"};
        makeFolder(folders.build);
        Preflight offline =
            preflight(loadPlan(m_staged.plan(), catalog), m_detected, catalog, folders, LocalHost());
        QList<Step> all = stepsThatDownload(offline);
        if (all.isEmpty())
            throw Error(offline.findings.value(0).message);
        KitManifest manifest = m_packer.writeManifest(kitPurpose(offline.setup));

        StepRunner runner(offline.setup, {}, m_control);
        for (;;) {
            try {
                for (; !all.isEmpty(); all.removeFirst()) {
                    for (const Action& action : std::as_const(all.first().actions))
                        runner.perform(action);
                }
                return manifest;
            } catch (const Error& error) {
                if (all.first().kind != StepKind::Download || !packFailedRepositories(runner))
                    throw Error(Message::tr("With no network, “%1” fails: %2")
                                    .arg(stepTitle(all.first().kind), error.reason()));
            }
            manifest = m_packer.writeManifest(manifest.madeFor);
            offline.machine.survey.kit.repositories = manifest.repositories;
            all = {stepsThatDownload(offline).last()};
        }
    }

    bool packFailedRepositories(StepRunner& runner) {
        bool hasPacked = false;
        for (const QString& name : failedRepositoriesIn(runner.printedLines()))
            hasPacked = m_packer.packRepository(name, runner) || hasPacked;
        return hasPacked;
    }

    // The plan comes last, so that nothing can be built from half a kit.
    void publish(const KitManifest& manifest) const {
        for (const QString& file : manifest.files.keys()) {
            m_control.checkpoint();
            makeFolder(QFileInfo(m_kit.kit + '/' + file).path());
            copyFile(m_staged.kit + '/' + file, m_kit.kit + '/' + file);
        }
        copyFile(m_staged.manifest(), m_kit.manifest());
        copyFile(m_staged.plan(), m_kit.plan());
        QFile::remove(m_kit.unfinishedMarker());
    }

    const Preflight& m_checked;
    const Machine& m_detected;
    KitFolders m_kit;
    QString m_work;
    KitFolders m_staged;
    KitPacker m_packer;
    Control m_control;
    qsizetype m_stage = 0;
    qsizetype m_stageCount = 0;
};

} // namespace

Preflight preflightForKit(Plan plan, const QString& folder, const Machine& detected, const Catalog& catalog) {
    if (!QFileInfo::exists(KitFolders{folder}.unfinishedMarker()) &&
        !QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden))
        throw Error(
            Message::tr("%1 holds other files. A kit needs a folder that is new or empty.").arg(folder));
    if (plan.tools.compiler.isEmpty())
        plan.tools.compiler = fetchTool;
    if (plan.pythonEnvironment.isEmpty())
        plan.pythonEnvironment = "isolated";
    plan.remote = {};

    // The tools are fetched anew, because an environment that exists already no longer has its packages'
    // files.
    const QString work = workFolder(folder);
    const Folders folders{.build = work + "/build",
                          .tools = work + "/tools-" + shortHash({plan.target.glibc})};
    const Machine machine = withoutKitTools(detected, plan, catalog, folders);
    QStringList obstacles = kitObstacles(resolve(plan, machine, catalog, folders));
    if (!obstacles.isEmpty())
        throw Error(obstacles.join('\n'));
    Preflight checked = preflight(plan, machine, catalog, folders, LocalHost());
    obstacles = kitObstacles(checked.setup); // only the survey knows what a named Bazel is
    if (!obstacles.isEmpty())
        throw Error(obstacles.join('\n'));
    // The rest is about compiling and installing, which the other machine does.
    checked.findings.removeIf([](const Finding& finding) {
        if (finding.id == "python-requirements") // gathering installs them here too
            return false;
        return finding.severity != Severity::Blocker || finding.id == "memory" ||
               finding.id == "disk-space" || finding.id.startsWith("install-");
    });
    return checked;
}

KitManifest makeKit(const Preflight& checked, const QString& folder, const Machine& detected) {
    const NetworkSettings network = NetworkSettings::load();
    makeFolder(folder);
    makeFolder(workFolder(folder));
    // The work files repeat the plan's secrets.
    QFile::setPermissions(workFolder(folder), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    FolderLock lock(workFolder(folder));
    if (!lock.tryLock())
        throw Error(Message::tr("A kit is already being made in %1.").arg(folder));
    writeFile(KitFolders{folder}.unfinishedMarker(), {});
    try {
        return KitMaker(checked, folder, detected).make(network);
    } catch (const Error& error) {
        throw UnfinishedKit(error.reason());
    }
}

} // namespace wheelwright
