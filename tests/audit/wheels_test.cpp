#include "artifact/tags.h"
#include "audit/audit_text.h"
#include "audit/recheck.h"
#include "audit/scripts.h"
#include "audit/verdict.h"
#include "audit/wheel_maker.h"
#include "base/locations.h"
#include "cpu/architecture.h"

#include <future>

using namespace wheelwright;

namespace {

const QString systemPython = "/usr/bin/python3";
const QByteArray idleStart = "void start(void) {}\n";
const QByteArray sse41Start = R"(void start(void) { asm("pmovsxdq %xmm0, %xmm1"); })";

CpuDescription named(const QString& cpu) {
    return {"x86_64", architecture("x86_64")->cpu(cpu)->flags};
}

WheelScan scanned(const QString& wheel, const CpuDescription& target = named("nocona")) {
    WorkProgress progress;
    return scanWheel(wheel, target, progress);
}

Audit tried(const QString& wheel, const CpuDescription& target = named("nocona")) {
    const WheelScan scan = scanned(wheel, target);
    return judge(scan, tryWheel(scan, systemPython, WorkProgress()));
}

// "suspect: beyond-target not-run"
QString summary(const Audit& audit) {
    QString text = verdictId(audit.verdict) + ':';
    for (const Evidence& item : audit.evidence) {
        // The first follows every run that passes, and the second depends on this machine's GPU.
        if (item.id != "ran-with" && item.id != "no-gpu-code")
            text += ' ' + item.id;
    }
    return text;
}

// "ruy avx avx2", with "?" for a presumed family and "-" for none.
QString groupsOf(const WheelScan& scan) {
    QStringList words;
    for (const UseGroup& group : scan.libraries.first().groups)
        words << (group.family.isEmpty() ? "-" : group.family) + (group.presumed ? "?" : "")
              << scan.knowledge.flagsOf(group.sets);
    return words.join(' ');
}

QByteArray function(const QByteArray& name, const QByteArray& assembly, const QByteArray& linkage = {}) {
    return linkage + " __attribute__((used)) void " + name + "(void) { __asm__(\"" + assembly + "\"); }\n";
}

QByteArray assembled(const QByteArray& assembly) {
    return "asm(\".text; " + assembly + "\");\n";
}

} // namespace

