#include "base/files.h"
#include "support/small_workspace.h"
#include "support/text_checks.h"
#include "ui/driver/wizard_driver.h"
#include "ui/log/log_view.h"
#include "ui/widgets/memory_gauges.h"

#include <QtWidgets>

using namespace wheelwright;

// The Build and Result pages, over the real runner and real Bazel.
class BuildingTest : public QObject {
    Q_OBJECT

    static void startBuild(WizardDriver& driver, const QString& source, const QString& bazel = {}) {
        Plan plan = smallPlan(source);
        if (!bazel.isEmpty())
            plan.tools.bazel = bazel;
        driver.enterPlan(plan);
        driver.nextUntil(Wizard::Review);
        driver.press(QWizard::CommitButton);
        QCOMPARE(driver.window().currentId(), Wizard::Build);
    }

private slots:

    void asksAnUnknownPromptThenShowsTheWheel() {
        const Sandbox sandbox;
        const QString source = makeSmallWorkspace(sandbox, Variant::UnknownPrompt);
        WizardDriver driver;
        startBuild(driver, source);
        waitFor("the question", [&] { return driver.find("question") != nullptr; });
        QCOMPARE(driver.text("build-status"), "Waiting for your answer");
        QVERIFY(!driver.find("memory-plot") || driver.session().build()->state().memoryHistory.size() > 1);
        driver.screenshot("build-question");
        driver.type("answer", "from-the-window");
        driver.click("send-answer");

        driver.waitForPage(Wizard::Result);
        QCOMPARE(contentOf(source + '/' + smallAnswerFile), "from-the-window\n");
        const Folders folders = driver.session().build()->folders();
        QCOMPARE(driver.text("checksum"), sha256OfFile(folders.wheels() + '/' + driver.text("wheel-name")));
        QVERIFY(driver.text("verified-origin").contains(folders.verifyEnvironment()));
        QVERIFY(driver.text("install-commands").contains("pip install " + folders.wheels()));
        driver.click("copy-install");
        QVERIFY(QApplication::clipboard()->text().startsWith("python -m pip install " + folders.wheels()));

        const QString exported = sandbox.path("exported.log");
        driver.click("export-log");
        driver.clickAndPickFile("export-save", exported);
        SOON_VERIFY(QFile::exists(exported));
        QCOMPARE(contentOf(exported), contentOf(folders.log()));

        driver.press(QWizard::BackButton);
        const auto* steps = driver.as<QTreeWidget>("steps");
        QCOMPARE(steps->findItems("Done", Qt::MatchExactly, 1).size(), steps->topLevelItemCount());
    }

    void showsTheFirstRealErrorAndReopensThePlan() {
        const Sandbox sandbox;
        const QString source = makeSmallWorkspace(sandbox, Variant::CompileError);
        WizardDriver driver;
        startBuild(driver, source);
        driver.waitForPage(Wizard::Result);
        QCOMPARE(driver.window().currentPage()->title(), "“Trial compile” failed");
        const QString error = driver.text("first-error");
        QVERIFY2(error.contains(QRegularExpression(R"(\.cc:\d+:\d+: error: )")), qPrintable(error));
        SOON_COMPARE(driver.as<LogView>("failure-log")->selection().text(), error);
        QVERIFY(!driver.text("cause").isEmpty());
        driver.screenshot("result-failure");

        driver.click("change-plan");
        QCOMPARE(driver.window().currentId(), Wizard::Configure);
        driver.nextUntil(Wizard::Review);
        QCOMPARE(driver.text("build-folder"), driver.session().build()->folders().build);
    }

