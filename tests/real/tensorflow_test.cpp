#include "base/files.h"
#include "cpu/old_server.h"
#include "handover/library_use.h"
#include "record/build_folder.h"
#include "support/run_command.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// TensorFlow 2.14.1, as tests/real/prepare lays it out, through the real window.
class TensorFlowTest : public QObject {
    Q_OBJECT

    QJsonObject m_inputs;
    std::optional<Sandbox> m_liteHome; // The wheel and the library share its cache of compiled files.

    QString source() const { return m_inputs["source"].toString(); }

    void review(WizardDriver& driver, const QString& package, const QString& folder,
                const QString& targetCpu = {}) const {
        driver.enterPlan(
            {.tensorflow = "2.14.1",
             .package = package,
             .source = {SourceKind::Folder, source()},
             .tools = {m_inputs["bazel"].toString(), m_inputs["python"].toString(), "/usr/bin/gcc"}});
        if (!targetCpu.isEmpty()) {
            driver.click("target-paste");
            driver.as<QPlainTextEdit>("target-text")->setPlainText(targetCpu);
            driver.click("target-add");
            waitFor("the target", [&] { return !driver.session().plan().target.flags.isEmpty(); });
        }
        driver.click("show-advanced");
        driver.type("build.flags", m_inputs["flags"].toVariant().toStringList().join(' '));
        driver.nextUntil(Wizard::Review);
        removeFolder(folder);
        driver.type("build-folder", folder);
        driver.waitUntilChecked();
    }

    static const BuildState& state(WizardDriver& driver) { return driver.session().build()->state(); }

private slots:

    void initTestCase() {
        const QString paths = BUILD_FOLDER "/real/inputs/paths.json";
        QVERIFY2(QFile::exists(paths), "Run this with tests/run --real, which prepares its inputs.");
        m_inputs = QJsonDocument::fromJson(contentOf(paths).toUtf8()).object();
        qputenv("PIP_NO_INDEX", "1"); // or pip would spend a minute on retries
    }

    // The full package needs archives that only the internet has, so this one ends at the download.
    void configuresTheFullPackage() {
        const Sandbox sandbox;
        WizardDriver driver;
        review(driver, "tensorflow", sandbox.path("build"));
        const QString commands = driver.commands();
        const QString target = "tensorflow/tools/pip_package";
        QVERIFY(commands.contains("//" + target + ":build_pip_package"));
        QVERIFY(commands.contains("bazel-bin/" + target + "/build_pip_package"));
        QVERIFY(commands.contains("export TF_PYTHON_VERSION=3.11"));
        QVERIFY(contentOf(source() + '/' + target + "/BUILD").contains(R"(name = "build_pip_package")"));

        driver.press(QWizard::CommitButton);
        waitFor(
            "Bazel's verdict", [&] { return state(driver).hasEnded(); }, 2 * patienceMs);
        QCOMPARE(state(driver).step(StepKind::Configure)->status, Status::Succeeded);
        const QString written = contentOf(source() + "/.tf_configure.bazelrc");
        QVERIFY(written.contains("build:opt --copt=-march=native"));
        QVERIFY(written.contains(Folders().tools + "/environments/tensorflow-2.14.1-"));
        QCOMPARE(state(driver).failure.step, StepKind::Download);
        // Bazel took every flag, and got as far as the first repository that the offline tree lacks.
        const QString log = contentOf(sandbox.path("build/build.log"));
        QVERIFY(log.contains("Found applicable config definition build:opt"));
        QVERIFY2(log.contains(QRegularExpression("no such package '@|[Rr]epository '@")),
                 qPrintable(log.right(900)));
    }

