#include "audit/wheel_maker.h"
#include "machine/host.h"
#include "runner/wheel_report.h"
#include "support/small_build.h"
#include "ui/audit/audit_window.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// The Result page and the audit window, over real builds of the small workspace and the real qemu.
class ResultTest : public QObject {
    Q_OBJECT

    static void prepare(SmallBuild& build) {
        build.folders.build = buildsFolder() + "/small";
        build.useReadyEnvironment();
        build.useStandInBazel("echo 'INFO: 9 processes: 6 disk cache hit, 1 internal, 2 local.'");
        build.plan.target.cpu = "nehalem";
    }

    static void openResult(WizardDriver& driver) {
        waitFor("the build", [&] { return driver.as<QTreeWidget>("builds")->topLevelItemCount() == 1; });
        driver.click("open-build");
        driver.waitForPage(Wizard::Result);
    }

private slots:

    void initTestCase() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The targets are x86-64 CPUs.");
    }

    void showsWhatIsProvenAndAsksAgainLater() {
        SmallBuild build;
        prepare(build);
        VERIFY_STATUS(build.build(), 0);
        const QJsonObject report = readReport(build.folders).original;
        QCOMPARE(report["audit"]["verdict"].toString(), "fits");
        QCOMPARE(report["wheel"]["sha256"].toString(), sha256OfFile(build.state().wheel->path));
        QCOMPARE(report["tools"]["bazel"]["version"].toString(), "6.1.0");
        VERIFY_CONTAINS(report["plan"].toString(), "nehalem");
        {
            WizardDriver driver;
            openResult(driver);
            QCOMPARE(driver.text("verdict"), "The package fits the target.");
            VERIFY_CONTAINS(driver.text("evidence-computed"), "Under qemu");
            VERIFY_CONTAINS(driver.text("verified-unused-instructions"), "no longer warns");
            VERIFY_CONTAINS(driver.text("cache-hits"), "6");
            driver.screenshot("result");

            driver.type("other-python", "/usr/bin/python3");
            driver.click("compare");
            SOON_VERIFY(driver.text("compare-status").contains("No module named 'tensorflow'"));
            driver.type("other-python", build.plan.installInto);
            driver.click("compare");
            waitFor("the timings", [&] { return driver.find("speed-convolution") != nullptr; });
            VERIFY_CONTAINS(driver.text("speed-convolution"), "times the speed");

            // As a system update might.
            const QString origin = report["verified"][0]["detail"].toString().replace(
                build.folders.verifyEnvironment(), build.plan.installInto);
            QVERIFY(QFile::remove(origin + "/libkernels.so"));
            driver.click("verify-again");
            VERIFY_CONTAINS(driver.text("verified-run"), "libkernels.so: cannot open");
            VERIFY_CONTAINS(driver.window().currentPage()->title(), "now fails verification");

            driver.click("audit-details");
            QCOMPARE(driver.text("audit-target"), "The build's target");
        }
        WizardDriver later;
        openResult(later);
        VERIFY_CONTAINS(later.text("verified-run"), "stopped early");
        VERIFY_CONTAINS(later.window().currentPage()->title(), "now fails verification");
        VERIFY_CONTAINS(later.text("speed-matmul"), "times the speed");
        later.window().currentPage()->findChild<QScrollArea*>()->ensureWidgetVisible(
            later.widget("speed-against"));
        later.screenshot("result-later");
    }

    void handsTheWheelOverAndBuildsItAgain() {
        SmallBuild build;
        prepare(build);
        build.plan.patchFiles << build.sandbox.write("mine.patch",
                                                     "--- /dev/null\n+++ b/mine\n@@ -0,0 +1 @@\n+mine\n");
        VERIFY_STATUS(build.build(), 0);
        WizardDriver driver;
        openResult(driver);
        QCOMPARE(driver.text("built-for"), "Another machine · Intel Nehalem");
        QVERIFY(driver.text("built-for-python").startsWith("3."));
        VERIFY_CONTAINS(driver.text("proof"), "ran with only the target's instructions");
        QVERIFY(!driver.find("clean-rebuild"));

        makeFolder(build.sandbox.path("saved"));
        driver.clickAndPickFile("save-wheel", build.sandbox.path("saved"));
        const QString saved = build.sandbox.path("saved/" + driver.text("wheel-name"));
        QCOMPARE(driver.text("handed-over"), "Saved as " + saved + '.');
        QCOMPARE(sha256OfFile(saved), driver.text("checksum"));
        driver.clickAndPickFile("pack", build.sandbox.path("package.tar"));
        SOON_VERIFY(driver.text("handover-status").contains("numpy")); // which was borrowed, and has no wheel
        driver.screenshot("result-handover");

        driver.click("build-again");
        waitFor("the second attempt", [&] { return driver.session().build()->state().attempts == 2; });
        driver.waitForPage(Wizard::Result);
        driver.click("change-plan");
        QCOMPARE(driver.window().currentId(), Wizard::Configure);
        QVERIFY(driver.session().plan() == build.plan); // so a new target gets new flags
        driver.nextUntil(Wizard::Review);
        driver.waitUntilChecked();
        const auto* patches = driver.window().findChild<QListWidget*>("patches");
        QCOMPARE(patches->item(patches->count() - 1)->text(), "mine.patch");
    }

    void aFailedBuildOffersACleanRebuild() {
        SmallBuild build;
        prepare(build);
        build.useStandInBazel("exit 1");
        VERIFY_STATUS(build.build(), 1);
        WizardDriver driver;
        openResult(driver);
        const QString stale = build.sandbox.write("home/data/tf-wheelwright/builds/small/bazel/stale.o", {});
        QVERIFY(!driver.find("first-error")); // the tool said nothing, and its command is no error
        driver.answerNextDialog("Rebuild");
        driver.click("clean-rebuild");
        waitFor("the second attempt", [&] { return driver.session().build()->state().attempts == 2; });
        driver.waitForPage(Wizard::Result);
        QVERIFY(!QFileInfo::exists(stale));
        QCOMPARE(build.stepsOfLastAttempt().first(), "source");
    }

    void aWheelThatCrashesOnItsTargetFailsTheBuild() {
        SmallBuild build;
        prepare(build);
        if (!LocalHost().read("/proc/cpuinfo").contains(" avx "))
            QSKIP("The wheel has to pass its verification on this CPU first.");
        const QString kernel = build.source + '/' + smallKernel;
        writeFile(
            kernel,
            contentOf(kernel).replace("float sum = 0;", "float sum = 0; asm(\"vzeroupper\");").toUtf8());
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(readReport(build.folders).audit.verdict, Verdict::Crashes);

        WizardDriver driver;
        openResult(driver);
        QCOMPARE(driver.window().currentPage()->title(), "“Audit the package” failed");
        VERIFY_CONTAINS(driver.text("evidence-illegal-instruction"),
                        "vzeroupper (AVX), in libkernels.so: matmul");
        driver.screenshot("result-crashes");
    }

    void theWindowRunsAWheelOnlyWhenAsked() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        const QString trace = sandbox.path("ran");
        maker.compile("#include <stdio.h>\nvoid _ZN3ruy14Kernel8bitAvx2Ev(void) { asm(\"vzeroupper\"); }\n"
                      "void start(void) { fopen(\"" +
                      trace.toUtf8() + "\", \"w\"); asm(\"pmovsxdq %xmm0, %xmm1\"); }");
        WizardDriver driver;
        openAuditWindow(&driver.window(), maker.pack());
        VERIFY_CONTAINS(driver.text("run-warning"), "runs the package's code");
        driver.choose("audit-target", "Pentium 4");
        SOON_VERIFY(driver.text("verdict").contains("suspect"));
        const QTreeWidgetItem* library = driver.as<QTreeWidget>("uses")->topLevelItem(0);
        QCOMPARE(library->child(0)->child(0)->text(0), "start");
        QCOMPARE(library->child(0)->child(0)->text(2), "SSE4.1");
        QCOMPARE(library->child(1)->child(0)->text(0), "ruy::Kernel8bitAvx2()");
        QVERIFY(!QFileInfo::exists(trace));

        driver.type("audit-python", "/usr/bin/python3");
        driver.click("audit-run");
        SOON_COMPARE(driver.text("verdict"), "The package crashes on the target.");
        QVERIFY(QFileInfo::exists(trace));
        keepScreenshot(*driver.widget("audit-window"), "audit");

        driver.clickAndPickFile("audit-open", sandbox.write("notes.txt", "nothing about a CPU"));
        SOON_VERIFY(driver.text("audit-status").contains("notes.txt"));
        QVERIFY(!driver.find("verdict"));

        driver.click("audit-paste");
        driver.as<QPlainTextEdit>("target-text")->setPlainText(oldServerFlags);
        driver.click("target-add");
        SOON_VERIFY(driver.text("verdict").contains("suspect"));
        QCOMPARE(driver.text("audit-target"), "The pasted machine");
    }
};

QTEST_MAIN(ResultTest)
#include "result_test.moc"
