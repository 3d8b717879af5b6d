#include "ui/wizard.h"

#include "base/error.h"
#include "ui/pages/build_page.h"
#include "ui/pages/configure_page.h"
#include "ui/pages/machine_page.h"
#include "ui/pages/result_page.h"
#include "ui/pages/review_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/version_page.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/page_list.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace wheelwright {

Wizard::Wizard(Session& session) {
    setWindowTitle("TF Wheelwright");
    setWindowIcon(QIcon(":/resources/icons/tf-wheelwright.svg"));
    setWindowFlags(Qt::Window); // a dialog cannot be minimised, and builds take hours
    setWizardStyle(ClassicStyle);
    setTitleFormat(Qt::PlainText);
    setOptions(NoBackButtonOnStartPage | HaveCustomButton1);
    setButtonLayout({CustomButton1, Stretch, BackButton, NextButton, CommitButton, FinishButton});
    setButtonText(CustomButton1, tr("&Start page"));
    setButtonText(CommitButton, tr("B&uild"));
    setButtonText(FinishButton, tr("&Close"));

    auto* start = new StartPage(session);
    auto* result = new ResultPage(session);
    setPage(Start, start);
    setPage(MachineDetails, new MachinePage(session));
    setPage(Version, new VersionPage(session));
    setPage(Configure, new ConfigurePage(session));
    setPage(Review, new ReviewPage(session));
    setPage(Build, new BuildPage(session));
    setPage(Result, result);
    auto* pageList = new PageList({tr("Start"), tr("Machine"), tr("Version"), tr("Configure"), tr("Review"),
                                   tr("Build"), tr("Result")});
    setSideWidget(pageList);

    connect(this, &QWizard::currentIdChanged, pageList, &PageList::setCurrent);
    connect(this, &QWizard::currentIdChanged, this, &Wizard::updateButtons);
    connect(this, &QWizard::customButtonClicked, this, &QWizard::restart);
    connect(start, &StartPage::newBuildChosen, this, &QWizard::next);
    connect(start, &StartPage::planOpened, this, [this] { goTo(Review); });
    connect(start, &StartPage::buildOpened, this, &Wizard::showBuild);
    connect(result, &ResultPage::resumed, this, &Wizard::showBuild);
    connect(result, &ResultPage::planReopened, this, [this] { goTo(Configure); });

    resize(QSize(1080, 760).boundedTo(screen()->availableSize() * 0.92));
    // Left to itself, a dialog this tall puts its title bar above a small screen.
    move(screen()->availableGeometry().center() - rect().center() - QPoint(0, 15));
    session.detect();
}

int Wizard::nextId() const {
    return currentId() == Start && m_skipsToBuild ? Build : QWizard::nextId();
}

// Page by page, so that Back has each of them to return to.
void Wizard::goTo(PageId page) {
    restart();
    for (int id = Start; id < page; ++id)
        next();
}

void Wizard::showBuild() {
    restart();
    m_skipsToBuild = true;
    next();
    m_skipsToBuild = false;
}

void Wizard::updateButtons() {
    button(CustomButton1)->setVisible(currentId() >= Build);
}

void Wizard::keyPressEvent(QKeyEvent* event) {
    // Escape would close the window on a filled form, and Enter in a field could start a build.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool ignored = event->key() == Qt::Key_Escape || (isEnter && currentId() >= Configure);
    if (!ignored)
        QWizard::keyPressEvent(event);
}

int runWizard() {
    Catalog catalog;
    try {
        catalog = Catalog::load(dataFolder());
    } catch (const Error& error) {
        showProblem(nullptr,
                    error.message() + "\n\n" + Wizard::tr("Correct or remove that file, and start again."))
            ->exec();
        return 2;
    }
    Session session(std::move(catalog), Host(), QApplication::applicationFilePath());
    Wizard wizard(session);
    wizard.show();
    return QApplication::exec();
}

} // namespace wheelwright
