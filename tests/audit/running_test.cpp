#include "audit/audit_text.h"
#include "audit/auditing.h"
#include "audit/recheck.h"
#include "audit/scripts.h"
#include "base/locations.h"

#include <future>

using namespace wheelwright;

// What the audit learns by running a wheel, here or under the real qemu.
class RunningTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The libraries are written in x86-64 assembly.");
    }

    void theCommandNamesTheFunctionThatCrashes() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(sse41Start);
        const QStringList audit{"audit", maker.pack(), "--python", systemPython};
        const QStringList old{"--cpuinfo", sandbox.write("old", oldServerFlags)};
        const QStringList newer{"--cpuinfo",
                                sandbox.write("new", oldServerFlags.trimmed() + " ssse3 sse4_1")};

        const CommandResult crashed = runWheelwright(audit + old + newer + QStringList{"--json"});
        VERIFY_STATUS(crashed, 1);
        const QJsonDocument json = QJsonDocument::fromJson(crashed.out.toUtf8());
        QCOMPARE(json["verdict"].toString(), "crashes");
        QCOMPARE(json["grounds"][0]["message"].toString(),
                 "It died of an illegal instruction, pmovsxdq (SSE4.1), in libkernels.so: start.");
        QCOMPARE(json["libraries"][0]["groups"][0]["functions"][0]["name"].toString(), "start");

        const CommandResult fitted = runWheelwright(audit + newer);
        VERIFY_STATUS(fitted, 0);
        VERIFY_CONTAINS(fitted.out, "weaker proof");

        const CommandResult read = runWheelwright(audit + old + QStringList{"--scan-only"});
        VERIFY_STATUS(read, 1);
        VERIFY_CONTAINS(read.out, "start [SSE4.1]");
        VERIFY_CONTAINS(read.out, "It has not been run");
        VERIFY_STATUS(runWheelwright(audit + QStringList{"--python", "/bin/false"}), 2);
        QVERIFY(QDir(cacheFolder()).entryList({"trial-*"}).isEmpty());
    }

    void judgesARun_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("cpu");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& source, const QString& expected,
                            const QString& cpu = "nocona") {
            QTest::newRow(name) << source << cpu << expected;
        };
        row("a fault that is not reached", idleStart + function("later", "vzeroupper"),
            "suspect: beyond-target imported");
        row("a family that does not ask",
            function("_ZN3ruy3AvxEv", "vzeroupper") + "void start(void) { _ZN3ruy3AvxEv(); }",
            "crashes: illegal-instruction dispatch within-target");
        row("while loading", "__attribute__((constructor))" + sse41Start,
            "crashes: illegal-instruction beyond-target");
        row("an abort", "#include <stdlib.h>\nvoid start(void) { abort(); }", "crashes: died within-target");
        row("an undefined symbol", "void gone(void); void start(void) { gone(); }",
            "crashes: died within-target");
        row("killed from outside", "#include <signal.h>\nvoid start(void) { raise(SIGKILL); }",
            "suspect: unfinished within-target");
        row("a set that qemu lacks", function("start", "vfmaddps %xmm0, %xmm1, %xmm2, %xmm3"),
            "fits: within-target beyond-emulator", "bdver1");
    }

    void judgesARun() {
        QFETCH(QByteArray, source);
        QFETCH(QString, cpu);
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(source);
        QTEST(summary(tried(maker.pack(), named(cpu))), "expected");
    }

    void aCrashInAnotherPackageIsNotTheWheels() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        const QString foreign = sandbox.write("numpy/core/_multiarray.so", "");
        maker.compile(sse41Start, {}, foreign);
        maker.add("probe/__init__.py", "import ctypes\nctypes.CDLL('" + foreign.toUtf8() + "').start()\n");
        const Audit audit = tried(maker.pack());
        QCOMPARE(summary(audit), "suspect: failed-elsewhere within-target");
        VERIFY_CONTAINS(audit.evidence.first().text.text(), "NumPy");

        maker.add("probe/__init__.py", "import not_installed\n");
        QCOMPARE(summary(tried(maker.pack())), "fits: within-target missing-dependency");
    }

    void theWheelIsNotGivenOurPasswords() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        maker.add("probe/__init__.py",
                  "import os\nassert 'TF_WHEELWRIGHT_PROXY_PASSWORD' not in os.environ\n");
        qputenv("TF_WHEELWRIGHT_PROXY_PASSWORD", "made-up");
        const Audit audit = tried(maker.pack(), thisCpu());
        qunsetenv("TF_WHEELWRIGHT_PROXY_PASSWORD");
        QCOMPARE(summary(audit), "fits: within-target imported");
    }

    void importsExtensionsThatThePackageDoesNot() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        maker.compile(function("PyInit_fast", "vzeroupper"), {},
                      maker.add("probe-1.0.data/platlib/probe/inner/fast.so", ""));
        VERIFY_CONTAINS(tried(maker.pack()).evidence.first().text.text(), "fast.so: PyInit_fast");
    }

    void makesTensorFlowCompute() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        const QString source = TESTS_FOLDER "/workspace/tensorflow/";
        maker.add("tensorflow/__init__.py", contentOf(source + "__init__.py").toUtf8());
        QByteArray kernel = contentOf(source + "core/kernels/matmul.cc").remove("extern \"C\"").toUtf8();
        maker.compile(kernel, {"-O3"});
        QCOMPARE(summary(tried(maker.pack(), named("nehalem"))), "fits: within-target computed");
        maker.compile(kernel.replace("sum +=", "sum -="));
        QCOMPARE(summary(tried(maker.pack(), thisCpu())), "crashes: wrong-answer within-target");
    }

    void saysWhyItWasNotRun() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(sse41Start);
        QCOMPARE(summary(tried(maker.pack("cp31-cp31m-linux_x86_64"))), "suspect: beyond-target no-python");
        const WheelScan scan = scanned(maker.pack());
        const QByteArray path = qgetenv("PATH");
        QFile::link(QStandardPaths::findExecutable("uname"), sandbox.path("uname"));
        qputenv("PATH", sandbox.path().toUtf8());
        const Trial trial = tryWheel(scan, systemPython, WorkProgress());
        qputenv("PATH", path);
        QCOMPARE(summary(judge(scan, trial)), "suspect: beyond-target no-emulator");
    }

    void stopEndsTheRun() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        const QString pidFile = sandbox.path("pid");
        maker.add("probe/__init__.py", "import os, time\nopen('" + pidFile.toUtf8() +
                                           "', 'w').write(str(os.getpid()))\ntime.sleep(600)\n");
        const WheelScan scan = scanned(maker.pack());
        WorkProgress progress;
        auto run = std::async(std::launch::async, [&] { return tryWheel(scan, systemPython, progress); });
        const bool started = eventually([&] { return QFileInfo(pidFile).size() > 0; });
        progress.cancelled = true;
        QVERIFY(started);
        QVERIFY_THROWS_EXCEPTION(Cancelled, run.get());
        QVERIFY(!QFileInfo::exists("/proc/" + contentOf(pidFile)));
        QVERIFY_THROWS_EXCEPTION(Cancelled, scanWheel(scan.wheel.path, scan.target, progress));
    }

    void readsEachReleasesWarningOfUnusedInstructions() {
        const Sandbox sandbox;
        const ScriptFolder scripts;
        const QString log =
            "W] The TensorFlow library wasn't compiled to use SSE4.1 instructions, but these are\n"
            "I] Your CPU supports instructions that this binary was not compiled to use: AVX\n"
            "I] to use the following CPU instructions in performance-critical operations:  AVX2 AVX\n"
            "I] to use available CPU instructions in performance-critical operations.\n"
            "To enable the following instructions: FMA, in other operations, rebuild\n";
        const QString script =
            "import sys, verify_tensorflow as v; print(*v.unused_instructions(sys.argv[1]))";
        QCOMPARE(runCommand({systemPython, "-c", script, log}, scripts.path()).all(),
                 "SSE4.1 AVX AVX2 FMA\n");
    }

    void callsASpeedupClearOnlyBeyondItsSpread() {
        const QList<double> ours(9, 1.0);
        QCOMPARE(describe(speedupOf("matmul", ours, {2, 0.5, 2.1, 1.9, 2, 9, 2, 2.2, 1.8})),
                 "Matrix product: faster, at 2.00 times the speed (1.80 to 2.20).");
        VERIFY_CONTAINS(describe(speedupOf("matmul", ours, {1.2, 0.9, 1.3, 0.95, 1.2, 1.2, 1.2, 1.2, 1.2})),
                        "no clear difference, at 1.20");
        VERIFY_CONTAINS(describe(speedupOf("convolution", ours, QList<double>(9, 0.5))), "slower, at 0.50");
    }
};

QTEST_GUILESS_MAIN(RunningTest)
#include "running_test.moc"