// Libraries from gcc, in wheels from zip, run under the real qemu.
class WheelsTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The libraries are written in x86-64 assembly.");
    }

    void tellsFaultsFromWhatIsHarmless_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("groups");
        const auto row = [](const char* name, const QByteArray& source, const QString& groups,
                            const QStringList& flags = {}) {
            QTest::newRow(name) << source << flags << groups;
        };
        const QByteArray avx = "vaddps %ymm0, %ymm1, %ymm2";
        const QByteArray avxBytes = ".rept 20; .byte 0xc5, 0xf4, 0x58, 0xd0; .endr; ";
        QByteArray others;
        for (int number = 0; number < 20; ++number)
            others += function("other" + QByteArray::number(number), "nop");
        const QByteArray ruy = others + "const char marker[] = \"RUY_PATHS\";\n";

        row("within the target", function("f", "haddps %xmm0, %xmm1"), "");
        row("each set",
            function("f", "pshufb %xmm0, %xmm1; crc32 %eax, %ebx; lzcnt %eax, %ebx; andn %eax, %ebx, %ecx"),
            "- ssse3 sse4_2 abm bmi1");
        row("short AVX-512", function("f", "vpaddb %ymm16, %ymm1, %ymm2"), "- avx512f avx512vl avx512bw");
        row("told apart by the last byte", function("f", "pfadd 8(%rax), %mm0; pfmul 8(%rax), %mm0"),
            "- 3dnow");
        row("harmless",
            function("f", "endbr64; tzcnt %eax, %ebx; prefetchw (%rax); xgetbv; rdsspq %rax; pause"), "");
        row("inside a constant", function("f", "movabs $0xd058f4c5d058f4c5, %rax"), "");
        row("stripped", function("f", avx, "static"), "- avx", {"-s"});
        row("stripped of unwind tables too", function("f", avx, "static"), "- avx",
            {"-s", "-fno-asynchronous-unwind-tables"});
        row("table with a symbol", assembled(".type t, @object; t: " + avxBytes + "ret; .size t, . - t"), "");
        row("table without one", assembled(avxBytes), "", {"-s"});
        QByteArray noise;
        QRandomGenerator random(1);
        for (int number = 0; number < 10'000; ++number)
            noise += ".quad " + QByteArray::number(random.generate64()) + "; ";
        row("large table", assembled(noise), "", {"-s"});
        row("code after a table",
            function("f", "jmp 1f; .byte 6, 6, 6; .fill 15, 1, 0x90; 1: .rept 100; " + avx + "; .endr"),
            "- avx");
        row("family", function("_ZN3ruy14Kernel8bitAvx2Ev", avx), "ruy avx");
        row("family built with a wrong flag", function("_ZN3ruy3Ctx5ClearEv", "pmovsxdq %xmm0, %xmm1"),
            "- sse4_1");
        row("family in assembly", assembled("jsimd_idct_avx2: " + avx + "; ret"), "libjpeg-turbo avx");
        row("stripped family", ruy + function("f", avx, "static"), "ruy? avx", {"-s"});
        row("stripped family and a fault", ruy + function("f", "pmovsxdq %xmm0, %xmm1", "static"), "- sse4_1",
            {"-s"});
        row("stripped, with too much for a family",
            "char marker[] = \"RUY_PATHS\";" + function("f", avx, "static"), "- avx", {"-s"});
        row("clones",
            R"(__attribute__((target_clones("avx", "default"))) float f(float x) { return x * x; })",
            "ifunc avx", {"-s"});
    }

    void tellsFaultsFromWhatIsHarmless() {
        QFETCH(QByteArray, source);
        QFETCH(QStringList, flags);
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(source + idleStart, flags);
        QTEST(groupsOf(scanned(maker.pack())), "groups");
    }

    void aPresumedFamilyNeedsAComputation() {
        WheelScan scan{.target = named("nocona"), .libraries = {{"a.so", "x86_64"}}};
        scan.libraries[0].groups << UseGroup{"ruy", "ruy", true, 1, {{}}};
        QCOMPARE(summary(judge(scan, {"imported"})), "suspect: presumed-dispatch imported");
        QCOMPARE(summary(judge(scan, {"computed"})), "fits: presumed-dispatch computed");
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

    void holdsItsNeedsAgainstTheTarget() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        const QString cudart = sandbox.path("libcudart.so.11.0");
        maker.compile(idleStart, {"-Wl,-soname,libcudart.so.11.0"}, cudart);
        maker.compile("void* getrandom(); void _ZSt20__throw_length_errorPKc();\n"
                      "void f(void) { getrandom(); _ZSt20__throw_length_errorPKc(); }",
                      {"-Wl,--no-as-needed", cudart, "-lstdc++"});
        maker.add("probe/python/platform/build_info.py",
                  "build_info = OrderedDict([('cudnn_version', '8')])");
        const WheelScan scan =
            scanned(maker.pack("cp311-cp311-linux_x86_64"), {"x86_64", {}, "2.17", {"3.7"}});
        const Audit audit = judge(scan, {});
        QCOMPARE(needsText(reportOf(audit)),
                 "It needs glibc 2.25, libstdc++ GLIBCXX_3.4, CUDA 11.0, cuDNN 8.");
        QCOMPARE(summary(audit), "crashes: glibc python within-target libstdcxx-unknown not-run");

        QVERIFY(WheelTags::of("a-1-cp37-abi3-linux_x86_64.whl").suitsPython("3.12.1"));
        QVERIFY(WheelTags::of("a-1-py2.py3-none-any.whl").suitsPython("2.7"));
        QVERIFY(!WheelTags::of("a-1-cp31-cp31m-linux_x86_64.whl").suitsPython("3.11"));
    }

    void judgesWheelsThatAreNotForDecoding() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        QCOMPARE(summary(tried(maker.pack("py3-none-any"))), "fits: no-native-code");
        QCOMPARE(summary(tried(maker.pack("cp311-cp311-win_amd64"))), "crashes: other-platform");

        maker.compile(idleStart);
        QByteArray library = readFile(maker.library(), mebibyte);
        writeFile(maker.library(), library.left(2000));
        QCOMPARE(summary(tried(maker.pack())), "crashes: died damaged-library");

        library[18] = '\xb7'; // e_machine
        writeFile(maker.library(), library);
        QCOMPARE(summary(tried(maker.pack())), "crashes: other-platform");
        QCOMPARE(summary(tried(maker.pack("py3-none-linux_aarch64"), {"aarch64", {"asimd"}})),
                 "suspect: not-decoded cannot-play");
    }

    void survivesDamageAnywhereInALibrary() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(sse41Start, {"-Wl,-z,noseparate-code"});
        const QByteArray whole = readFile(maker.library(), mebibyte);
        const AuditKnowledge knowledge = AuditKnowledge::load(sandbox.path());
        const X86Decoder decoder(knowledge, ~SetMask{0});
        int damaged = 0;
        int found = 0;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray content = whole;
            content[at] = static_cast<char>(~content[at]);
            const auto scan = scanLibrary("a.so", content, decoder, knowledge, WorkProgress());
            damaged += scan && scan->arch.isEmpty();
            found += scan && !scan->groups.isEmpty();
        }
        QVERIFY(damaged > 0);
        QVERIFY(found > whole.size() * 9 / 10);
    }

    void refusesWhatIsNoWholeWheel() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(idleStart);
        QByteArray zip = readFile(maker.pack(), mebibyte);
        const auto problem = [&](const QByteArray& content) {
            return errorFrom([&] { scanned(sandbox.write("bad.whl", content)); });
        };
        VERIFY_CONTAINS(problem(""), "no zip archive");
        VERIFY_CONTAINS(problem(zip.left(zip.size() / 2)), "no zip archive");
        zip[zip.indexOf("libkernels.so") + 600] ^= 1;
        VERIFY_CONTAINS(problem(zip), "“probe/libkernels.so” is damaged");
        removeFolder(sandbox.path("tree/probe-1.0.dist-info"));
        VERIFY_CONTAINS(problem(readFile(maker.pack(), mebibyte)), "no METADATA");
        VERIFY_STATUS(runWheelwright({"audit", sandbox.path("absent.whl")}), 2);
    }

    void takesFamiliesFromTheUser() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile(function("mine_avx", "vzeroupper"));
        const QString recipe = "home/data/tf-wheelwright/recipes/audit/mine.toml";
        const QByteArray family =
            "format = 1\n[[family]]\nid = 'mine'\nname = 'Mine'\nfunctions = ['^mine_']\n";
        sandbox.write(recipe, family);
        QCOMPARE(groupsOf(scanned(maker.pack())), "mine avx");
        sandbox.write(recipe, family + "sets = ['avx9']");
        VERIFY_CONTAINS(errorFrom([&] { scanned(maker.pack()); }), "mine.toml");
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

QTEST_GUILESS_MAIN(WheelsTest)
#include "wheels_test.moc"
