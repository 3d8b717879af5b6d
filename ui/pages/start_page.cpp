#include "ui/pages/start_page.h"

#include "artifact/library.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "ui/audit/audit_window.h"
#include "ui/log/log_window.h"
#include "ui/start/error_dialog.h"
#include "ui/storage_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/builds_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/messages.h"
#include "ui/window_memory.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>

namespace wheelwright {
namespace {

// Lists the programs and code that the plan's author chose, and that checking or building the plan would run.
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
    setTitle(tr("What do you need TensorFlow built for?"));
    auto* builds = new BuildsView(session.catalog());
    connect(builds, &BuildsView::buildChosen, this, &StartPage::openBuild);
    connect(builds, &BuildsView::logChosen, this, &StartPage::openLog);
    connect(builds, &BuildsView::storageChosen, this, [this] { openStorageDialog(window()); });

    auto* layout = new QVBoxLayout(this);
    layout->addSpacing(2);
    layout->addLayout(choices());
    layout->addSpacing(4);
    layout->addLayout(otherActions());
    layout->addSpacing(10);
    layout->addWidget(makeHeading(tr("Running and past builds")));
    layout->addWidget(builds, 1);
}

QLayout* StartPage::choices() {
    QList<QPushButton*> cards;
    const auto offer = [&](Goal goal, const QString& name, const QString& title, const QString& sentence) {
        cards << makeChoiceCard(name, title, sentence);
        connect(cards.last(), &QPushButton::clicked, this, [this, goal] { emit goalChosen(goal); });
    };
    offer(Goal::OtherMachine, "goal-other-machine", tr("It crashes, or is for another machine"),
          tr("Get a wheel that fits that machine's processor and system. This cures “Illegal instruction”."));
    offer(Goal::Gpu, "goal-gpu", tr("Use my GPU"),
          tr("Build for your NVIDIA card, with a CUDA version that suits the card and its driver."));
    offer(Goal::Fastest, "goal-fastest", tr("Make it fastest on this computer"),
          tr("Use every instruction that this processor has, which the official wheel does not."));
    if (!libraryPackage(*m_session.catalog()).isEmpty())
        offer(Goal::Library, "goal-library", tr("A C or C++ library"),
              tr("Get the library and its headers, for a program that does not use Python."));
    cards << makeChoiceCard("goal-failed", tr("A build of mine failed"),
                            tr("Paste the error or open a log, and see the cause and what to do."));
    connect(cards.last(), &QPushButton::clicked, this, &StartPage::explainError);

    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    for (int i = 0; i < cards.size(); ++i) {
        const bool isAlone = i == cards.size() - 1 && i % 2 == 0;
        grid->addWidget(cards[i], i / 2, i % 2, 1, isAlone ? 2 : 1);
        grid->setColumnStretch(i % 2, 1);
    }
    return grid;
}

void StartPage::explainError() {
    auto* dialog = new ErrorDialog(m_session.guide(), this);
    connect(dialog, &ErrorDialog::goalChosen, this, &StartPage::goalChosen);
    connect(dialog, &ErrorDialog::logChosen, this, &StartPage::openLog);
    dialog->open();
}

QLayout* StartPage::otherActions() {
    QPushButton* other = makeButton(tr("New build"), "new-build");
    QPushButton* plan = makeButton(tr("Open a &plan…"), "open-plan");
    QPushButton* log = makeButton(tr("Open a &log…"), "open-log");
    QPushButton* wheel = makeButton(tr("Audit a &wheel…"), "audit-wheel");
    m_recentPlans->setMenu(new QMenu(m_recentPlans));
    connect(plan, &QPushButton::clicked, this, [this] {
        openPlan(
            QFileDialog::getOpenFileName(this, tr("Open a plan"), {}, tr("Plans (*.toml);;All files (*)")));
    });
    connect(log, &QPushButton::clicked, this,
            [this] { openLog(QFileDialog::getOpenFileName(this, tr("Open a log or a bundle"))); });
    connect(wheel, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Audit a wheel"), {}, tr("Wheels and libraries (*.whl *.tar.gz);;All files (*)"));
        if (!path.isEmpty())
            openAuditWindow(window(), path);
    });
    connect(other, &QPushButton::clicked, this, [this] { emit goalChosen(Goal::None); });
    return makeRow({other, plan, m_recentPlans, log, wheel, nullptr});
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    listRecentPlans();
}

void StartPage::listRecentPlans() {
    QMenu* menu = m_recentPlans->menu();
    menu->clear();
    for (const QString& path : recentPlans()) {
        // The connection is queued, because opening a plan rebuilds this menu and would delete the running
        // action.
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
    else if (suffix == "whl" || isNamedLikeLibraryArchive(path))
        openAuditWindow(window(), path);
    else if (suffix != "toml")
        openLog(path);
    else if (isVisible() || m_session.plan().tensorflow.isEmpty() ||
             confirm(this, tr("Replace your answers with the plan %1?").arg(path), tr("Replace")))
        openPlan(path);
}

void StartPage::openPlan(const QString& path) {
    Plan plan;
    if (path.isEmpty() || !runOrShowError(window(), [&] { plan = loadPlan(path, *m_session.catalog()); }))
        return;
    const QStringList programs = programsNamedBy(plan);
    if (!programs.isEmpty() &&
        !confirm(this,
                 tr("To check this plan, the wizard runs the following:\n\n%1\n\nContinue only if you trust "
                    "the plan's author.")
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
        runOrShowError(window(), [&] { openLogWindow(window(), path); });
}

} // namespace wheelwright
