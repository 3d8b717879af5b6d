#include "ui/wizard.h"

#include "base/error.h"
#include "base/translations.h"
#include "record/estimate.h"
#include "ui/about.h"
#include "ui/pages/build_page.h"
#include "ui/pages/configure_page.h"
#include "ui/pages/machine_page.h"
#include "ui/pages/result_page.h"
#include "ui/pages/review_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/version_page.h"
#include "ui/settings/settings_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/drops.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/page_list.h"
#include "ui/widgets/tab_order.h"
#include "ui/widgets/theme.h"
#include "ui/window_memory.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMetaProperty>
#include <QScreen>

namespace wheelwright {
namespace {

// Saves, by object name, the few controls whose values are not part of the plan.
QVariantMap viewStateOf(const QWidget& window) {
    QVariantMap state;
    for (const QString name : {"search", "show-advanced", "show-changes", "answer"}) {
        if (const auto* widget = window.findChild<QWidget*>(name))
            state[name] = widget->metaObject()->userProperty().read(widget);
    }
    return state;
}

void setViewState(const QWidget& window, const QVariantMap& state) {
    for (const auto& [name, value] : state.asKeyValueRange()) {
        if (auto* widget = window.findChild<QWidget*>(name))
            widget->metaObject()->userProperty().write(widget, value);
    }
}

} // namespace

Wizard::Wizard(Session& session) : m_session(session) {
    applyTheme(Settings::load().theme);
    setWindowTitle("TF Wheelwright");
    setWindowIcon(QIcon(":/resources/icons/tf-wheelwright.svg"));
    setWindowFlags(Qt::Window); // a dialog cannot be minimised, and builds take hours
    setWizardStyle(ClassicStyle);
    setTitleFormat(Qt::PlainText);
    setOptions(NoBackButtonOnStartPage | HaveCustomButton1);
    setButtonLayout({CustomButton1, Stretch, BackButton, NextButton, CommitButton, FinishButton});
    setAcceptDrops(true);
    createPages();
    connect(this, &QWizard::currentIdChanged, this, &Wizard::updateButtons);
    connect(this, &QWizard::customButtonClicked, this, &QWizard::restart);
    connect(&session, &Session::buildChanged, this, &Wizard::updateButtons);
    const auto showProgress = [this] {
        const QString progress = currentId() == Build ? briefProgress(m_session.build()->state()) : QString();
        setWindowTitle((progress.isEmpty() ? QString() : progress + " — ") + "TF Wheelwright");
    };
    connect(&session, &Session::buildChanged, this, showProgress);
    connect(this, &QWizard::currentIdChanged, this, showProgress);

    if (!recallGeometry(*this)) {
        resize(QSize(1080, 760).boundedTo(screen()->availableSize() * 0.92));
        // Left to itself, a dialog this tall puts its title bar above a small screen.
        move(screen()->availableGeometry().center() - rect().center() - QPoint(0, 15));
    }
}

void Wizard::createPages() {
    setButton(CustomButton1, makeButton({}, "start-page"));
    setButtonText(CustomButton1, tr("Start page"));
    setButtonText(BackButton, tr("< &Back"));
    setButtonText(NextButton, tr("&Next >"));
    setButton(CommitButton, makeMainButton({}, "start-build"));
    setButtonText(CommitButton, tr("B&uild"));
    setButtonText(FinishButton, tr("&Close"));

    m_pageList = new PageList;
    setSideWidget(m_pageList);
    m_start = new StartPage(m_session);
    auto* result = new ResultPage(m_session);
    addStep(Start, "start", tr("Start"), m_start);
    addStep(MachineDetails, "machine", tr("Machine"), new MachinePage(m_session));
    addStep(Version, "version", tr("Version"), new VersionPage(m_session));
    addStep(Configure, "configure", tr("Configure"), new ConfigurePage(m_session));
    addStep(Review, "review", tr("Review"), new ReviewPage(m_session));
    addStep(Build, "build", tr("Build"), new BuildPage(m_session));
    addStep(Result, "result", tr("Result"), result);

    connect(m_pageList, &PageList::pageChosen, this, &Wizard::stepTo);
    connect(m_pageList, &PageList::settingsChosen, this, &Wizard::openSettings);
    connect(m_pageList, &PageList::aboutChosen, this, [this] { showAbout(this); });
    connect(m_start, &StartPage::goalChosen, this, &Wizard::chooseGoal);
    connect(m_start, &StartPage::planOpened, this, [this] { goTo(Review); });
    connect(m_start, &StartPage::buildOpened, this, &Wizard::showBuild);
    connect(result, &ResultPage::resumed, this, &Wizard::showBuild);
    connect(result, &ResultPage::planReopened, this, [this] { goTo(Configure); });
}

// In the order of their ids.
void Wizard::addStep(PageId id, const QString& name, const QString& title, QWizardPage* page) {
    setPage(id, page);
    m_pageList->addPage(name, title);
    connect(page, &QWizardPage::completeChanged, this, &Wizard::updateButtons);
}

// Start goes last, since QWizard enters the next page when it loses the current one.
void Wizard::deletePages() {
    restart();
    for (int id = Result; id >= Start; --id) {
        const std::unique_ptr<QWizardPage> old(page(id));
        removePage(id);
    }
}

// The Session holds every answer, so new pages show the same in the new language and colours.
void Wizard::applySettings() {
    const int shown = currentId();
    const QVariantMap view = viewStateOf(*this);
    const std::unique_ptr<QWidget> oldSide(sideWidget());
    deletePages();
    installTranslations();
    applyTheme(Settings::load().theme);
    m_session.detect();  // the builds folder may be on another disk
    m_session.recheck(); // translates the presets and findings again
    createPages();
    goTo(shown);
    setViewState(*this, view);
}

void Wizard::openSettings() {
    auto* dialog = new SettingsDialog(m_session, this);
    connect(dialog, &QDialog::finished, this, [this, before = Settings::load()] {
        if (Settings::load() != before)
            applySettings();
    });
    dialog->open();
}

int Wizard::nextId() const {
    return currentId() == Start && m_skipsToBuild ? Build : QWizard::nextId();
}

// The draft's pages and the build's pages are connected only through Start, because the draft may now be for
// another build.
bool Wizard::isReachable(int page) const {
    const int here = currentId();
    if (page == Start)
        return true;
    if (page >= Build) {
        const BuildMonitor* build = m_session.build();
        return (here == Start || here >= Build) && build && (page == Build || build->state().hasEnded());
    }
    if (here >= Build)
        return false;
    const bool hasDraft = !m_session.plan().tensorflow.isEmpty();
    return page < here || (currentPage()->isComplete() && (page == here + 1 || hasDraft));
}

void Wizard::stepTo(int page) {
    if (page == Start || (page >= Build && currentId() == Start)) {
        goTo(page);
    } else {
        for (int steps = currentId() - page; steps > 0; --steps)
            back();
        for (int steps = page - currentId(); steps > 0 && currentPage()->isComplete(); --steps)
            next();
    }
    updateButtons();
}

void Wizard::goTo(int page) {
    if (page < Build) {
        restart();
        // Page by page, so that Back has each of them to return to.
        for (int id = Start; id < page; ++id)
            next();
        return;
    }
    showBuild();
    if (page == Result) {
        next();
    } else if (m_session.build()->state().hasEnded()) {
        // The Build page moves on by itself when it finds its build ended.
        QTimer::singleShot(0, this, [this] {
            if (currentId() == Result)
                back();
        });
    }
}

// Goes to the first page that has something to ask.
void Wizard::chooseGoal(Goal goal) {
    m_session.chooseGoal(goal);
    const bool knowsMachine = goal == Goal::Fastest || goal == Goal::Library ||
                              (goal == Goal::Gpu && !m_session.detected().graphics.gpus.isEmpty());
    goTo(knowsMachine ? Version : MachineDetails);
}

void Wizard::openPath(const QString& path) {
    m_start->openPath(path);
}

void Wizard::showBuild() {
    restart();
    m_skipsToBuild = true;
    next();
    m_skipsToBuild = false;
}

void Wizard::updateButtons() {
    if (!currentPage())
        return;
    button(CustomButton1)->setVisible(currentId() >= Build);
    m_pageList->setCurrent(currentId(), [this](int page) { return isReachable(page); });
}

void Wizard::done(int result) {
    rememberGeometry(*this);
    QWizard::done(result);
}

bool Wizard::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refreshTones();
    // Detection starts after the first paint, because its processes would delay the window on a slow machine.
    if (event->type() == QEvent::Paint && !m_session.isDetecting() && !m_session.hasAnswered("system"))
        QTimer::singleShot(0, &m_session, &Session::detect);
    return QWizard::event(event);
}