    void aBuildOutlivesItsWindowAndCanBeStopped() {
        const Sandbox sandbox;
        {
            const QString source = makeSmallWorkspace(sandbox, Variant::SlowCompile);
            WizardDriver first;
            startBuild(first, source);
            waitFor("Bazel's count", [&] { return first.session().build()->state().actions.has_value(); });
        }
        WizardDriver driver;
        SOON_VERIFY(driver.as<QTreeWidget>("builds")->topLevelItem(0)->text(1).contains("% done, about "));
        driver.screenshot("start");
        driver.click("open-build");
        const auto* progress = driver.as<QProgressBar>("progress");
        SOON_VERIFY(progress->format().contains(QRegularExpression(R"(^\d+% · \d+ of \d+ actions?$)")));
        VERIFY_CONTAINS(driver.window().windowTitle(), "% done, about ");
        QVERIFY(driver.text("time-left").endsWith("left."));
        QVERIFY(driver.as<QProgressBar>("ram")->format().endsWith("in use"));
        QVERIFY(!driver.canPress(QWizard::NextButton));

        driver.click("pause");
        SOON_COMPARE(driver.text("pause"), "&Continue");
        QVERIFY(progress->maximum() > 0);
        driver.screenshot("build-paused");
        driver.click("stop");
        driver.waitForPage(Wizard::Result);
        QCOMPARE(driver.window().currentPage()->title(), "Stopped during “Trial compile”");
        driver.screenshot("result-stopped");

        driver.click("resume");
        waitFor("the second attempt", [&] { return driver.session().build()->state().attempts == 2; });
        QCOMPARE(driver.session().build()->state().step(StepKind::Configure)->status, Status::Succeeded);
        driver.click("stop");
        driver.waitForPage(Wizard::Result);
    }

    void oneButtonAppliesTheRemedyAndResumes() {
        const Sandbox sandbox;
        const QString source = makeSmallWorkspace(sandbox);
        // A stand-in that lacks one flag, and a rule of the user's own that knows which.
        const QString bazel = sandbox.writeProgram("bazel", R"(case "$*" in --version) echo bazel 6.1.0 ;;
*--copt=-DMENDED*) echo 'ERROR: got the flag'; exit 1 ;; *) echo 'ERROR: the widget is loose'; exit 1 ;; esac)");
        sandbox.write("home/data/tf-wheelwright/recipes/diagnoses/mine.toml", R"(format = 1
[[diagnosis]]
id = "loose-widget"
match = ["widget is loose"]
cause = "A widget is loose."
remedy = "Define MENDED."
fix = { label = "Define it", flags = ["--copt=-DMENDED"], set = { "build.jobs" = "half" } })");
        WizardDriver driver;
        startBuild(driver, source, bazel);
        driver.waitForPage(Wizard::Result);
        QCOMPARE(driver.text("cause"), "Cause: A widget is loose.");
        QCOMPARE(driver.text("fix-and-resume"), "Define it");
        driver.screenshot("result-diagnosis");
        // As if this machine had room for eight, while the draft still leaves the number open.
        const QString stored = driver.session().build()->folders().plan();
        writeFile(stored,
                  contentOf(stored).replace(QRegularExpression(R"(\bjobs = \d+)"), "jobs = 8").toUtf8());
        driver.click("fix-and-resume");
        driver.waitForPage(Wizard::Result);
        QCOMPARE(driver.text("first-error"), "ERROR: got the flag");
        QCOMPARE(driver.session().plan().build.jobs, 4);
    }

    void refusesAFolderThatHoldsOtherFiles() {
        const Sandbox sandbox;
        const QString thesis = sandbox.write("documents/source/thesis.txt", "mine");
        const Plan plan = smallPlan(makeSmallWorkspace(sandbox));
        WizardDriver driver;
        driver.enterPlan(plan);
        driver.nextUntil(Wizard::Review);
        driver.type("build-folder", sandbox.path("documents"));
        driver.press(QWizard::CommitButton);
        QVERIFY(driver.dismissProblem().contains("holds other files"));
        QCOMPARE(driver.window().currentId(), Wizard::Review);
        QCOMPARE(contentOf(thesis), "mine");
    }

    void warnsWhenMemoryRunsShort() {
        MemoryGauges gauges;
        const auto* warning = gauges.findChild<QLabel*>("memory-warning");
        gauges.setSample({{.total = 8 * gibibyte, .available = 4 * gibibyte}});
        QVERIFY(warning->isHidden());
        QCOMPARE(gauges.findChild<QProgressBar*>("ram")->value(), 50);
        gauges.setSample({{.total = 8 * gibibyte, .available = 100 * mebibyte}});
        QVERIFY(!warning->isHidden());
        QVERIFY(warning->text().contains("no swap"));
        auto* copy = gauges.findChild<QPushButton*>("copy-swap-commands");
        copy->click();
        QVERIFY(QApplication::clipboard()->text().contains("swapon"));
        QCOMPARE(copy->text(), "Copied.");
    }
};

QTEST_MAIN(BuildingTest)
#include "building_test.moc"
