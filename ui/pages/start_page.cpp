#include "ui/pages/start_page.h"

#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "ui/audit/audit_window.h"
#include "ui/log/log_window.h"
#include "ui/storage_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/builds_view.h"
#include "ui/widgets/messages.h"
#include "ui/window_memory.h"

#include <QFileDialog>
#include <QMenu>

namespace wheelwright {
namespace {

// What checking a plan would run that is of its author's choosing.
QStringList programsNamedBy(const Plan& plan) {
    QStringList programs{plan.tools.bazel, plan.tools.python, plan.tools.compiler};
    if (!plan.installInto.isEmpty())
        programs << plan.installInto + "/bin/python";
    programs.removeIf([](const QString& path) { return !path.startsWith('/'); });
    if (plan.configure.contains("CC_OPT_FLAGS"))
        programs << StartPage::tr("the compiler, with %1").arg(plan.configure["CC_OPT_FLAGS"]);
    if (const Plan::Container& container = plan.container; !container.image.isEmpty())
        programs << StartPage::tr("a container of the image %1")
                        .arg(container.base.isEmpty() ? container.image
                                                      : container.image + " (" + container.base + ')');
    for (const QString& file : plan.patchFiles)
        programs << StartPage::tr("the patch %1, whose code the build runs").arg(file);
    return programs;
}

} // namespace

StartPage::StartPage(Session& session)
    : m_session(session), m_recentPlans(makeButton(tr("&Recent plans"), "recent-plans")) {
    setTitle(tr("Build TensorFlow from source"));
    auto* builds = new BuildsView;
    connect(builds, &BuildsView::buildChosen, this, &StartPage::openBuild);
    connect(builds, &BuildsView::logChosen, this, &StartPage::openLog);

    auto* layout = new QVBoxLayout(this);
    layout->addSpacing(4);
    layout->addLayout(mainAction());
    layout->addSpacing(14);
    layout->addLayout(otherActions());
    layout->addWidget(
        makeLabel(tr("Or drop a plan, a wheel, a log or a build folder on this window."), Tone::Quiet));
    layout->addSpacing(14);
    layout->addWidget(makeHeading(tr("Running and past builds")));
    layout->addWidget(builds, 1);
}

QLayout* StartPage::mainAction() {
    QPushButton* button = makeMainButton(tr("New build"), "new-build");
    button->setStyleSheet(button->styleSheet() + "QPushButton { padding: 12px 32px; }");
    connect(button, &QPushButton::clicked, this, [this] {
        m_session.setBuildFolder({});
        emit newBuildChosen();
    });
    button->setAccessibleDescription(
        tr("Look at this machine, choose a release, and get a wheel that is shown to run."));
    QHBoxLayout* row = makeRow({button, makeLabel(button->accessibleDescription())});
    row->setSpacing(14);
    row->setStretch(1, 1);
    return row;
}

QLayout* StartPage::otherActions() {
    QPushButton* plan = makeButton(tr("Open a &plan…"), "open-plan");
    QPushButton* log = makeButton(tr("Open a &log…"), "open-log");
    QPushButton* wheel = makeButton(tr("Audit a &wheel…"), "audit-wheel");
    QPushButton* storage = makeButton(tr("&Storage…"), "storage");
    m_recentPlans->setMenu(new QMenu(m_recentPlans));
    connect(plan, &QPushButton::clicked, this, [this] {
        openPlan(
            QFileDialog::getOpenFileName(this, tr("Open a plan"), {}, tr("Plans (*.toml);;All files (*)")));
    });
    connect(log, &QPushButton::clicked, this,
            [this] { openLog(QFileDialog::getOpenFileName(this, tr("Open a log or a bundle"))); });
    connect(wheel, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Audit a wheel"), {}, tr("Wheels (*.whl);;All files (*)"));
        if (!path.isEmpty())
            openAuditWindow(window(), path);
    });
    connect(storage, &QPushButton::clicked, this, [this] { openStorageDialog(window()); });
    return makeRow({plan, m_recentPlans, log, wheel, nullptr, storage});
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    listRecentPlans();
}

void StartPage::listRecentPlans() {
    QMenu* menu = m_recentPlans->menu();
    menu->clear();
    for (const QString& path : recentPlans()) {
        // Queued, since opening a plan shows this page anew, which would delete the action under way.
        connect(
            menu->addAction(QString(path).replace('&', "&&")), &QAction::triggered, this,
            [this, path] { openPlan(path); }, Qt::QueuedConnection);
    }
    m_recentPlans->setEnabled(!menu->isEmpty());
}

void StartPage::openPath(const QString& path) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (file.isDir())
        openBuild(QDir::cleanPath(path));
    else if (suffix == "whl")
        openAuditWindow(window(), path);
    else if (suffix != "toml")
        openLog(path);
    else if (isVisible() || m_session.plan().tensorflow.isEmpty() ||
             confirm(this, tr("Replace your answers with the plan %1?").arg(path), tr("Replace")))
        openPlan(path);
}

void StartPage::openPlan(const QString& path) {
    Plan plan;
    if (path.isEmpty() || !attempt(window(), [&] { plan = loadPlan(path, *m_session.catalog()); }))
        return;
    const QStringList programs = programsNamedBy(plan);
    if (!programs.isEmpty() && !confirm(this,
                                        tr("To check this plan, the wizard runs what it names:\n\n%1\n\nGo "
                                           "on only if you trust whoever wrote it.")
                                            .arg(programs.join('\n')),
                                        tr("Check the plan", "button")))
        return;
    rememberPlan(path);
    m_session.openPlan(plan);
    emit planOpened();
}

void StartPage::openBuild(const QString& folder) {
    if (!isBuildFolder(folder)) {
        showProblem(window(), tr("%1 is not a build folder.").arg(folder));
        return;
    }
    m_session.watchBuild(folder);
    emit buildOpened();
}

void StartPage::openLog(const QString& path) {
    if (!path.isEmpty())
        attempt(window(), [&] { openLogWindow(window(), path); });
}

} // namespace wheelwright
