#include "artifact/tags.h"
#include "audit/audit_text.h"
#include "audit/auditing.h"

using namespace wheelwright;

namespace {

// "ruy avx avx2", with "?" for a presumed family and "-" for none.
QString groupsOf(const WheelScan& scan) {
    QStringList words;
    for (const UseGroup& group : scan.libraries.first().groups)
        words << (group.family.isEmpty() ? "-" : group.family) + (group.presumed ? "?" : "")
              << scan.knowledge.flagsOf(group.sets);
    return words.join(' ');
}

QByteArray assembled(const QByteArray& assembly) {
    return "asm(\".text; " + assembly + "\");\n";
}

} // namespace

// What the audit learns by reading libraries from gcc, in wheels from zip.
class ScanTest : public QObject {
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
};

QTEST_GUILESS_MAIN(ScanTest)
#include "scan_test.moc"
