#pragma once

#include "guide/guide.h"
#include "net/site_probe.h"
#include "record/build_monitor.h"
#include "survey/preflight.h"
#include "ui/image_fetch.h"

#include <QSet>

#include <memory>

namespace wheelwright {

// The user's choices in the wizard that are not part of the plan.
struct WizardChoices {
    Goal goal = Goal::None;
    bool isForAnother = false;     // even while that machine is not described yet
    QString description;           // of that machine, as it was pasted
    bool needsGpu = false;         // filters the releases
    bool hasChosenRelease = false; // until then, the plan follows the recommendation
    bool mayAskSites = true;       // false for a plan from a file, until the user allows it
};

// The state that the pages share, with no widgets: the machine, the draft plan and the watched build. Pages
// only display it and forward edits, so Back never loses an answer.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Catalog catalog, LocalHost host, QString runnerProgram,
            SiteProbe siteProbe); // throws for a faulty guide

    std::shared_ptr<const Catalog> catalog() const { return m_catalog; }

    std::shared_ptr<const Guide> guide() const { return m_guide; }

    const SiteProbe& siteProbe() const { return m_siteProbe; }

    QString runnerProgram() const { return m_runnerProgram; }

    WizardChoices& choices() { return m_choices; }

    void chooseGoal(Goal goal); // begins a new build, and keeps the answers that the goal does not touch

    // Returns an edit that changes the target and updates the optimisation flags to match.
    std::function<void(Plan&)> retargeting(const std::function<void(Plan::Target&)>& change) const;

    void detect();

    const Machine& detected() const { return m_detected; }

    bool hasAnswered(const QString& probe) const { return m_answered.contains(probe); }

    bool isDetecting() const { return m_probesRunning > 0; }

    const Plan& plan() const { return m_plan; }

    void edit(const std::function<void(Plan&)>& change);
    void openPlan(const Plan& plan, const QString& buildFolder = {});
    void setBuildFolder(const QString& folder); // empty for a new one in the usual place
    void recheck();                             // rechecks the draft after an outside change

    QString chosenBuildFolder() const { return m_buildFolder; }

    // The setup is updated on each edit. The machine and the findings are up to date once isChecked() is
    // true.
    const Preflight& preflight() const { return m_preflight; }

    bool isChecked() const { return m_checkedRevision == m_revision; }

    void fetchImage() { m_imageFetch.start(m_preflight, m_passwords); }

    ImageFetch& imageFetch() { return m_imageFetch; }

    // These throw an Error that names the cause.
    void startBuild();
    void resumeBuild();
    void resumeBuildWith(const Fix& fix);
    void reviseBuild(); // makes the watched build's plan the draft again, in the same folder

    void watchBuild(const QString& folder);

    BuildMonitor* build() const { return m_build.get(); }

    // For a machine with no keychain. The password is passed to each runner, and is lost when the window
    // closes.
    void keepPasswordInMemory(const QString& variable, const QString& password);

    QString passwordInMemory(const QString& variable) const { return m_passwords.value(variable); }

signals:
    void machineChanged();
    void draftChanged();
    void buildChanged();

private:
    Folders folders() const;
    void check();

    std::shared_ptr<const Catalog> m_catalog;
    std::shared_ptr<const Guide> m_guide;
    SiteProbe m_siteProbe;
    WizardChoices m_choices;
    LocalHost m_host;
    QString m_runnerProgram;
    Machine m_detected;
    QSet<QString> m_answered;
    int m_probesRunning = 0;
    Plan m_plan;
    QString m_buildFolder;
    QString m_draftBuildFolder;
    Preflight m_preflight;
    int m_revision = 0;
    int m_checkedRevision = -1;
    QTimer m_checkTimer;
    ImageFetch m_imageFetch;
    std::unique_ptr<BuildMonitor> m_build;
    QMap<QString, QString> m_passwords;
};

} // namespace wheelwright
