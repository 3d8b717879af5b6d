#pragma once

#include "guide/guide.h"
#include "net/site_probe.h"
#include "record/build_monitor.h"
#include "survey/preflight.h"
#include "ui/image_fetch.h"

#include <QSet>

#include <memory>

namespace wheelwright {

// What the user has told the pages, and that is no part of the plan.
struct Wishes {
    Goal goal = Goal::None;
    bool isForAnother = false;     // even while that machine is not described yet
    QString description;           // of that machine, as it was pasted
    bool needsGpu = false;         // filters the releases
    bool hasChosenRelease = false; // until then, the plan follows the recommendation
    bool mayAskSites = true;       // not for a plan from a file, until the user says so
};

// All that the pages share, with no widgets: the machine, the plan being drafted, the build being
// watched. Pages only show it and forward edits, which is why Back never loses an answer.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Catalog catalog, Host host, QString runnerProgram,
            SiteProbe siteProbe); // throws for a faulty guide

    std::shared_ptr<const Catalog> catalog() const { return m_catalog; }

    std::shared_ptr<const Guide> guide() const { return m_guide; }

    const SiteProbe& siteProbe() const { return m_siteProbe; }

    Wishes& wishes() { return m_wishes; }

    void pursue(Goal goal); // begins a new build, and keeps the answers that the goal does not touch

    // The edit that changes the target and lets the optimisation flags follow it.
    std::function<void(Plan&)> retargeting(const std::function<void(Plan::Target&)>& change) const;

    void detect();

    const Machine& detected() const { return m_detected; }

    bool hasAnswered(const QString& probe) const { return m_answered.contains(probe); }

    bool isDetecting() const { return m_probesRunning > 0; }

    const Plan& plan() const { return m_plan; }

    void edit(const std::function<void(Plan&)>& change);
    void openPlan(const Plan& plan, const QString& buildFolder = {});
    void setBuildFolder(const QString& folder); // empty for a new one in the usual place
    void revise();                              // resolves and checks the draft anew, for a change outside it

    QString chosenBuildFolder() const { return m_buildFolder; }

    // The setup follows each edit at once. Its machine and findings follow when isChecked().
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

    // For a machine with no keychain: handed to each runner, and gone with the window.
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
    Wishes m_wishes;
    Host m_host;
    QString m_runnerProgram;
    Machine m_detected;
    QSet<QString> m_answered;
    int m_probesRunning = 0;
    Plan m_plan;
    QString m_buildFolder;
    QString m_draftBuiltIn;
    Preflight m_preflight;
    int m_revision = 0;
    int m_checkedRevision = -1;
    QTimer m_checkTimer;
    ImageFetch m_imageFetch;
    std::unique_ptr<BuildMonitor> m_build;
    QMap<QString, QString> m_passwords;
};

} // namespace wheelwright
