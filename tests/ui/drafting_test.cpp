#include "base/settings.h"
#include "net/network_settings.h"
#include "plan/plan_file.h"
#include "support/loopback_server.h"
#include "support/small_build.h"
#include "support/text_checks.h"
#include "ui/driver/wizard_driver.h"
#include "ui/widgets/basics.h"

#include <QtWidgets>

using namespace wheelwright;

// The pages before the build.
class DraftingTest : public QObject {
    Q_OBJECT

    static void configure(WizardDriver& driver, const QString& version) {
        driver.click("new-build");
        driver.nextUntil(Wizard::Version);
        driver.type("version", version);
        driver.nextUntil(Wizard::Configure);
    }

private slots:

    void pressingNextReachesABuildableReview() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.screenshot("start-empty");
        driver.nextUntil(Wizard::MachineDetails);
        SOON_VERIFY(driver.canPress(QWizard::NextButton));
        QVERIFY(driver.text("machine-compilers").contains("/usr/bin/gcc"));
        QVERIFY(driver.text("machine-pythons").contains("/usr/bin/python3"));
        driver.screenshot("machine");

        driver.nextUntil(Wizard::Version);
        auto* releases = driver.as<QTreeWidget>("releases");
        SOON_COMPARE(releases->topLevelItemCount(), driver.session().catalog()->releases.size());
        QCOMPARE(releases->selectedItems().first()->text(0), driver.text("version"));
        QCOMPARE(driver.text("recommendation"), "Recommended: TensorFlow " + driver.text("version"));
        driver.screenshot("version");

