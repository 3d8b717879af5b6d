#include "ui/pages/start_page.h"

#include "base/background.h"
#include "engine/build_folder.h"
#include "plan/plan_file.h"
#include "ui/log/log_window.h"
#include "ui/network_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QCommandLinkButton>
#include <QDateTime>
#include <QFileDialog>

namespace wheelwright {
namespace {

constexpr int folderColumn = 3;

QCommandLinkButton* makeChoice(const QString& text, const QString& description, const QString& name) {
    auto* button = new QCommandLinkButton(text, description);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

// What checking a plan would run that is of its author's choosing.
QStringList programsNamedBy(const Plan& plan) {
    QStringList programs{plan.tools.bazel, plan.tools.python, plan.tools.compiler};
    if (!plan.installInto.isEmpty())
        programs << plan.installInto + "/bin/python";
    programs.removeIf([](const QString& path) { return !path.startsWith('/'); });
    if (plan.configure.contains("CC_OPT_FLAGS"))
        programs << StartPage::tr("the compiler, with %1").arg(plan.configure["CC_OPT_FLAGS"]);
    return programs;
}

} // namespace

StartPage::StartPage(Session& session)
    : m_session(session),
      m_builds(makeTable({tr("Build"), tr("State"), tr("Started"), tr("Folder")}, "builds")),
      m_noBuilds(makeLabel(tr("No builds yet. Running and finished ones will be listed here."), Tone::Quiet)),
      m_openBuild(makeButton(tr("&Open the build"), "open-build")) {
    setTitle(tr("Build TensorFlow from source"));
    auto* newBuild = makeChoice(
        tr("New build"), tr("Look at this machine, choose a release, and get a wheel that is shown to run."),
        "new-build");
    auto* plan =
        makeChoice(tr("Open a plan…"), tr("Review and build a plan that was saved earlier."), "open-plan");
    auto* log = makeChoice(tr("Open a log…"), tr("Read any Bazel log, however large."), "open-log");
    QPushButton* network = makeButton(tr("Network &settings…"), "network-settings");
    m_builds->setTextElideMode(Qt::ElideMiddle);
    m_noBuilds->setAlignment(Qt::AlignTop);

    auto* layout = new QVBoxLayout(this);
    for (QWidget* choice : {newBuild, plan, log})
        layout->addWidget(choice);
    layout->addSpacing(12);
    layout->addWidget(makeHeading(tr("Running and past builds")));
    layout->addWidget(m_builds, 1);
    layout->addWidget(m_noBuilds, 1);
    layout->addLayout(makeRow({m_openBuild, nullptr, network}));
    m_builds->hide();
    m_openBuild->hide();

    connect(newBuild, &QPushButton::clicked, this, [this] {
        m_session.setBuildFolder({});
        emit newBuildChosen();
    });
    connect(plan, &QPushButton::clicked, this, &StartPage::openPlan);
    connect(log, &QPushButton::clicked, this, &StartPage::openLog);
    connect(network, &QPushButton::clicked, this, [this] { (new NetworkDialog(m_session, this))->open(); });
    connect(m_openBuild, &QPushButton::clicked, this, &StartPage::openSelectedBuild);
    connect(m_builds, &QTreeWidget::itemDoubleClicked, this, &StartPage::openSelectedBuild);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    listPastBuilds();
}

void StartPage::listPastBuilds() {
    inBackground(this, listBuilds, [this](const QList<BuildSummary>& builds) {
        m_builds->clear();
        for (const auto& [folder, state] : builds) {
            const QString started =
                QLocale().toString(QDateTime::fromMSecsSinceEpoch(state.startedAt), QLocale::ShortFormat);
            auto* item = new QTreeWidgetItem(m_builds, {state.package + ' ' + state.tensorflow,
                                                        statusName(state.status),
                                                        state.attempts > 0 ? started : QString(), folder});
            item->setIcon(1, iconFor(state.status));
        }
        m_builds->setCurrentItem(m_builds->topLevelItem(0));
        m_builds->setVisible(!builds.isEmpty());
        m_openBuild->setVisible(!builds.isEmpty());
        m_noBuilds->setVisible(builds.isEmpty());
    });
}

void StartPage::openSelectedBuild() {
    if (const QTreeWidgetItem* item = m_builds->currentItem()) {
        m_session.watchBuild(item->text(folderColumn));
        emit buildOpened();
    }
}

void StartPage::openPlan() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a plan"), {}, tr("Plans (*.toml);;All files (*)"));
    Plan plan;
    if (path.isEmpty() || !attempt(this, [&] { plan = loadPlan(path, *m_session.catalog()); }))
        return;
    const QStringList programs = programsNamedBy(plan);
    if (!programs.isEmpty() && !confirm(this,
                                        tr("To check this plan, the wizard runs what it names:\n\n%1\n\nGo "
                                           "on only if you trust whoever wrote it.")
                                            .arg(programs.join('\n')),
                                        tr("Check the plan")))
        return;
    m_session.openPlan(plan);
    emit planOpened();
}

void StartPage::openLog() {
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a log")); !path.isEmpty())
        attempt(this, [&] { openLogWindow(this, path); });
}

} // namespace wheelwright
