#include "audit/audit_text.h"
#include "audit/scripts.h"
#include "audit/verdict.h"
#include "audit/wheel_maker.h"
#include "base/locations.h"
#include "cpu/architecture.h"
#include "machine/probes.h"
#include "plan/folders.h"

using namespace wheelwright;

namespace {

const QString systemPython = "/usr/bin/python3";
const QByteArray idleStart = "void start(void) {}\n";
const QByteArray callsF = "void f(void); void start(void) { f(); }\n";

WheelScan scanned(const QString& wheel, const CpuDescription& target = thisCpu()) {
    WorkProgress progress;
    return scanWheel(wheel, target, progress);
}

Audit onlyRead(const QString& wheel, const CpuDescription& target = thisCpu()) {
    return judge(scanned(wheel, target), {});
}

Audit tried(const QString& wheel, const CpuDescription& target = thisCpu()) {
    const WheelScan scan = scanned(wheel, target);
    return judge(scan, tryWheel(scan, systemPython, WorkProgress()));
}

// The verdict and the evidence that speaks against the wheel: "crashes: died missing-library".
QString faults(const Audit& audit) {
    QString text = verdictId(audit.verdict) + ':';
    for (const Evidence& item : audit.evidence) {
        if (item.allows != Verdict::Fits)
            text += ' ' + item.id;
    }
    return text;
}

CpuDescription thisCpuWith(const QString& glibc, const QString& libstdcxx) {
    CpuDescription target = thisCpu();
    target.glibc = glibc;
    target.libstdcxx = libstdcxx;
    return target;
}

// A libstdc++ whose only function is f(), in this version. Gives the path of its usual link.
QString makeLibstdcxx(const Sandbox& sandbox, const WheelMaker& maker, const QString& folder,
                      const QString& version) {
    const QString file = folder + "/libstdc++.so.6.0." + version.section('.', -1);
    makeFolder(folder);
    const QString versions = sandbox.write("versions", version.toUtf8() + " { global: f; };");
    maker.compile("void f(void) {}", {"-Wl,-soname,libstdc++.so.6,--version-script=" + versions}, file);
    QFile::link(file, folder + "/libstdc++.so.6");
    return folder + "/libstdc++.so.6";
}

} // namespace

