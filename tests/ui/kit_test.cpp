#include "net/network_settings.h"
#include "plan/plan_file.h"
#include "support/loopback_server.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// What the Review page prepares for another machine or another day.
class KitTest : public QObject {
    Q_OBJECT

    static void review(WizardDriver& driver, const SmallBuild& build, const Plan::Source& source) {
        driver.enterPlan(build.plan);
        driver.session().edit([&](Plan& plan) {
            plan.source = source;
            plan.pythonEnvironment = build.plan.pythonEnvironment;
        });
        driver.nextUntil(Wizard::Review);
        driver.waitUntilChecked();
    }

private slots:

    void aKitFailsIsStoppedAndIsFinished() {
        SmallBuild build;
        build.useStandInBazel();
        build.useReadyEnvironment();
        LoopbackServer mirror;
        NetworkSettings{.mirror = {"mirror", mirror.url()}}.save();
        WizardDriver driver;
        review(driver, build, {});
        driver.screenshot("kit-review");
        driver.click("make-kit");
        driver.type("kit-folder", build.sandbox.path("kit"));
        keepScreenshot(*driver.widget("kit-make"), "kit-start");

        driver.click("kit-make");
        SOON_VERIFY(driver.find("kit-problems"));
        VERIFY_CONTAINS(driver.as<QPlainTextEdit>("kit-problems")->toPlainText(),
                        "v2.14.1.tar.gz: the server answered 404");
        keepScreenshot(*driver.widget("kit-make"), "kit-failed");

        mirror.files["/github.com/tensorflow/tensorflow/archive/refs/tags/v2.14.1.tar.gz"] = build.tarball();
        mirror.cutAfter = 2000;
        mirror.stalls = true;
        driver.click("kit-make");
        SOON_VERIFY(driver.text("kit-detail").startsWith("v2.14.1.tar.gz: "));
        QCOMPARE(driver.text("kit-status"), "Get the source");
        keepScreenshot(*driver.widget("kit-stop"), "kit-running");
        driver.click("kit-stop");
        SOON_VERIFY(driver.text("kit-status").startsWith("Stopped."));

        mirror.cutAfter = -1;
        mirror.stalls = false;
        driver.click("kit-make");
        SOON_VERIFY(!driver.find("kit-stop"));
        VERIFY_CONTAINS(driver.text("kit-status"), "The kit is complete");
        keepScreenshot(*driver.widget("kit-close"), "kit-done");
        QCOMPARE(mirror.requests.last().headers["range"], "bytes=2000-");
        driver.click("kit-close");

        driver.session().openPlan(loadPlan(build.sandbox.path("kit/plan.toml"), *driver.session().catalog()));
        SOON_COMPARE(driver.text("summary-download"), "Nothing: the kit has everything");
        QVERIFY(!driver.find("make-kit"));
    }

    void aSavedPlanPinsTheCommit() {
        SmallBuild build;
        build.useStandInBazel();
        const QString commit =
            runCommand({"sh", "-c",
                        "g='git -c user.name=Test -c user.email=test@example.org'; git init -qb "
                        "main; git add -A; $g commit -qm Test; $g tag -am Tag v2.14.1; git "
                        "rev-parse HEAD"},
                       build.source)
                .out.trimmed();
        WizardDriver driver;
        review(driver, build, {.kind = SourceKind::Git, .repository = build.source});
        const QString path = build.sandbox.path("saved.toml");
        driver.clickAndPickFile("save-plan", path);
        SOON_COMPARE(loadPlan(path, *driver.session().catalog()).source.commit, commit);

        driver.session().openPlan(loadPlan(path, *driver.session().catalog()));
        driver.session().edit([](Plan& plan) { plan.source.ref = "no-such-branch"; });
        QCOMPARE(driver.session().plan().source.commit, "");
        driver.waitUntilChecked();
        driver.clickAndPickFile("save-plan", build.sandbox.path("other.toml"));
        VERIFY_CONTAINS(driver.dismissProblem(), "saved without the commit");
    }
};

QTEST_MAIN(KitTest)
#include "kit_test.moc"
