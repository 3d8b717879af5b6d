#pragma once

#include "support/sandbox.h"
#include "ui/wizard.h"

#include <QTest>

namespace wheelwright {

// Kept under the build folder, for looking at.
void keepScreenshot(const QWidget& part, const QString& name);

// Lists a finished build in the sandbox's builds folder, and returns its folder.
QString addPastBuild();

// Works the real window as a person does, by mouse and keyboard. A widget that is missing, hidden or
// disabled when it is needed ends the test with an exception that names it.
class WizardDriver {
public:
    explicit WizardDriver(const Host& host = Host());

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

    void paste(const QString& name, const QString& text) const; // in place of what is there
    void click(const QString& name) const;
    void type(const QString& name, const QString& text) const; // in place of what is there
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

    static constexpr int patienceMs = 180'000;

private:
    QList<QUrl> m_sitesAsked;
    Session m_session;
    Wizard m_wizard{m_session};
};

void waitFor(const QString& what, const std::function<bool()>& condition,
             int timeoutMs = WizardDriver::patienceMs);

} // namespace wheelwright

// Qt's own wait five seconds, too few beside a compiler.
#define SOON_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, wheelwright::WizardDriver::patienceMs)
#define SOON_COMPARE(actual, expected)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, wheelwright::WizardDriver::patienceMs)
