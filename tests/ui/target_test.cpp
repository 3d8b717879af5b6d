#include "audit/wheel_maker.h"
#include "cpu/old_server.h"
#include "support/text_checks.h"
#include "ui/audit/audit_window.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

class TargetFieldsTest : public QObject {
    Q_OBJECT

private slots:

    void theTargetIsNamedPastedOpenedOrSwitched() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The machines described are x86-64 ones.");
        const Sandbox sandbox;
        WizardDriver driver;
        driver.click("new-build");
        driver.nextUntil(Wizard::Version);
        driver.type("version", "2.14");
        driver.nextUntil(Wizard::Configure);
        driver.waitUntilChecked();
        // As in a plan that was saved for this machine.
        driver.session().edit([](Plan& plan) { plan.configure["CC_OPT_FLAGS"] = "-march=native"; });

        driver.choose("target.cpu", "(core2)");
        QCOMPARE(driver.text("CC_OPT_FLAGS"), "-march=x86-64 -msse3 -mssse3 -mcx16 -msahf -mno-sse4.2");
        driver.click("target-switch");
        driver.click("target-set-pni");
        QVERIFY(!driver.as<QCheckBox>("target-set-ssse3")->isChecked());
        QCOMPARE(driver.session().plan().target.disable, QStringList{"SSE3"});
        driver.screenshot("target-sets");
        driver.click("target-switch");
        driver.click("reset-target.disable");
        driver.click("reset-target.cpu");
        QCOMPARE(driver.text("CC_OPT_FLAGS"), "-march=native");

        driver.click("target-paste");
        driver.as<QPlainTextEdit>("target-text")->setPlainText("Features : fp asimd");
        driver.click("target-add");
        VERIFY_CONTAINS(driver.text("target-text-problem"), "does not cross-compile");
        QCOMPARE(driver.text("target-text"), "Features : fp asimd");
        driver.as<QPlainTextEdit>("target-text")->setPlainText(oldServer);
        driver.click("target-add");
        SOON_COMPARE(driver.text("target-sets"), "SSE2, SSE3, CMPXCHG16B, LAHF");
        driver.screenshot("target");

        driver.clickAndPickFile("target-open", sandbox.write("none.txt", "model name : Xeon"));
        VERIFY_CONTAINS(driver.dismissProblem(), "no CPU flags");
        driver.clickAndPickFile("target-open", sandbox.write("second.txt", "flags : fpu lm sse2 pni ssse3"));
        SOON_COMPARE(driver.text("CC_OPT_FLAGS"), "-march=x86-64 -msse3 -mno-sse4.2");
        driver.click("reset-target.flags");
        QVERIFY(driver.session().plan().target == Plan::Target());

        driver.waitUntilChecked();
        driver.click("target-paste");
        driver.as<QPlainTextEdit>("target-text")->setPlainText(oldServer + "glibc 2.17\nGLIBCXX_3.4.19");
        driver.click("target-add");
        SOON_COMPARE(driver.session().plan().target.glibc, "2.17");
        driver.click("show-advanced");
        SOON_COMPARE(driver.text("target.libstdcxx"), "3.4.19");
        driver.type("target.libstdcxx", "3.4.28");
        QCOMPARE(driver.session().plan().target.libstdcxx, "3.4.28");
        driver.screenshot("target-libraries");
    }

    void theAuditSaysThatAWheelWasNotRun() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The wheel is made for x86-64.");
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile("void start(void) {}");
        WizardDriver driver;
        openAuditWindow(&driver.window(), maker.pack());
        SOON_VERIFY(driver.text("verdict").contains("not run"));
        VERIFY_CONTAINS(driver.text("how-to-run"), "tf-wheelwright audit probe-1.0-");
        keepScreenshot(*driver.widget("audit-window"), "audit-not-run");
        driver.type("audit-python", "/usr/bin/python3");
        driver.click("audit-run");
        SOON_COMPARE(driver.text("verdict"), "The package fits the target.");
    }
};

QTEST_MAIN(TargetFieldsTest)
#include "target_test.moc"