bool Wizard::focusNextPrevChild(bool next) {
    return moveFocusAsLaidOut({sideWidget(), currentPage(), button(CustomButton1), button(BackButton),
                               button(NextButton), button(CommitButton), button(FinishButton)},
                              next) ||
           QWizard::focusNextPrevChild(next);
}

void Wizard::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* focused = qobject_cast<QPushButton*>(focusWidget()); focused && isEnter) {
        focused->click();
        return;
    }
    // Escape would close the window on a filled form, and Enter in a field could start a build.
    const bool ignored = event->key() == Qt::Key_Escape || (isEnter && currentId() >= Configure);
    if (!ignored)
        QWizard::keyPressEvent(event);
}

void Wizard::dragEnterEvent(QDragEnterEvent* event) {
    takeDroppedPaths(*event);
}

void Wizard::dropEvent(QDropEvent* event) {
    // The files are opened later, because the drag source waits for this event and opening may show a dialog.
    QTimer::singleShot(0, this, [this, paths = takeDroppedPaths(*event)] {
        for (const QString& path : paths)
            openPath(path);
    });
}

int runWizard(const QString& path) {
    std::optional<Session> session;
    try {
        session.emplace(Catalog::load(dataFolder()), LocalHost(), QApplication::applicationFilePath(),
                        probeSite);
    } catch (const Error& error) {
        showProblem(nullptr,
                    error.message() + "\n\n" + Wizard::tr("Correct or remove that file, and start again."))
            ->exec();
        return 2;
    }
    Wizard wizard(*session);
    wizard.show();
    if (!path.isEmpty())
        QTimer::singleShot(0, &wizard, [&] { wizard.openPath(QFileInfo(path).absoluteFilePath()); });
    if (const QString problem = problemWithSettings(); !problem.isEmpty())
        showProblem(&wizard, problem);
    return QApplication::exec();
}

} // namespace wheelwright
