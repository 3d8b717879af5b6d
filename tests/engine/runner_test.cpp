// Builds through the real program, with a script in place of Bazel.
#include "base/files.h"
#include "net/network_settings.h"
#include "record/build_folder.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QTest>

#include <csignal>

using namespace wheelwright;

namespace {

// For tests of what comes before compiling, which need not pay for the rest.
constexpr auto endAtCompile = "exit 7";
const QString releaseArchive = "/github.com/tensorflow/tensorflow/archive/refs/tags/v2.14.1.tar.gz";

struct QuickBuild : SmallBuild {
    explicit QuickBuild(const QByteArray& beforeCompiling = {}, Variant variant = Variant::Sound)
        : SmallBuild(variant) {
        useReadyEnvironment();
        useStandInBazel(beforeCompiling);
        plan.build.memoryMb = 1024; // the recommended amount varies, and with it the compile step
    }

    // Builds, and gives the id of the step that failed, or else all that was printed.
    QString failingStep() const {
        const CommandResult result = build();
        return result.status == 1 && isBuildFolder(folders.build) ? stepId(state().failure.step)
                                                                  : result.all();
    }

    // The audit's trial imports the wheel just before the scan reads it.
    void beforeTheScan(const QString& python) const {
        const QString module = source + "/tensorflow/__init__.py";
        const QString added = "\nimport glob, os, sys\nif 'audit_' in sys.argv[0]:\n"
                              "    wheel, = glob.glob('%1/*.whl')\n    %2\n";
        writeFile(module, (contentOf(module) + added.arg(folders.candidate(), python)).toUtf8());
    }
};

void useMirror(const LoopbackServer& server) {
    NetworkSettings network;
    network.mirror.address = server.url();
    network.save();
}

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

private slots:

