#include "base/files.h"
#include "cpu/old_server.h"
#include "support/fake_machine.h"
#include "support/loopback_server.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// Each choice of the Start page, walked to its plan.
class GoalsTest : public QObject {
    Q_OBJECT

    class ClickCounter : public QObject {
    public:
        ClickCounter() { qApp->installEventFilter(this); }

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            // A press that a widget passes on to its parent is not spontaneous there.
            if (event->type() == QEvent::MouseButtonPress && event->spontaneous())
                ++clicks;
            return false;
        }

        int clicks = 0;
    };

    static void addRecipe(const Sandbox& sandbox, const QByteArray& text) {
        sandbox.write("home/data/tf-wheelwright/recipes/the-test.toml", "format = 1\n" + text);
    }

    static void waitForProbes(WizardDriver& driver) {
        waitFor("the probes", [&] { return !driver.session().isDetecting(); });
    }

private slots:

    void init() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The machines described are x86-64 ones.");
    }

    void aCrashOnAnotherMachineIsCuredInEightClicks() {
        const SmallBuild build;
        LoopbackServer site;
        site.files["/source.tar.gz"] = build.tarball();
        // The small workspace is served as the newest release that can be built.
        addRecipe(build.sandbox,
                  QString(R"(
release = [{ id = "2.14", like = "2.14", bazel = "%1", bazel_accepts = "%1..%1", compiler = "gcc", gcc = "9..99", disk_gb = 1, memory_gb = 1 }]
download = [{ id = "source", tool = "source", url = "%2" }]
check = [{ id = "newer", when = { tensorflow = ">2.14" }, severity = "blocker", message = "-", remedy = "-" }]
)")
                      .arg(contentOf(build.source + "/.bazelversion").trimmed(), site.url("/source.tar.gz"))
                      .toUtf8());
        WizardDriver driver;
        ClickCounter counter;
        driver.click("goal-other-machine");
        waitForProbes(driver);
        QVERIFY(!driver.canPress(QWizard::NextButton));
        driver.click("copy-target-command");
        driver.click("target-answer");
        driver.paste("target-answer", oldServer);
        VERIFY_CONTAINS(driver.text("target-verdict"), "no AVX");
        driver.screenshot("machine-target");
        driver.nextUntil(Wizard::Review);
        QCOMPARE(driver.text("summary-package"), "tensorflow 2.14.1");
        QCOMPARE(driver.text("summary-cpu"), "Another machine (SSE3)");
        driver.press(QWizard::CommitButton);
        driver.waitForPage(Wizard::Result);

        const BuildState& state = driver.session().build()->state();
        QVERIFY2(state.status == Status::Succeeded, qPrintable(state.failure.reason.text()));
        QVERIFY(!state.verifications.isEmpty());
        QVERIFY(state.hasVerdict(Verdict::Fits));
        QVERIFY2(counter.clicks > 0 && counter.clicks <= 8, qPrintable(QString::number(counter.clicks)));

        driver.click("step-start");
        const auto* builds = driver.as<QTreeWidget>("builds");
        SOON_COMPARE(builds->topLevelItemCount(), 1);
        QVERIFY(builds->topLevelItem(0)->text(2).contains(
            QRegularExpression(R"(^Python 3\.\d+ · Another machine \(SSE3\)$)")));
    }

    void whatTheOfferedCommandPrintsIsUnderstood() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.click("goal-other-machine");
        waitForProbes(driver);
        driver.paste("target-answer", "Features : fp asimd");
        VERIFY_CONTAINS(driver.text("target-problem"), "does not cross-compile");
        QVERIFY(!driver.canPress(QWizard::NextButton));

        driver.click("copy-target-command");
        const QString command = QApplication::clipboard()->text();
        driver.paste("target-answer", "me@server:~$ " + command + "\r\n" +
                                          runCommand({"bash", "-c", "exec 2>&1; " + command}).out);
        QCOMPARE(driver.text("target-glibc"), driver.session().detected().system.glibc);
        VERIFY_CONTAINS(driver.text("target-python"), "3.");
        const Plan::Target described = driver.session().plan().target;
        QVERIFY(described.flags.contains("sse2"));

        driver.click("target-here");
        QVERIFY(driver.session().plan().target == Plan::Target());
        QVERIFY(driver.canPress(QWizard::NextButton));
        driver.window().applySettings();
        driver.click("target-another");
        SOON_VERIFY(driver.session().plan().target == described);
    }

    void useMyGpuLeadsToTheReleasesThatCan() {
        FakeMachine machine;
        machine.distribution("apt", "2.35", "2.38");
        machine.compiler("/usr/bin/gcc", "11.4.0");
        machine.nvidiaDriver("520.61.05", "11.8", {"8119, GeForce GTX 1070"}, {"6.1"});
        machine.toolkit("/usr/local/cuda-11.8", "11.8");
        machine.cudnn("/usr/local/cuda-11.8/include/cudnn_version.h", "/usr/local/cuda-11.8/lib64", "8.6.0");
        WizardDriver driver(machine.host());
        waitForProbes(driver);
        driver.click("goal-gpu");
        QCOMPARE(driver.window().currentId(), Wizard::Version);
        QVERIFY(driver.as<QCheckBox>("gpu-filter")->isChecked());
        auto* releases = driver.as<QTreeWidget>("releases");
        QVERIFY(releases->topLevelItem(0)->isHidden()); // its CUDA needs a newer driver
        QCOMPARE(releases->selectedItems().first()->text(2), "Yes");
        driver.screenshot("version-gpu");
        driver.click("gpu-filter");
        QVERIFY(!releases->topLevelItem(0)->isHidden());
        driver.click("gpu-filter");
        driver.nextUntil(Wizard::Review);
        QCOMPARE(driver.text("summary-gpu"), "CUDA 11.8, compute capability 6.1");
    }

    void useMyGpuSaysWhenThereIsNone() {
        const FakeMachine machine;
        WizardDriver driver(machine.host());
        driver.click("goal-gpu");
        QCOMPARE(driver.window().currentId(), Wizard::MachineDetails);
        SOON_VERIFY(driver.text("machine-advice").contains("No NVIDIA GPU"));
        driver.click("step-start");
        driver.click("new-build");
        QVERIFY(driver.session().plan().configure.isEmpty());
    }

    void fastestIsForThisProcessor() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.click("goal-other-machine");
        driver.paste("target-answer", oldServer);
        driver.nextUntil(Wizard::Configure);
        driver.click("step-start");
        driver.click("goal-fastest");
        QCOMPARE(driver.window().currentId(), Wizard::Version);
        driver.nextUntil(Wizard::Review);
        VERIFY_CONTAINS(driver.text("summary-cpu"), "This computer");
        QCOMPARE(driver.session().preflight().setup.fact("CC_OPT_FLAGS"), "-march=native");
    }

    void aLibraryIsChosenAmongThreeWithNoQuestionOfPython() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.screenshot("start-library");
        driver.click("goal-library");
        QCOMPARE(driver.session().plan().package, "libtensorflow");
        driver.choose("package", "Lite's C library");
        QCOMPARE(driver.session().plan().package, "tflite-c");
        driver.choose("package", "C++ library");
        SOON_VERIFY(driver.canPress(QWizard::NextButton));
        QVERIFY(!driver.find("python-filter"));
        driver.screenshot("library-version");
        driver.nextUntil(Wizard::Configure);
        driver.waitUntilChecked();
        for (const char* name : {"tools.python", "tools.bazel_python", "install.environment"})
            QVERIFY2(!driver.find(name), name);
        driver.screenshot("library-configure");
        driver.click("show-advanced");
        QVERIFY(driver.find("tools.bazel_python") && !driver.find("target.python"));
        driver.nextUntil(Wizard::Review);
        driver.waitUntilChecked();
        driver.screenshot("library-review");
        QVERIFY(driver.text("summary-package").startsWith("libtensorflow-cc 2."));
        QVERIFY(!driver.find("summary-python"));
        VERIFY_CONTAINS(driver.commands(), "//tensorflow:libtensorflow_cc.so");
        QVERIFY(!driver.commands().contains("install_wheel.py"));
    }

    void aPastedErrorLeadsToTheBuildThatCuresIt() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.click("goal-failed");
        driver.paste("error-text", "$ python -c 'import tensorflow'\r\nIllegal instruction (core dumped)");
        QCOMPARE(driver.text("error-build"), "Build for that machine");
        VERIFY_CONTAINS(driver.text("error-cause"), "instructions");
        keepScreenshot(*driver.widget("error-text"), "start-error");
        driver.click("error-build");
        driver.paste("target-answer", oldServer);
        driver.nextUntil(Wizard::Review);
        QCOMPARE(driver.text("summary-cpu"), "Another machine (SSE3)");
    }

    void anOpenedLogIsExplained() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.click("goal-failed");
        driver.clickAndPickFile(
            "error-open", sandbox.write("run.log", "RuntimeError: no kernel image is available for execution "
                                                   "on the device\n"));
        QCOMPARE(driver.text("error-build"), "Build for my GPU");
        driver.click("error-review");
        QVERIFY(driver.widget("opened-log")->window() != &driver.window());
    }
};

QTEST_MAIN(GoalsTest)
#include "goals_test.moc"