// What keeps a wheel from loading, apart from its instructions.
class LoadingTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The wheels are made for x86-64.");
    }

    void aMissingLibraryNeverFits() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        const auto needing = [&](const QString& name) {
            maker.compile("void f(void) {}", {"-Wl,-soname," + name}, sandbox.path(name));
            maker.compile(callsF, {sandbox.path(name)});
            return maker.pack();
        };
        const QString lacksItsOwn = needing("libtensorflow_framework.so.2");
        QCOMPARE(faults(onlyRead(lacksItsOwn)), "crashes: missing-library");
        QCOMPARE(faults(tried(lacksItsOwn)), "crashes: missing-library died");
        QCOMPARE(faults(tried(needing("libunheard.so.1"))), "suspect: outside-library missing-dependency");
        QCOMPARE(faults(onlyRead(needing("libcudart.so.1"))), "fits:");
        QCOMPARE(faults(tried(needing("libcudart.so.1"))), "suspect: missing-dependency");
    }

    void anEmptyOrLostLibraryNeverFits() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        QCOMPARE(faults(onlyRead(maker.pack())), "suspect: no-native-code");
        QCOMPARE(faults(tried(maker.pack())), "crashes: died no-native-code");
        maker.add("tensorflow/libkernels.so", "");
        maker.add("tensorflow/libscript.so", "INPUT(libkernels.so)");
        QCOMPARE(faults(onlyRead(maker.pack())), "suspect: damaged-library");
        QCOMPARE(faults(tried(maker.pack())), "crashes: died damaged-library");
    }

    // As a build tries it, for a target that this CPU cannot run.
    void anInstalledWheelThatCannotLoadCrashesUnderEmulation_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a library") << QByteArray("import ctypes; ctypes.CDLL(__path__[0] + '/libgone.so')")
                                   << "crashes: died";
        QTest::newRow("an extension") << QByteArray("from tensorflow import _pywrap_gone") << "crashes: died";
        QTest::newRow("a module") << QByteArray("import tensorflow.gone") << "suspect: unfinished";
        QTest::newRow("a dependency") << QByteArray("import tensorflow_estimator") << "fits:";
    }

    void anInstalledWheelThatCannotLoadCrashesUnderEmulation() {
        QFETCH(const QByteArray, code);
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        maker.compile(idleStart);
        maker.add("tensorflow/__init__.py", code);
        const WheelScan scan =
            scanned(maker.pack(), {"x86_64", architecture("x86_64")->cpu("bdver2")->flags});
        const ScriptFolder scripts;
        const QStringList command =
            trialCommand(scan, probeCpu(LocalHost()), systemPython, scripts.path(), true)
                .value_or(QStringList());
        const CommandResult run =
            runCommand(QStringList{"env", "PYTHONPATH=" + sandbox.path("tree")} + command);
        QTEST(faults(judge(scan, readTrial(run.all().split('\n')))), "expected");
    }

    void comparesLibstdcxxWithTheTargets() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(callsF, {makeLibstdcxx(sandbox, maker, sandbox.path("a"), "GLIBCXX_3.4.30")});
        QCOMPARE(faults(onlyRead(maker.pack(), thisCpuWith("2.31", "3.4.28"))), "crashes: libstdcxx");
        QCOMPARE(faults(onlyRead(maker.pack(), thisCpuWith("2.31", ""))), "suspect: libstdcxx");
        QCOMPARE(faults(onlyRead(maker.pack(), thisCpuWith("2.31", "3.4.30"))), "fits:");
        VERIFY_CONTAINS(auditText(reportOf(onlyRead(maker.pack(), thisCpuWith("", "")))),
                        "must have GLIBCXX_3.4.30");

        maker.compile(callsF, {makeLibstdcxx(sandbox, maker, sandbox.path("b"), "CXXABI_1.3.13")});
        QCOMPARE(faults(onlyRead(maker.pack(), thisCpuWith("2.31", "3.4.28"))), "crashes: libstdcxx");
        copyFile(sandbox.path("b/libstdc++.so.6"), sandbox.path("tree/probe/libstdc++.so.6"));
        QCOMPARE(faults(onlyRead(maker.pack(), thisCpuWith("2.31", "3.4.28"))), "fits:");
    }

    void aWheelThatLeansOnTheToolsFolderNeverFits() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        const QString folder = Folders().tools + "/gcc/lib";
        maker.compile(callsF,
                      {makeLibstdcxx(sandbox, maker, folder, "GLIBCXX_3.4.99"), "-Wl,-rpath," + folder});
        QCOMPARE(faults(tried(maker.pack())), "suspect: libstdcxx build-path");
        QCOMPARE(faults(tried(maker.pack(), thisCpuWith("", "3.4.19"))), "crashes: libstdcxx build-path");
    }

    void aScriptThatNamesAFetchedProgramNeverFits() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        maker.add("probe/aux-bin/convert", "PYTHON_BINARY = 'python'\n");
        QCOMPARE(faults(onlyRead(maker.pack())), "fits:");
        const QString python = "/home/me/.local/share/tf-wheelwright/tools/python-2.7/bin/python";
        maker.add("probe/aux-bin/convert", "PYTHON_BINARY = '" + python.toUtf8() + "'\n");
        QCOMPARE(faults(onlyRead(maker.pack())), "suspect: build-program");
        QCOMPARE(scanned(maker.pack()).needs.programs, QStringList{python});
    }

    void aWheelThatLoadsTheFetchedCudaFits() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        const QString folder = Folders().tools + "/cuda-12.2-x86_64/toolkit/lib64";
        maker.compile(idleStart, {"-Wl,-rpath," + folder});
        const Audit audit = tried(maker.pack());
        QCOMPARE(faults(audit), "fits:");
        VERIFY_CONTAINS(auditText(reportOf(audit)), "It loads CUDA and cuDNN from " + folder);
    }

    void runsWithLibrariesAsOldAsTheTargets() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        const auto addRuntime = [&](const QString& version) {
            return makeLibstdcxx(sandbox, maker, Folders().tools + "/gcc-" + version + "-runtime/lib",
                                 "GLIBCXX_" + version);
        };
        const auto ranWith = [&](const QString& target) {
            return toJson(tried(maker.pack(), thisCpuWith("", target)))["ran_with"]
                .toObject()["libstdcxx"]
                .toString();
        };
        addRuntime("3.4.24");
        const QString newer = addRuntime("3.4.25");
        const QString newest = addRuntime("3.4.99");
        maker.compile(idleStart, {"-Wl,--no-as-needed", newest, "-Wl,-rpath," + newest.section('/', 0, -2)});
        QCOMPARE(ranWith("3.4.19"), "3.4.24");
        QCOMPARE(ranWith("3.4.28"), "3.4.25");
        QCOMPARE(ranWith(thisCpu().libstdcxx), thisCpu().libstdcxx);

        maker.compile(callsF, {newer});
        VERIFY_CONTAINS(auditText(reportOf(tried(maker.pack(), thisCpuWith("", "")))),
                        "and a libstdc++ with GLIBCXX_3.4.25.");
    }

    void anOldGlibcThatPythonCannotUseIsNotTheWheelsFault() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(
            callsF, {makeLibstdcxx(sandbox, maker, Folders().tools + "/gcc-runtime/lib", "GLIBCXX_3.4.19")});
        sandbox.writeProgram(Folders().tools.mid(sandbox.path().size()) +
                                 "/gcc/linux/sysroot/lib64/ld-2.17.so",
                             "touch " + sandbox.path("tried").toUtf8() + "; exit 127");
        const Audit audit = tried(maker.pack(), thisCpuWith("2.17", "3.4.19"));
        QVERIFY(QFileInfo::exists(sandbox.path("tried")));
        QCOMPARE(faults(audit), "fits:");
        QCOMPARE(audit.trial.glibc, thisCpu().glibc);
    }

    void aTagThatTheTargetRefusesNeverFits() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        const auto tagged = [&](const QString& platform) {
            return faults(onlyRead(maker.pack("py3-none-" + platform), thisCpuWith("2.12", "")));
        };
        QCOMPARE(tagged("manylinux_2_28_x86_64"), "crashes: platform-tag");
        QCOMPARE(tagged("manylinux2014_x86_64"), "crashes: platform-tag");
        QCOMPARE(tagged("manylinux_2_17_x86_64.manylinux1_x86_64"), "fits:");
        QCOMPARE(tagged("musllinux_1_2_x86_64"), "crashes: other-platform");
    }

    void saysNotRunInTheVerdictsPlace() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        const CommandResult unrun = runWheelwright({"audit", maker.pack(), "--scan-only"});
        VERIFY_STATUS(unrun, 0);
        VERIFY_CONTAINS(unrun.out, "The package was not run.");
        VERIFY_CONTAINS(unrun.out, "on the target: tf-wheelwright audit probe-1.0-py3-none-linux_x86_64.whl");
        VERIFY_LACKS(unrun.out, "fits");
        QCOMPARE(toJson(onlyRead(maker.pack()))["ran"].toBool(true), false);
        const QJsonObject ran = toJson(tried(maker.pack()));
        QCOMPARE(ran["ran"].toBool(), true);
        QCOMPARE(verdictText(auditReportFromJson(ran)), "The package fits the target.");
    }

    void aLibraryMayBeLargerThanMemory() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(R"(void start(void) { asm("vfmaddps %xmm0, %xmm1, %xmm2, %xmm3"); })");
        QVERIFY(QFile::resize(maker.library(), 400 * mebibyte));
        const QString wheel = maker.pack();
        const auto limited = [&](const QString& limit) {
            return runCommand({"prlimit", limit + '=' + QString::number(390 * mebibyte), WHEELWRIGHT_PROGRAM,
                               "audit", wheel, "--scan-only", "--cpuinfo",
                               sandbox.write("old", oldServerFlags)});
        };
        if (readFile(WHEELWRIGHT_PROGRAM, gibibyte).contains("__asan_init"))
            QSKIP("AddressSanitizer cannot start under a limit on memory.");
        VERIFY_CONTAINS(limited("--data").all(), "start [FMA4]");
        const CommandResult withoutAddresses = limited("--as");
        VERIFY_STATUS(withoutAddresses, 2);
        VERIFY_CONTAINS(withoutAddresses.err, "memory");
        QVERIFY(QDir(cacheFolder()).entryList({"library-*"}).isEmpty());
    }
};

QTEST_GUILESS_MAIN(LoadingTest)
#include "loading_test.moc"
