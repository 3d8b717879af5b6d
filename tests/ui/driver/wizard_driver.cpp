#include "ui/driver/wizard_driver.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "base/translations.h"
#include "support/run_command.h"

#include <QtWidgets>

namespace wheelwright {
namespace {

constexpr int widgetPatienceMs = 30'000;

Catalog loadCatalog() {
    installTranslations();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return Catalog::load(dataFolder());
}

void clickOn(QWidget* widget) {
    for (QWidget* parent = widget; parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(widget);
    }
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      QPoint(8, widget->height() / 2)); // a check box ends with its text
}

// For dialogs that block the click that opens them.
template <typename Dialog> void whenDialogOpens(std::function<void(Dialog*)> act) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, act = std::move(act)] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            act(dialog);
        }
    });
    timer->start(20);
}

} // namespace

void waitFor(const QString& what, const std::function<bool()>& condition, int timeoutMs) {
    for (const QDeadlineTimer deadline(timeoutMs); !condition(); QTest::qWait(20)) {
        if (deadline.hasExpired()) {
            qWarning() << "Gave up waiting for" << what;
            throw Error(what);
        }
    }
}

void keepScreenshot(const QWidget& part, const QString& name) {
    QTest::qWait(100); // for layouts to settle
    makeFolder(BUILD_FOLDER "/screenshots");
    part.window()->grab().save(BUILD_FOLDER "/screenshots/" + name + ".png");
}

QString addPastBuild() {
    QString folder = buildsFolder() + "/past";
    makeFolder(buildsFolder());
    runCommand({"cp", "-r", TESTS_FOLDER "/formats/1/build", folder});
    return folder;
}

WizardDriver::WizardDriver(const LocalHost& host)
    : m_session(loadCatalog(), host, WHEELWRIGHT_PROGRAM,
                [this](const QUrl& site, QObject* context, const auto& done) {
                    m_sitesAsked << site;
                    // No test may aim at a site outside, so those count as having answered.
                    if (site.host() == "127.0.0.1")
                        probeSite(site, context, done);
                }) {
    m_wizard.show();
    waitFor("the window", [this] { return QTest::qWaitForWindowExposed(&m_wizard); });
    waitFor("the probes to start",
            [this] { return m_session.isDetecting() || m_session.hasAnswered("system"); });
}

QWidget* WizardDriver::find(const QString& name) const {
    for (QWidget* candidate : m_wizard.findChildren<QWidget*>(name)) {
        if (candidate->isVisible())
            return candidate;
    }
    return nullptr;
}

QWidget* WizardDriver::widget(const QString& name) const {
    waitFor(
        name, [&] { return find(name) && find(name)->isEnabled(); }, widgetPatienceMs);
    return find(name);
}

QString WizardDriver::text(const QString& name) const {
    const QWidget* found = widget(name);
    return found->property("text").toString() + found->property("plainText").toString() +
           found->property("currentText").toString();
}

QString WizardDriver::commands() const {
    auto* tabs = as<QTabWidget>("review-tabs");
    tabs->setCurrentIndex(1);
    QString shown = text("commands");
    tabs->setCurrentIndex(0);
    return shown;
}

void WizardDriver::paste(const QString& name, const QString& text) const {
    QApplication::clipboard()->setText(text);
    QWidget* editor = widget(name);
    QTest::keySequence(editor, QKeySequence::SelectAll);
    QTest::keySequence(editor, QKeySequence::Paste);
}

void WizardDriver::click(const QString& name) const {
    clickOn(widget(name));
}

void WizardDriver::type(const QString& name, const QString& text) const {
    QWidget* editor = widget(name);
    editor->setFocus();
    QTest::keySequence(editor, QKeySequence::SelectAll);
    QTest::keyClick(editor, Qt::Key_Delete);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, editor, Qt::Key_unknown, QString(character), Qt::NoModifier);
}

void WizardDriver::choose(const QString& comboName, const QString& containing) const {
    auto* combo = as<QComboBox>(comboName);
    const auto row = [&] { return combo->findText(containing, Qt::MatchContains | Qt::MatchCaseSensitive); };
    waitFor(
        containing + " in " + comboName, [&] { return row() >= 0; }, widgetPatienceMs);
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(row(), 0));
    QTest::keyClick(combo->view(), Qt::Key_Enter);
}

void WizardDriver::clickAndPickFile(const QString& buttonName, const QString& path) const {
    whenDialogOpens<QFileDialog>([path](QFileDialog* dialog) {
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    click(buttonName);
}

void WizardDriver::answerNextDialog(const QString& buttonText) const {
    whenDialogOpens<QMessageBox>([buttonText](QMessageBox* box) {
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().remove('&') == buttonText)
                button->click();
        }
    });
}

QString WizardDriver::dismissProblem() const {
    const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
    waitFor(
        "a message box", [&] { return box() != nullptr; }, widgetPatienceMs);
    QString message = box()->text();
    box()->accept();
    return message;
}

bool WizardDriver::canPress(QWizard::WizardButton button) const {
    return m_wizard.button(button)->isVisible() && m_wizard.button(button)->isEnabled();
}

void WizardDriver::press(QWizard::WizardButton button) const {
    waitFor(
        m_wizard.buttonText(button) + " on " + m_wizard.currentPage()->title(),
        [&] { return canPress(button); }, widgetPatienceMs);
    clickOn(m_wizard.button(button));
}

void WizardDriver::nextUntil(Wizard::PageId page) const {
    while (m_wizard.currentId() < page)
        press(QWizard::NextButton);
    if (page >= Wizard::Configure)
        waitUntilChecked();
    // The machine that runs the tests need not have room for the whole of TensorFlow.
    for (const QString name : {"override-disk-space", "override-memory"}) {
        if (find(name) && !as<QCheckBox>(name)->isChecked()) {
            click(name);
            waitUntilChecked();
        }
    }
}

void WizardDriver::waitForPage(Wizard::PageId page, int timeoutMs) const {
    waitFor(
        QString("page %1").arg(page), [&] { return m_wizard.currentId() == page; }, timeoutMs);
}

void WizardDriver::waitUntilChecked() const {
    waitFor("the preflight", [this] { return m_session.isChecked(); });
    QTest::qWait(20); // new widgets show on the event loop's next turn
}

void WizardDriver::enterPlan(const Plan& plan) const {
    click("new-build");
    nextUntil(Wizard::Version);
    type("version", plan.tensorflow);
    choose("package", plan.package);
    choose("source", "folder");
    type("source-path", plan.source.path);
    nextUntil(Wizard::Configure);
    clickAndPickFile("tools.python-browse", plan.tools.python);
    clickAndPickFile("tools.compiler-browse", plan.tools.compiler);
    clickAndPickFile("tools.bazel-browse", plan.tools.bazel);
    waitUntilChecked();
}

} // namespace wheelwright