    void buildsFromAnArchiveAndNoticesThatItWasReplaced() {
        QuickBuild build(endAtCompile);
        build.plan.source = {SourceKind::Archive, build.sandbox.write("소스 $(x).tgz", build.tarball())};
        QCOMPARE(build.failingStep(), "compile");
        QVERIFY(QFileInfo::exists(build.folders.source() + "/.tf_configure.bazelrc"));
        VERIFY_STATUS(build.resume(), 1);
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"compile"});

        build.sandbox.write("workspace/mended", "yes");
        writeFile(build.plan.source.path, build.tarball());
        VERIFY_STATUS(build.resume(), 1);
        QVERIFY(QFileInfo::exists(build.folders.source() + "/mended"));
    }

    void clonesTheGitRefThatWasAskedFor() {
        QuickBuild build(endAtCompile);
        VERIFY_STATUS(runCommand({"sh", "-ec", R"(
            git init -q; git config user.name Test; git config user.email test@example.invalid
            git add .; git commit -qm first; git tag v2.14.1
            touch later; git add .; git commit -qm second; git branch next)"},
                                 build.source),
                      0);
        build.plan.source = {.kind = SourceKind::Git, .repository = build.source};
        QCOMPARE(build.failingStep(), "compile");
        QVERIFY(!QFileInfo::exists(build.folders.source() + "/later"));

        build.plan.source.ref = "next";
        QCOMPARE(build.failingStep(), "compile");
        QVERIFY(QFileInfo::exists(build.folders.source() + "/later"));

        build.plan.source.ref = "no-such-tag";
        QCOMPARE(build.failingStep(), "source");
        VERIFY_CONTAINS(build.state().failure.line.value_or(LogLine()).text, "no-such-tag");
    }

    void recoversFromAFailedAndADamagedDownload() {
        QuickBuild build(endAtCompile);
        LoopbackServer mirror;
        useMirror(mirror);
        build.plan.source = {};
        QCOMPARE(build.failingStep(), "source");
        VERIFY_CONTAINS(build.state().failure.reason.text(),
                        mirror.url(releaseArchive) + ": the server answered 404");

        mirror.files[releaseArchive] = "<html>Please log in to the hotel's network.</html>";
        QCOMPARE(build.failingStep(), "source");
        VERIFY_CONTAINS(build.state().failure.reason.text(), "Cannot unpack");

        mirror.files[releaseArchive] = build.tarball();
        QCOMPARE(build.failingStep(), "compile");

        mirror.requests.clear();
        build.folders.build = build.sandbox.path("second-build");
        QCOMPARE(build.failingStep(), "compile");
        QCOMPARE(mirror.requests.size(), 0);
    }

    void installsIntoTheChosenEnvironment() {
        QuickBuild build;
        const QStringList import{"-c", "import tensorflow; print(tensorflow.__file__)"};
        const QString existing = build.plan.installInto;
        const QString mine = build.sandbox.write("environment/notes.txt", "mine");
        VERIFY_STATUS(build.build(), 0);
        VERIFY_CONTAINS(runCommand(QStringList{existing + "/bin/python"} + import).all(), existing + "/lib");
        QCOMPARE(contentOf(mine), "mine");

        build.plan.installInto = build.sandbox.path("새 environment");
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(build.stepsOfLastAttempt(), (QStringList{"compile", "install"}));
        VERIFY_CONTAINS(runCommand(QStringList{build.plan.installInto + "/bin/python"} + import).all(),
                        build.plan.installInto + "/lib");
    }

    void makesADeletedWheelAgain() {
        const QuickBuild build;
        VERIFY_STATUS(build.build(), 0);
        removeFolder(build.folders.wheels());
        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt(), (QStringList{"compile", "install"}));
        QCOMPARE(sha256OfFile(build.state().wheel->path), build.state().wheel->sha256);
    }

    void failsAWheelThatComputesWrongly() {
        const QuickBuild build;
        const QString kernel = build.source + '/' + smallKernel;
        writeFile(kernel, contentOf(kernel).replace("sum +=", "sum -=").toUtf8());
        QCOMPARE(build.failingStep(), "verify");
        const Verification last = build.state().verifications.value(2);
        QCOMPARE(last.check, "matmul");
        QVERIFY(!last.passed);
        QVERIFY(!QFileInfo::exists(build.folders.report()));

        // Mending the source is of no use unless it is compiled again.
        makeSmallWorkspace(build.sandbox);
        VERIFY_STATUS(build.resume(), 0);
    }

    void recordsWhyTheScanRefusedAWheel() {
        const QuickBuild build;
        build.beforeTheScan("os.truncate(wheel, 100)");
        QCOMPARE(build.failingStep(), "audit");
        VERIFY_CONTAINS(build.state().failure.reason.text(), ".whl");
    }

    void outlivesAKilledScan() {
        const QuickBuild build;
        build.beforeTheScan("os.remove(wheel); os.mkfifo(wheel)"); // on which the scan waits
        QProcess runner;
        runner.start(WHEELWRIGHT_PROGRAM, build.buildArguments());
        qint64 scan = 0;
        QVERIFY(eventually([&] { return (scan = build.processes().key("exe")) != 0; }));
        kill(static_cast<pid_t>(scan), SIGKILL);
        QCOMPARE(resultOf(runner).status, 1);
        QCOMPARE(build.state().failure.step, StepKind::Audit);
        VERIFY_CONTAINS(build.state().failure.reason.text(), "lack of memory");

        removeFolder(build.folders.candidate());
        makeSmallWorkspace(build.sandbox);
        VERIFY_STATUS(build.resume(), 0);
    }

    void appliesTheUsersPatchUnlessItIsSwitchedOff() {
        QuickBuild build(endAtCompile);
        build.sandbox.write("workspace/greeting", "hello\n");
        build.plan.source = {SourceKind::Archive, build.sandbox.write("source.tgz", build.tarball())};
        build.sandbox.write("home/data/tf-wheelwright/patches/mine.patch",
                            "--- a/greeting\n+++ b/greeting\n@@ -1 +1 @@\n-hello\n+goodbye\n");
        build.sandbox.write("home/data/tf-wheelwright/patches/mine.toml",
                            "format = 1\n[[patch]]\nid = 'mine'\nfile = 'mine.patch'\nreason = 'Manners.'\n");
        QCOMPARE(build.failingStep(), "compile");
        QCOMPARE(contentOf(build.folders.source() + "/greeting"), "goodbye\n");

        build.plan.disabledPatches << "mine";
        QCOMPARE(build.failingStep(), "compile");
        QCOMPARE(contentOf(build.folders.source() + "/greeting"), "hello\n");
    }

    void takesTheDefaultOfAnUnknownPromptWithNoWindow() {
        const QuickBuild build(endAtCompile, Variant::UnknownPrompt);
        QCOMPARE(build.failingStep(), "compile");
        QCOMPARE(contentOf(build.source + '/' + smallAnswerFile), "blue\n");
        VERIFY_CONTAINS(contentOf(build.folders.log()), smallQuestion + " (no recipe knows this question");
    }

    void putsAnUnknownPromptToTheWindow() {
        const QuickBuild build(endAtCompile, Variant::UnknownPrompt);
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(
            eventually([&] { return !monitor.state().question.isEmpty() || monitor.state().hasEnded(); }));
        QCOMPARE(monitor.state().question, smallQuestion);
        monitor.answer("초록  $(green)");
        QVERIFY(eventually([&] { return monitor.state().hasEnded(); }));
        QCOMPARE(contentOf(build.source + '/' + smallAnswerFile), "초록  $(green)\n");
        QCOMPARE(monitor.state().question, "");
        QCOMPARE(monitor.state().failure.step, StepKind::Compile);
    }

    void refusesASecondRunnerAndOutlivesItsWindow() {
        const QuickBuild build("echo '[1,022 / 1,201] Compiling a.cc; 3s local'; exec sleep 600");
        {
            BuildMonitor closed(build.folders.build);
            build.launch(closed);
            QVERIFY(eventually([&] { return closed.state().actions || closed.state().hasEnded(); }));
        }
        const QString plan = contentOf(build.folders.plan());
        for (const CommandResult& second : {build.resume(), build.build()}) {
            VERIFY_STATUS(second, 2);
            VERIFY_CONTAINS(second.err, "already running");
        }
        BuildMonitor late(build.folders.build);
        late.launch(WHEELWRIGHT_PROGRAM, {});
        QFile journal(build.folders.journal()); // the first runner goes on writing meanwhile
        QVERIFY(journal.open(QIODevice::Append | QIODevice::Unbuffered));
        journal.write(R"({"event":"work","files":[],"idle":0})"
                      "\n");
        QVERIFY(eventually([&] { return late.state().hasEnded(); }));
        VERIFY_CONTAINS(late.state().failure.reason.text(), "already running");
        QCOMPARE(contentOf(build.folders.plan()), plan);
        QCOMPARE(glanceAtBuilds().value(0).state.status, Status::Running);

        BuildMonitor reopened(build.folders.build);
        reopened.stop(); // before it has connected
        QVERIFY(eventually([&] { return reopened.state().hasEnded(); }));
        QCOMPARE(reopened.state().status, Status::Stopped);
        QCOMPARE(reopened.state().attempts, 1);
        QCOMPARE(reopened.state().actions.value_or(ActionCount()).done, 1022);
    }

    void stopEndsADetachedToolThatIgnoresSignals() {
        const QuickBuild build(
            R"(setsid -f sh -c 'trap "" INT TERM; touch detached; exec sleep 600'; exec sleep 600)");
        QProcess runner;
        runner.start(WHEELWRIGHT_PROGRAM, build.buildArguments());
        QVERIFY(eventually(
            [&] { return QFileInfo::exists(build.source + "/detached") || build.state().hasEnded(); }));
        runner.terminate();
        VERIFY_STATUS(resultOf(runner), 1);
        QCOMPARE(build.state().status, Status::Stopped);
        QCOMPARE(build.processes().values(), QStringList());
    }

    void sparesAProcessThatHasAnOldServersNumber() {
        const QuickBuild build(endAtCompile);
        QCOMPARE(build.failingStep(), "compile");
        QProcess bystander;
        bystander.start("cat", QStringList());
        build.sandbox.write("build/bazel/server/server.pid.txt", QByteArray::number(bystander.processId()));
        VERIFY_STATUS(build.resume(), 1);
        bystander.closeWriteChannel();
        VERIFY_STATUS(resultOf(bystander), 0);
    }

    void losesNothingWhileAToolIsMissing() {
        const QuickBuild build(endAtCompile);
        QCOMPARE(build.failingStep(), "compile");
        const QString bazel = build.plan.tools.bazel;
        movePath(bazel, bazel + ".away");
        VERIFY_STATUS(build.resume(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Preflight);
        VERIFY_CONTAINS(build.state().failure.reason.text(), "There is no Bazel at " + bazel);

        movePath(bazel + ".away", bazel);
        VERIFY_STATUS(build.resume(), 1);
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"compile"});
    }

    void aBlockerRecordedInKoreanReadsInEnglish() {
        const QuickBuild build(endAtCompile);
        QCOMPARE(build.failingStep(), "compile");
        QVERIFY(QFile::remove(build.plan.tools.bazel));
        qputenv("LANGUAGE", "ko");
        const CommandResult result = build.resume();
        VERIFY_STATUS(result, 1);
        VERIFY_LACKS(result.err, "There is no Bazel");
        VERIFY_CONTAINS(build.state().failure.reason.text(), "There is no Bazel at ");
    }

    void keepsASharedEnvironmentOnlyOnceItWasFilled() {
        SmallBuild build;
        build.useStandInBazel(endAtCompile);
        build.plan.build.environment["PIP_REQUIREMENT"] = build.sandbox.path("no-such-file");
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Python);
        const QString environment =
            QDir(build.folders.tools + "/environments").entryInfoList({"tensorflow-*"}).value(0).filePath();
        const QString leftover = environment + "/half-a-package";
        QVERIFY(QFileInfo::exists(environment + "/pyvenv.cfg"));
        writeFile(leftover, {});

        build.plan.build.environment.clear();
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Compile);
        QVERIFY(!QFileInfo::exists(leftover));

        writeFile(leftover, {});
        build.folders.build = build.sandbox.path("second-build");
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Compile);
        QVERIFY(QFileInfo::exists(leftover));
    }

    void showsWhyARunnerCouldNotBegin() {
        const SmallBuild build;
        build.sandbox.write("build/journal.jsonl", "");
        build.sandbox.write("build/plan.toml", "format = 1\ntensorflow = '2.14.1'\ncolour = 'red'\n");
        BuildMonitor monitor(build.folders.build);
        monitor.launch(WHEELWRIGHT_PROGRAM, {});
        QVERIFY(eventually([&] { return monitor.state().hasEnded(); }));
        QCOMPARE(monitor.state().status, Status::Failed);
        VERIFY_CONTAINS(monitor.state().failure.reason.text(), "colour");
    }

    void givesUsersTextToBazelUnchanged() {
        const QString text = "it's \"$(touch ran)\" `touch ran` \\ {tensorflow} %1 * 한글\nsecond line";
        QuickBuild build(R"(printf '%s\0' "$NOTE" "$TF_STRAY" "$@" >given; exit 7)");
        const QString flag = "--define=note=" + text.section('\n', 0, 0);
        build.plan.build.flags << flag;
        build.plan.build.environment["NOTE"] = text;
        const auto restore = qScopeGuard([] { qunsetenv("TF_STRAY"); });
        qputenv("TF_STRAY", "left in the user's shell");
        const QString record = build.source + "/given";
        const auto given = [&] { return contentOf(record).split(QChar(QChar::Null)); };

        QCOMPARE(build.failingStep(), "compile");
        const QStringList byRunner = given();
        QCOMPARE(byRunner.mid(0, 2), (QStringList{text, ""}));
        QVERIFY(byRunner.contains(flag));

        QFile::remove(record);
        const QString script = runWheelwright({"script", build.folders.plan()}).out;
        removeFolder(build.folders.build);
        VERIFY_STATUS(
            runCommand({"bash", build.sandbox.write("build.sh", script.toUtf8()), build.folders.build}), 7);
        QCOMPARE(given(), byRunner);
        QVERIFY(!QFileInfo::exists(build.source + "/ran"));
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "runner_test.moc"
