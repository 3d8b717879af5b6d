#include "ui/session.h"

#include "base/background.h"
#include "base/files.h"
#include "machine/detection.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"

namespace wheelwright {

Session::Session(Catalog catalog, LocalHost host, QString runnerProgram, SiteProbe siteProbe)
    : m_catalog(std::make_shared<const Catalog>(std::move(catalog))),
      m_guide(std::make_shared<const Guide>(Guide::load(dataFolder(), *m_catalog))),
      m_siteProbe(std::move(siteProbe)), m_host(std::move(host)), m_runnerProgram(std::move(runnerProgram)) {
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(250); // wait for a pause in typing
    connect(&m_checkTimer, &QTimer::timeout, this, &Session::check);
    connect(&m_imageFetch, &ImageFetch::ended, this, &Session::recheck);
}

void Session::chooseGoal(Goal goal) {
    edit([&](Plan& plan) { changeGoal(plan, m_choices.goal, goal, *m_catalog); });
    // Another goal may call for another release, unless the source settles that.
    if (std::exchange(m_choices.goal, goal) != goal && m_plan.source.kind == SourceKind::Release)
        m_choices.hasChosenRelease = false;
    m_choices.isForAnother = goal == Goal::OtherMachine;
    m_choices.needsGpu = goal == Goal::Gpu;
    setBuildFolder({});
}

// A saved plan stores the preset optimisation flags. They are removed, so that they are derived from the new
// target.
std::function<void(Plan&)> Session::retargeting(const std::function<void(Plan::Target&)>& change) const {
    return [this, change](Plan& plan) {
        for (const Answer& answer : m_preflight.setup.answers) {
            if (answer.question->id == "CC_OPT_FLAGS" && answer.value == answer.preset)
                plan.configure.remove(answer.question->id);
        }
        change(plan.target);
    };
}

void Session::detect() {
    if (isDetecting())
        return;
    const auto answers = startProbes(m_host);
    m_probesRunning = static_cast<int>(answers.size());
    for (qsizetype i = 0; i < answers.size(); ++i) {
        whenReady(this, answers[i], [this, id = probes()[i].id](const MachineUpdate& update) {
            update(m_detected);
            m_answered << id;
            if (--m_probesRunning == 0) {
                if (m_checkedRevision < 0)
                    m_preflight.machine = m_detected;
                check();
            }
            emit machineChanged();
        });
    }
    emit machineChanged();
}

Folders Session::folders() const {
    return {m_buildFolder.isEmpty() ? newBuildFolder(m_plan) : m_buildFolder};
}

void Session::edit(const std::function<void(Plan&)>& change) {
    const Plan before = m_plan;
    change(m_plan);
    if (m_plan == before)
        return;
    if (m_plan.source != before.source || m_plan.tensorflow != before.tensorflow)
        m_plan.source.commit.clear(); // it was pinned for the earlier source
    m_draftBuildFolder.clear();
    recheck();
}

void Session::openPlan(const Plan& plan, const QString& buildFolder) {
    m_choices = {.hasChosenRelease = true, .mayAskSites = false};
    m_plan = plan;
    m_draftBuildFolder.clear();
    setBuildFolder(buildFolder);
}

void Session::setBuildFolder(const QString& folder) {
    m_buildFolder = folder;
    recheck();
}

void Session::recheck() {
    if (m_plan.tensorflow.isEmpty())
        return;
    ++m_revision;
    m_preflight.setup = resolve(m_plan, m_preflight.machine, *m_catalog, folders());
    m_checkTimer.start();
    emit draftChanged();
}

void Session::check() {
    if (m_plan.tensorflow.isEmpty() || isDetecting())
        return;
    // Only the build folder is kept: preflight derives a container's other folders from the usual ones.
    inBackground(
        this,
        [plan = m_plan, machine = m_detected, catalog = m_catalog,
         folders = Folders{m_preflight.setup.folders.build},
         host = m_host] { return wheelwright::preflight(plan, machine, *catalog, folders, host); },
        [this, revision = m_revision](const Preflight& result) {
            if (revision != m_revision)
                return;
            m_preflight = result;
            m_checkedRevision = revision;
            emit draftChanged();
        });
}

void Session::startBuild() {
    const QString folder = m_preflight.setup.folders.build;
    prepareBuildFolder(m_preflight.setup);
    watchBuild(folder);
    resumeBuild();
    m_draftBuildFolder = folder;
    setBuildFolder({});
}

void Session::resumeBuild() {
    m_build->launch(m_runnerProgram, m_passwords);
}

void Session::resumeBuildWith(const Fix& fix) {
    const QString path = m_build->folders().plan();
    Plan plan = loadPlan(path, *m_catalog);
    applyFix(plan, fix);
    writeFile(path, planToToml(plan, *m_catalog).toUtf8());
    if (m_draftBuildFolder == m_build->folders().build) {
        applyFix(m_plan, fix);
        if (fix.set.contains("build.jobs")) // the fix halves the job count, which the draft may not have set
            m_plan.build.jobs = plan.build.jobs;
    }
    resumeBuild();
}

void Session::reviseBuild() {
    const Folders& built = m_build->folders();
    openPlan(m_draftBuildFolder == built.build ? m_plan : planAsChosen(built, *m_catalog), built.build);
}

void Session::watchBuild(const QString& folder) {
    m_build = std::make_unique<BuildMonitor>(folder);
    connect(m_build.get(), &BuildMonitor::changed, this, &Session::buildChanged);
}

void Session::keepPasswordInMemory(const QString& variable, const QString& password) {
    if (password.isEmpty())
        m_passwords.remove(variable);
    else
        m_passwords[variable] = password;
}

} // namespace wheelwright
