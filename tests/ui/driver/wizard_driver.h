#pragma once

#include "support/run_command.h"
#include "support/sandbox.h"
#include "ui/wizard.h"

#include <QTest>

namespace wheelwright {

// Saves a screenshot of the widget's window in build/screenshots.
void keepScreenshot(const QWidget& part, const QString& name);

// Lists a finished build in the sandbox's builds folder, and returns its folder.
QString addPastBuild();

// Operates the real window as a user does, by mouse and keyboard. If a needed widget is missing, hidden or
// disabled, the test ends with an exception that names it.
class WizardDriver {
public:
    explicit WizardDriver(const LocalHost& host = LocalHost());

    Wizard& window() { return m_wizard; }

    Session& session() { return m_session; }

    QWidget* find(const QString& name) const; // null unless it is showing
    QWidget* widget(const QString& name) const;
    QString text(const QString& name) const;

    template <typename Widget> Widget* as(const QString& name) const {
        return qobject_cast<Widget*>(widget(name));
    }

    QString commands() const; // from their tab on the Review page

    const QList<QUrl>& sitesAsked() const { return m_sitesAsked; }

    void paste(const QString& name, const QString& text) const; // replaces the text
    void click(const QString& name) const;
    void type(const QString& name, const QString& text) const; // replaces the text
    void choose(const QString& comboName, const QString& containing) const;
    void clickAndPickFile(const QString& buttonName, const QString& path) const;
    void answerNextDialog(const QString& buttonText) const;
    QString dismissProblem() const;

    bool canPress(QWizard::WizardButton button) const;
    void press(QWizard::WizardButton button) const;
    void nextUntil(Wizard::PageId page) const;
    void waitForPage(Wizard::PageId page, int timeoutMs = patienceMs) const;
    void waitUntilChecked() const;

    // From the Start page to Configure, with a source folder and the tools of the plan.
    void enterPlan(const Plan& plan) const;

    void screenshot(const QString& name) { keepScreenshot(m_wizard, name); }

private:
    QList<QUrl> m_sitesAsked;
    Session m_session;
    Wizard m_wizard{m_session};
};

void waitFor(const QString& what, const std::function<bool()>& condition, int timeoutMs = patienceMs);

} // namespace wheelwright

// Qt's own macros wait five seconds, which is too few beside a compiler. Given a longer limit, they wait
// three times as long before they fail.
#define SOON_VERIFY(condition)                                                                               \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(condition); }, wheelwright::patienceMs),         \
             #condition)
#define SOON_COMPARE(actual, expected)                                                                       \
    do {                                                                                                     \
        if (!QTest::qWaitFor([&] { return (actual) == (expected); }, wheelwright::patienceMs))               \
            QCOMPARE(actual, expected);                                                                      \
    } while (false)
