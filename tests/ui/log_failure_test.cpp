#include "support/small_workspace.h"
#include "support/text_checks.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

class LogFailureTest : public QObject {
    Q_OBJECT

private slots:

    void showsOneCauseFoldsTheRestAndItsButtonReachesBazel() {
        const Sandbox sandbox;
        Plan plan = smallPlan(makeSmallWorkspace(sandbox));
        plan.tools.bazel = sandbox.writeProgram("bazel", R"(case "$*" in --version) echo bazel 6.1.0 ;;
*--linkopt=-latomic*) echo 'ERROR: got the flag'; exit 1 ;;
*) echo 'ERROR: /s/BUILD:1:1: Linking a failed: (Exit 1)'
   echo "a.cc:(.text+0x1): undefined reference to '__atomic_load_8'"
   echo 'cp: a: Too many open files'; exit 1 ;; esac)");
        WizardDriver driver;
        driver.enterPlan(plan);
        driver.nextUntil(Wizard::Review);
        driver.press(QWizard::CommitButton);
        driver.waitForPage(Wizard::Result);
        VERIFY_CONTAINS(driver.text("cause"), "libatomic");
        VERIFY_CONTAINS(driver.text("remedy"), "Press “Link libatomic”");
        QVERIFY(!driver.find("other-causes"));
        driver.click("show-other-causes");
        VERIFY_CONTAINS(driver.text("other-causes"), "limit on open files");
        VERIFY_LACKS(driver.text("other-causes"), "bazel shutdown");
        driver.screenshot("result-other-causes");

        driver.click("fix-and-resume");
        driver.waitForPage(Wizard::Result);
        QCOMPARE(driver.text("first-error"), "ERROR: got the flag");
    }
};

QTEST_MAIN(LogFailureTest)
#include "log_failure_test.moc"
