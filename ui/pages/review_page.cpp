#include "ui/pages/review_page.h"

#include "base/files.h"
#include "net/git_commit.h"
#include "net/secrets.h"
#include "resolve/container_image.h"
#include "resolve/pinning.h"
#include "steps/script.h"
#include "ui/review/kit_dialog.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/card.h"
#include "ui/widgets/messages.h"
#include "ui/window_memory.h"

#include <QFileDialog>
#include <QFormLayout>

#include <algorithm>

namespace wheelwright {

namespace {

QWidget* makeSummaryCard(const QString& title, SummaryGrid* grid) {
    auto* rows = new QVBoxLayout;
    rows->addWidget(makeLargeHeading(title));
    rows->addWidget(grid);
    rows->addStretch(1);
    return makeCard(rows);
}

void writePlan(const Setup& setup, const QString& path) {
    writeFile(path, portablePlanText(setup, QFileInfo(path).absolutePath()).toUtf8());
}

} // namespace

ReviewPage::ReviewPage(Session& session)
    : m_session(session), m_verdict(makeLargeHeading({})), m_sites(new SitesNotice(session)),
      m_findings(new FindingsView(session)), m_patches(new PatchesView(session)),
      m_exportScript(makeButton(tr("E&xport the script…"), "export-script")),
      m_exportContainerfile(makeButton(tr("Export a Containerfile…"), "export-containerfile")),
      m_makeKit(makeButton(tr("Make an offline &kit…"), "make-kit")) {
    setCommitPage(true);
    m_verdict->setObjectName("verdict");
    m_tabs->setObjectName("review-tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeSummary(), tr("Summary"));
    m_tabs->addTab(m_commands, tr("Commands"));
    m_commands->setAccessibleName(tr("Commands"));
    m_tabs->addTab(m_patches, tr("Patches"));
    QPushButton* save = makeButton(tr("Save the &plan…"), "save-plan");
    QPushButton* again = makeButton(tr("C&heck again"), "check-again");
    auto* form = new QFormLayout;
    addNamedRow(form, tr("Build &folder"), m_folder);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(form);
    layout->addLayout(makeRow({save, m_exportScript, m_exportContainerfile, m_makeKit, nullptr, again}));

    connect(save, &QPushButton::clicked, this, &ReviewPage::savePlan);
    connect(m_exportScript, &QPushButton::clicked, this, &ReviewPage::exportScript);
    connect(m_exportContainerfile, &QPushButton::clicked, this, &ReviewPage::exportContainerfile);
    connect(m_makeKit, &QPushButton::clicked, this, [this] { (new KitDialog(m_session, this))->open(); });
    connect(again, &QPushButton::clicked, this, [this] {
        m_sites->forget();
        m_session.detect();
    });
    connect(m_sites, &SitesNotice::changed, this, &ReviewPage::showVerdict);
    connect(m_folder, &PathEdit::edited, &session, &Session::setBuildFolder);
    connect(&session, &Session::draftChanged, this, [this] {
        if (isCurrent())
            refresh();
    });
    // The user may be fixing a blocker in a terminal.
    m_recheck.setSingleShot(true);
    m_recheck.setInterval(5000);
    connect(&m_recheck, &QTimer::timeout, this, [this] {
        if (isCurrent() && hasBlocker(m_session.preflight().findings))
            m_session.detect();
    });
}

// It scrolls as a whole, so that no finding is cut off.
QWidget* ReviewPage::makeSummary() {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(makeSummaryCard(tr("What is built"), m_built), 1);
    cards->addWidget(makeSummaryCard(tr("What it takes"), m_needs), 1);
    auto* rows = new QVBoxLayout;
    rows->setContentsMargins(0, 10, 4, 6);
    rows->setSpacing(12);
    rows->addLayout(cards);
    for (QWidget* part : QWidgetList{m_verdict, m_findings, m_sites})
        rows->addWidget(part);
    rows->addStretch();
    return makeScrollArea(rows);
}

void ReviewPage::initializePage() {
    m_tabs->setCurrentIndex(0);
    m_sites->forget();
    m_folder->setPath(m_session.chosenBuildFolder());
    refresh();
}

void ReviewPage::refresh() {
    setTitle(tr("Review the build of %1 %2").arg(m_session.plan().package, m_session.plan().tensorflow));
    showVerdict();
    m_exportScript->setEnabled(false);
    if (m_session.isChecked()) {
        const Preflight& preflight = m_session.preflight();
        const QList<Step> all = steps(preflight.setup, preflight.machine);
        m_built->present(whatIsBuilt(preflight.setup, preflight.machine));
        m_needs->present(whatItTakes(preflight.setup, preflight.machine, *m_session.guide()));
        m_sites->check(all);
        m_findings->refresh();
        m_patches->refresh();
        m_commands->setCode(all.isEmpty() ? "# " + tr("The commands appear when the problems are fixed.")
                                          : commandsForReview(all, preflight.setup.folders));
        m_tabs->setTabText(m_tabs->indexOf(m_patches),
                           tr("Patches (%1)").arg(preflight.setup.patches().size()));
        m_folder->setPlaceholder(preflight.setup.folders.build);
        m_exportScript->setEnabled(!all.isEmpty());
        m_recheck.start();
    }
    m_exportContainerfile->setVisible(!m_session.plan().container.image.isEmpty());
    m_exportContainerfile->setEnabled(m_exportScript->isEnabled());
    m_makeKit->setVisible(m_session.plan().build.kit.isEmpty());
    m_makeKit->setEnabled(m_session.isChecked());
    setComplete(m_session.isChecked() && !hasBlocker(m_session.preflight().findings));
}

void ReviewPage::showVerdict() {
    const auto count = [this](Severity severity) {
        return static_cast<int>(
            std::ranges::count(m_session.preflight().findings, severity, &Finding::severity));
    };
    const int warnings = count(Severity::Warning) + (m_sites->hasProblem() ? 1 : 0);
    if (!m_session.isChecked())
        setTextOrHide(m_verdict, tr("Checking…"), Tone::Quiet);
    else if (count(Severity::Blocker) > 0)
        setTextOrHide(m_verdict, tr("Fix %n problem(s) before building.", nullptr, count(Severity::Blocker)),
                      Tone::Bad);
    else if (warnings > 0)
        setTextOrHide(m_verdict, tr("Ready to build, with %n warning(s).", nullptr, warnings), Tone::Caution);
    else
        setTextOrHide(m_verdict, tr("Ready to build."), Tone::Good);
}

bool ReviewPage::validatePage() {
    return isComplete() && runOrShowError(this, [this] { m_session.startBuild(); });
}

void ReviewPage::savePlan() {
    const Plan& plan = m_session.plan();
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the plan"),
                                                      plan.package + '-' + plan.tensorflow + ".toml");
    const Setup& setup = m_session.preflight().setup;
    if (path.isEmpty() || !runOrShowError(this, [&] { writePlan(setup, path); }))
        return;
    rememberPlan(path);
    if (plan.source.kind == SourceKind::Git && plan.source.commit.isEmpty())
        runOrShowError(this, [&] { pinCommit(setup, path); });
}

// The plan is saved first, so that it is not lost while the repository is asked or if it cannot be reached.
void ReviewPage::pinCommit(const Setup& setup, const QString& path) {
    const auto ask = [this, setup, path, catalog = m_session.catalog(),
                      settings = NetworkSettings::load()](const QString& proxyPassword) {
        NetworkSettings network = settings;
        network.proxy.password = proxyPassword;
        tryInBackground(
            this, [setup, catalog, network] { return currentCommit(setup, network); },
            [setup, catalog, path](const QString& commit) {
                Setup pinned = setup;
                pinned.plan.source.commit = commit;
                writePlan(pinned, path);
            },
            [this](const QString& problem) {
                showProblem(this, problem + ' ' +
                                      tr("The plan was saved without the commit, so a later build may get a "
                                         "newer source."));
            });
    };
    const Endpoint proxy = NetworkSettings::load().proxy;
    const QString inMemory = m_session.passwordInMemory(proxy.passwordVariable());
    if (proxy.user.isEmpty() || !inMemory.isEmpty())
        ask(inMemory);
    else
        readPassword(proxy, this, ask);
}

void ReviewPage::exportScript() {
    const Plan& plan = m_session.plan();
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the script"),
                                                      plan.package + '-' + plan.tensorflow + ".sh");
    if (!path.isEmpty())
        runOrShowError(this, [&] { writeScript(path); });
}

void ReviewPage::exportContainerfile() {
    const QString path = QFileDialog::getSaveFileName(this, {}, "Containerfile");
    const QString script = QFileInfo(path).dir().filePath("build.sh");
    if (path.isEmpty() ||
        (QFile::exists(script) &&
         !confirm(this, tr("The Containerfile needs its script beside it. Replace %1?").arg(script),
                  tr("Replace"))))
        return;
    runOrShowError(this, [&] {
        writeScript(script);
        writeFile(path,
                  planAsContainerfile(m_session.plan(), m_session.detected().cpu.arch, *m_session.catalog())
                      .toUtf8());
    });
}

void ReviewPage::writeScript(const QString& path) const {
    writeFile(path,
              buildScript(m_session.plan(), m_session.preflight().machine, *m_session.catalog()).toUtf8());
    makeExecutable(path);
}

} // namespace wheelwright