    void buildsTheLiteWheelForAnOldServerAndRunsItAsThat() {
        m_liteHome.emplace();
        const Folders folders{BUILD_FOLDER "/real/tflite-runtime"};
        WizardDriver driver;
        const bool isX86 = QSysInfo::currentCpuArchitecture() == "x86_64";
        review(driver, "tflite-runtime", folders.build, isX86 ? oldServer : QString());
        driver.screenshot("real-review");
        driver.press(QWizard::CommitButton);

        constexpr int compileMs = 35 * 60 * 1000;
        waitFor(
            "the compilers", [&] { return state(driver).hasEnded() || state(driver).shareDone > 0.5; },
            compileMs);
        driver.screenshot("real-build");
        VERIFY_CONTAINS(driver.window().windowTitle(), " left");
        VERIFY_CONTAINS(driver.text("reassurance"), "safe to walk away");
        driver.waitForPage(Wizard::Result, compileMs);
        driver.screenshot("real-result");
        QVERIFY2(
            state(driver).status == Status::Succeeded,
            qPrintable(state(driver).failure.reason.text() + '\n' + contentOf(folders.log()).right(3000)));

        QVERIFY(state(driver).canBeLeftAlone());
        QVERIFY(state(driver).shareDone > 0.99 && state(driver).pace.size() > 10);
        QVERIFY(driver.text("verified-model").contains("2.0 -> 6.0"));
        QVERIFY(state(driver).hasVerdict(Verdict::Fits));
        QVERIFY(driver.find("evidence-computed"));
        const QString emulated =
            "qemu-x86_64 -cpu kvm64 \"$0\"/venv/bin/python \"$0\"/scripts/verify_tflite.py \"$1\"";
        if (isX86) // apart from the audit, on qemu's own CPU with no SSSE3 or SSE4
            VERIFY_CONTAINS(runCommand({"bash", "-c", emulated, folders.build,
                                        source() + "/tensorflow/lite/testdata/add.bin"})
                                .all(),
                            "2.0 -> 6.0");
        const QString wheel = driver.text("wheel-name");
        QVERIFY(wheel.startsWith(isX86 ? "tflite_runtime-2.14.1+sse3.h" : "tflite_runtime-2.14.1-"));
        VERIFY_CONTAINS(wheel, "-cp311-cp311-linux_");
        QCOMPARE(driver.text("checksum"), sha256OfFile(folders.wheels() + '/' + wheel));
        qInfo() << "The wheel is" << folders.wheels() + '/' + wheel << "after"
                << state(driver).elapsed() / 1000 << "s";
    }

    void buildsTheLiteLibraryFromTheWheelsObjects() {
        if (!m_liteHome)
            QSKIP("This test follows the one that builds the wheel, and uses its compiled files.");
        const Folders folders{BUILD_FOLDER "/real/tflite-c"};
        removeFolder(folders.build);
        const QString plan = contentOf(BUILD_FOLDER "/real/tflite-runtime/plan.toml")
                                 .replace(R"(package = "tflite-runtime")", R"(package = "tflite-c")");
        QProcess build;
        build.start(WHEELWRIGHT_PROGRAM,
                    {"build", m_liteHome->write("plan.toml", plan.toUtf8()), "--folder", folders.build});
        QVERIFY(build.waitForFinished(20 * 60 * 1000));
        QVERIFY2(build.exitCode() == 0,
                 build.readAllStandardOutput().right(3000) + build.readAllStandardError());
        const BuildState built = readBuild(folders.build).value_or(BuildSummary()).state;
        const AuditReport audit = built.audit.value_or(AuditReport());
        QCOMPARE(audit.verdict, Verdict::Fits);
        QVERIFY(audit.wasRun());
        VERIFY_CONTAINS(contentOf(folders.log()), " disk cache hit");

        const Artifact library = built.wheel.value_or(Artifact());
        const CommandResult used = followUsage(library, m_liteHome->path("user"));
        VERIFY_STATUS(used, 0);
        QCOMPARE(used.out.count("2.0 -> 6.0"), 2);
        // Both programs also run a model that TensorFlow's authors have made.
        const QString example = m_liteHome->path("user/" + stemOf(library) + "/share/tflite-c/example");
        for (const char* program : {"/example", "/build/example"})
            VERIFY_CONTAINS(
                runCommand({example + program, source() + "/tensorflow/lite/testdata/add.bin"}).out,
                "2.0 -> 6.0");
    }
};

QTEST_MAIN(TensorFlowTest)
#include "tensorflow_test.moc"