        driver.nextUntil(Wizard::Configure);
        driver.screenshot("configure");
        driver.nextUntil(Wizard::Review);
        QVERIFY2(driver.canPress(QWizard::CommitButton),
                 qPrintable(driver.session().preflight().findings.value(0).message.text()));
        QVERIFY(!driver.find("commands"));
        VERIFY_CONTAINS(driver.text("summary-time"), "should take");
        QVERIFY(driver.commands().contains("bazel build"));
        driver.screenshot("review");
    }

    void probesFillInWhileOneHangs() {
        const Sandbox sandbox;
        const QString gate = sandbox.path("gate");
        sandbox.writeProgram("bin/nvidia-smi", "while [ ! -e " + gate.toUtf8() + " ]; do sleep 0.1; done");
        qputenv("PATH", sandbox.path("bin").toUtf8() + ":/usr/bin:/bin");
        WizardDriver driver(LocalHost({}, QProcessEnvironment::systemEnvironment(), std::chrono::minutes(3)));
        driver.nextUntil(Wizard::MachineDetails);
        SOON_VERIFY(driver.text("machine-compilers").contains("GCC"));
        QCOMPARE(driver.text("machine-graphics"), "Looking…");
        sandbox.write("gate", {});
        SOON_COMPARE(driver.text("machine-graphics"), "None found");
    }

    void versionPageRefusesInvalidChoices() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.nextUntil(Wizard::Version);
        driver.type("version", "latest");
        QVERIFY(driver.text("version-problem").contains("“latest” is not a TensorFlow version"));
        QVERIFY(!driver.canPress(QWizard::NextButton));

        driver.type("version", "1.15");
        driver.choose("package", "tflite-runtime");
        QVERIFY(driver.text("version-problem").contains("has no tflite-runtime package"));
        driver.type("version", "2.14");
        QVERIFY(driver.canPress(QWizard::NextButton));

        driver.choose("source", "folder");
        driver.type("source-path", sandbox.path("home"));
        SOON_VERIFY(driver.text("version-problem").contains("has no configure script"));
        QVERIFY(!driver.canPress(QWizard::NextButton));
    }

    void aPythonFilterChoosesTheReleaseAndThePython() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.nextUntil(Wizard::Version);
        driver.type("version", "2.21");
        driver.choose("python-filter", "3.7");
        SOON_COMPARE(driver.text("version"), "2.11.1");
        QCOMPARE(driver.session().plan().tools.python, "3.7");
        QVERIFY(driver.as<QTreeWidget>("releases")->topLevelItem(0)->isHidden());
        driver.type("version", "2.9");
        driver.choose("python-filter", "Any");
        SOON_VERIFY(!driver.as<QTreeWidget>("releases")->topLevelItem(0)->isHidden());
        QCOMPARE(driver.session().plan().tensorflow, "2.9.3");
        driver.click("accept-recommendation");
        VERIFY_CONTAINS(driver.text("recommendation"), driver.session().plan().tensorflow);
    }

    void theMainChoicesComeFirst() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "1.15");
        const auto top = [&](const QString& name) { return driver.widget(name)->mapToGlobal(QPoint()).y(); };
        QVERIFY(top("TF_NEED_CUDA") < top("lean") && top("lean") < top("tools.compiler"));
        QVERIFY(!driver.find("name-TF_NEED_CUDA"));
        QVERIFY(driver.as<QComboBox>("tools.python")
                    ->findText("[not for this release] Python 3", Qt::MatchStartsWith) > 0);

        driver.click("lean");
        QCOMPARE(driver.session().plan().options["noaws"], "1");
        VERIFY_CONTAINS(driver.text("help-noaws"), "Compiling this feature here takes");
        driver.screenshot("configure-lean");
        driver.click("nogcp");
        QVERIFY(!driver.as<QCheckBox>("lean")->isChecked());

        const QString patch = sandbox.write("mine.patch", {});
        driver.clickAndPickFile("add-patch", patch);
        QCOMPARE(driver.session().plan().patchFiles, QStringList{patch});
        driver.click("remove-patch");
        QVERIFY(driver.session().plan().patchFiles.isEmpty());

        driver.choose("tools.python", "Python 3.6");
        QCOMPARE(driver.session().plan().tools.python, "3.6");
        driver.click("show-advanced");
        QCOMPARE(driver.text("name-TF_NEED_CUDA"), "TF_NEED_CUDA");
        driver.type("target.gpus", "8.6, 7.5");
        QCOMPARE(driver.session().plan().target.gpus, (QStringList{"8.6", "7.5"}));
        for (const Guide::FieldHint& hint : driver.session().guide()->fields)
            QVERIFY2(driver.window().findChild<QWidget*>("field-" + hint.id), qPrintable(hint.id));
    }

    void searchFindsValuesAndEverydayWords() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "2.14");
        const auto finds = [&](const QString& words, const QString& field) {
            driver.type("search", words);
            return driver.find(field) && !driver.find("install.environment");
        };
        QVERIFY(finds("avx", "target.cpu"));
        QVERIFY(finds("march=native", "CC_OPT_FLAGS"));
        QVERIFY(finds("memory out of", "build.jobs"));
        for (const auto& [language, words] :
             {std::pair{"ko", "오프라인"}, {"ja", "オフライン"}, {"pl", "zapora"}}) {
            Settings{language}.save();
            driver.window().applySettings();
            QVERIFY2(finds(words, "build.distdir") && finds("OFFLINE", "build.distdir"), language);
        }
        QVERIFY(finds("watki", "build.jobs")); // typed without its accent
    }

    void reviewSaysWhenASiteCannotBeReached() {
        const Sandbox sandbox;
        cutOffFromDesktopAndNetwork(sandbox);
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        connect(&mute, &QTcpServer::newConnection, this, [&] { mute.nextPendingConnection()->abort(); });
        const QString authority = "127.0.0.1:" + QString::number(mute.serverPort());
        NetworkSettings{.mirror = {"mirror", QUrl("http://" + authority)}}.save();
        WizardDriver driver;
        configure(driver, "2.14");
        QVERIFY(driver.sitesAsked().isEmpty());
        driver.nextUntil(Wizard::Review);
        VERIFY_CONTAINS(driver.text("unreachable-sites"), authority + " cannot be reached");
        VERIFY_CONTAINS(driver.text("verdict"), "warning");
        driver.screenshot("review-unreachable");

        const LoopbackServer mirror; // a 404 still shows that the site can be reached
        NetworkSettings{.mirror = {"mirror", mirror.url()}}.save();
        driver.click("check-again");
        SOON_COMPARE(mirror.requests.size(), 1);
        QTest::qWait(100);
        QVERIFY(!driver.find("unreachable-sites"));
    }

    void anOpenedPlanContactsNoSiteUntilTheUserAllowsIt() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.clickAndPickFile("open-plan",
                                sandbox.write("plan.toml", "format = 1\ntensorflow = \"2.14\"\n"));
        driver.widget("ask-sites");
        QVERIFY(driver.sitesAsked().isEmpty());
        driver.click("ask-sites");
        QVERIFY(!driver.sitesAsked().isEmpty());
    }

    void anAddressInAFindingIsALinkAndTheRestStaysText() {
        const std::unique_ptr<QLabel> label(makeLinkedLabel("<b>Read</b> https://licence.invalid/a?b&c."));
        QCOMPARE(label->text(), "&lt;b&gt;Read&lt;/b&gt; <a href=\"https://licence.invalid/a?b&amp;c\">"
                                "https://licence.invalid/a?b&amp;c</a>.");
        QVERIFY(label->openExternalLinks());
    }

    void fieldsFollowTheReleaseAndEachOther() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "1.15");
        if (driver.as<QCheckBox>("TF_NEED_CUDA")->isChecked())
            driver.click("TF_NEED_CUDA");
        QVERIFY(!driver.find("TF_CUDA_COMPUTE_CAPABILITIES"));
        driver.click("TF_NEED_CUDA");
        QVERIFY(driver.find("TF_CUDA_COMPUTE_CAPABILITIES"));
        QVERIFY(!driver.find("HERMETIC_CUDA_COMPUTE_CAPABILITIES"));

        driver.type("TF_CUDA_COMPUTE_CAPABILITIES", "6.1,fast");
        QVERIFY(driver.text("problem-TF_CUDA_COMPUTE_CAPABILITIES").contains("6.1,7.5"));
        QVERIFY(!driver.canPress(QWizard::NextButton));
        QCOMPARE(driver.text("hold-up"), "Correct “Compute capabilities” to continue.");
        driver.screenshot("configure-cuda");
        driver.type("TF_CUDA_COMPUTE_CAPABILITIES", "6.1, 7.0");
        QVERIFY(!driver.find("problem-TF_CUDA_COMPUTE_CAPABILITIES"));

        driver.press(QWizard::BackButton);
        driver.type("version", "2.21");
        driver.nextUntil(Wizard::Configure);
        QVERIFY(!driver.find("TF_CUDA_COMPUTE_CAPABILITIES"));
        QVERIFY(driver.find("HERMETIC_CUDA_COMPUTE_CAPABILITIES"));
    }

    void flagsAreTriedOnTheCompilerAsTyped() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "2.14");
        driver.choose("tools.compiler", "in /usr/bin/gcc");
        driver.type("CC_OPT_FLAGS", "-march=no-such-cpu");
        QVERIFY(driver.text("problem-CC_OPT_FLAGS").contains("no-such-cpu"));
        driver.click("reset-CC_OPT_FLAGS");
        SOON_VERIFY(!driver.find("problem-CC_OPT_FLAGS"));
        QVERIFY(driver.session().plan().configure.isEmpty());
    }

    void backLosesNoAnswer() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.nextUntil(Wizard::Version);
        driver.type("version", "2.14.0");
        driver.choose("source", "git");
        driver.type("source-ref", "r2.14");
        driver.nextUntil(Wizard::Configure);
        driver.type("CC_OPT_FLAGS", "-O2 -g0");
        driver.click("show-advanced");
        driver.type("build.flags", R"(--copt=-DA "--copt=-DB C")");
        driver.type("build.environment", "GREETING=안녕");
        driver.nextUntil(Wizard::Review);
        const Plan entered = driver.session().plan();
        QCOMPARE(entered.build.flags, (QStringList{"--copt=-DA", "--copt=-DB C"}));
        QCOMPARE(entered.build.environment["GREETING"], "안녕");

        while (driver.window().currentId() > Wizard::Start)
            driver.press(QWizard::BackButton);
        driver.nextUntil(Wizard::Version);
        QCOMPARE(driver.text("version"), "2.14.0");
        QCOMPARE(driver.text("source-ref"), "r2.14");
        driver.nextUntil(Wizard::Configure);
        QCOMPARE(driver.text("CC_OPT_FLAGS"), "-O2 -g0");
        QVERIFY(driver.session().plan() == entered);
    }

    void searchChangesAndReset() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "1.7");
        QVERIFY(!driver.find("TF_NEED_JEMALLOC"));
        driver.type("search", "jemalloc");
        QVERIFY(!driver.find("CC_OPT_FLAGS"));
        driver.click("TF_NEED_JEMALLOC");
        QVERIFY(driver.session().plan().configure.contains("TF_NEED_JEMALLOC"));

        driver.type("search", {});
        driver.click("show-changes");
        QVERIFY(driver.find("TF_NEED_JEMALLOC"));
        QVERIFY(!driver.find("CC_OPT_FLAGS"));
        driver.answerNextDialog("Reset all");
        driver.click("reset-all");
        QVERIFY(driver.session().plan().configure.isEmpty());
        QCOMPARE(driver.text("no-fields"), "You have not changed any settings.");
    }

    void aBlockerDisablesBuildUntilFixedOrOverridden() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "2.14");
        driver.clickAndPickFile("tools.bazel-browse", sandbox.writeProgram("bazel", "echo bazel 0.26.1"));
        driver.nextUntil(Wizard::Review);
        QCOMPARE(driver.text("verdict"), "Fix 1 problem before building.");
        QVERIFY(!driver.canPress(QWizard::CommitButton));
        driver.screenshot("review-blocker");

        driver.click("override-bazel-version");
        SOON_VERIFY(driver.canPress(QWizard::CommitButton));
        driver.click("fix-bazel-version");
        SOON_VERIFY(!driver.find("finding-bazel-version"));
        QVERIFY(driver.commands().contains("bazelbuild/bazel/releases"));
    }

    void findingsRefreshWhenTheUserFixesSomething() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "2.14");
        driver.click("show-advanced");
        driver.type("build.distdir", sandbox.path("archives"));
        driver.nextUntil(Wizard::Review);
        SOON_VERIFY(driver.find("finding-distdir-missing"));
        sandbox.write("archives/.keep", {});
        SOON_VERIFY(driver.canPress(QWizard::CommitButton));
    }

    void aPatchIsShownAndCanBeSwitchedOff() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "1.15");
        driver.nextUntil(Wizard::Review);
        driver.as<QTabWidget>("review-tabs")->setCurrentIndex(2);
        auto* patches = driver.as<QListWidget>("patches");
        patches->setCurrentItem(patches->findItems("numpy-bfloat16", Qt::MatchExactly).first());
        QVERIFY(driver.text("patch-diff").contains("bfloat16.cc"));
        driver.screenshot("review-patches");

        QTest::keyClick(patches, Qt::Key_Space);
        driver.waitUntilChecked();
        QVERIFY(!driver.commands().contains("numpy-bfloat16"));
    }

    void savesThePlanAndTheScript() {
        const Sandbox sandbox;
        WizardDriver driver;
        configure(driver, "2.14");
        driver.type("CC_OPT_FLAGS", "-O2");
        driver.nextUntil(Wizard::Review);
        driver.clickAndPickFile("save-plan", sandbox.path("plan.toml"));
        const Plan saved = loadPlan(sandbox.path("plan.toml"), *driver.session().catalog());
        QCOMPARE(saved.configure.value("CC_OPT_FLAGS"), "-O2");
        QVERIFY(saved.options.contains("monolithic")); // a preset, which is pinned
        VERIFY_LACKS(contentOf(sandbox.path("plan.toml")), "/");
        driver.clickAndPickFile("export-script", sandbox.path("build.sh"));
        QVERIFY(contentOf(sandbox.path("build.sh")).contains("export CC_OPT_FLAGS=-O2\n"));
    }

    void openingAPlanRunsNothingUnasked() {
        const Sandbox sandbox;
        const QString bazel = sandbox.writeProgram("their-bazel", "touch " + sandbox.path("ran").toUtf8() +
                                                                      "; echo bazel 6.1.0");
        const QString plan = sandbox.write(
            "plan.toml", "format = 1\ntensorflow = \"2.14\"\n[tools]\nbazel = \"" + bazel.toUtf8() + "\"\n");
        WizardDriver driver;
        driver.answerNextDialog("Cancel");
        driver.clickAndPickFile("open-plan", plan);
        driver.nextUntil(Wizard::Configure);
        QVERIFY(!QFile::exists(sandbox.path("ran")));

        driver.window().restart();
        driver.answerNextDialog("Check the plan");
        driver.clickAndPickFile("open-plan", plan);
        QCOMPARE(driver.window().currentId(), Wizard::Review);
        driver.waitUntilChecked();
        QVERIFY(QFile::exists(sandbox.path("ran")));
        QVERIFY(driver.commands().contains(bazel));
    }

    void aMalformedPlanIsExplained() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.clickAndPickFile(
            "open-plan", sandbox.write("plan.toml", "format = 1\ntensorflow = \"2.14\"\n\"<b>\" = 1\n"));
        QVERIFY(driver.dismissProblem().contains("line 3: unknown key “<b>”"));
        QCOMPARE(driver.window().currentId(), Wizard::Start);
    }
};

QTEST_MAIN(DraftingTest)
#include "drafting_test.moc"
