#include "cpu/compiler_options.h"
#include "cpu/old_server.h"
#include "machine/probes.h"
#include "plan/plan_file.h"
#include "resolve/answers.h"
#include "resolve/target_edits.h"
#include "support/fake_machine.h"
#include "support/planned.h"
#include "support/run_command.h"

using namespace wheelwright;

namespace {

const QString forOldServer = "-march=x86-64 -msse3 -mcx16 -msahf -mno-sse4.2";

const Architecture& x86() {
    return *architecture("x86_64");
}

Planned onHaswell(const QString& tensorflow, const QString& tables) {
    Machine machine = soundMachine();
    machine.cpu.flags = x86().cpu("haswell")->flags;
    return {planFor(tensorflow, tables), machine};
}

// The sets whose macros the compiler defines. Those that not every compiler has a macro for are left out.
QStringList setsThatItUses(const QString& compiler, const QStringList& options) {
    const CommandResult macros =
        runCommand(QStringList{compiler} + options + QStringList{"-dM", "-E", "-x", "c++", "/dev/null"});
    if (macros.status != 0)
        return {macros.err};
    const QString defined = macros.out.toLower().remove('_').replace("gcchavesynccompareandswap16", "cx16");
    QStringList flags{"sse2"};
    for (const InstructionSet& set : x86().sets) {
        if (defined.contains(' ' + QString(set.option).remove('.').remove('-') + " 1\n"))
            flags << set.flag;
    }
    return flags;
}

QStringList withMacros(const QStringList& flags) {
    return flagsBeyond(x86().usable(flags), {"lahf_lm"});
}

} // namespace

class TargetTest : public QObject {
    Q_OBJECT

private slots:

    void realCompilersUseAllOfEachCpuAndNoMore_data() {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("GCC") << "gcc";
        QTest::newRow("Clang") << "clang-16";
    }

    void realCompilersUseAllOfEachCpuAndNoMore() {
        QFETCH(QString, compiler);
        const LocalHost host;
        const auto found = inspectCompiler(host, host.findProgram(compiler));
        if (!found || QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("This needs that compiler, on x86-64.");
        QList<NamedCpu> cpus = x86().levels + x86().cpus;
        cpus << NamedCpu{.id = "no POPCNT", .flags = x86().withNeeds({"sse4_2"})};
        for (const NamedCpu& cpu : std::as_const(cpus)) {
            const QStringList options = optionsFor(x86(), cpu.flags, {found->family, found->version});
            QCOMPARE(cpu.id + setsThatItUses(found->path, options).join(' '),
                     cpu.id + withMacros(cpu.flags).join(' '));
            QCOMPARE(effectOf(x86(), options, {}).flags, x86().usable(cpu.flags));
        }
    }

    void clangTakesTheFlagsForArmAndPower() {
        const LocalHost host;
        const QString clang = host.findProgram("clang-16");
        if (clang.isEmpty())
            QSKIP("This needs Clang 16.");
        for (const Architecture* arch : {architecture("aarch64"), architecture("ppc64le")}) {
            for (const NamedCpu& cpu : arch->levels + arch->cpus) {
                const QStringList options = optionsFor(*arch, cpu.flags, {"clang", "16"});
                QCOMPARE(
                    tryCompilerFlags(host, clang, options + QStringList{"--target=" + arch->id + "-linux"}),
                    "");
                QCOMPARE(effectOf(*arch, options, {}).flags, arch->usable(cpu.flags));
            }
        }
    }

    void tensorFlowsOwnFlagsAreOvercome() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("This needs GCC for x86-64.");
        for (const QString cpu : {"x86-64", "nocona", "core2", "penryn", "nehalem"}) {
            const Planned build = onHaswell("2.14", "target.cpu = '" + cpu + '\'');
            const QStringList global = wordsOf(build.configured("CC_OPT_FLAGS"));
            const QStringList perFile =
                wordsOf(capture(build.commands("compile"), R"(--per_file_copt=\S+@(\S+))"));
            QCOMPARE(setsThatItUses("gcc", global + QStringList{"-msse3", "-msse4.2"} + perFile),
                     withMacros(x86().cpu(cpu)->flags));
            QVERIFY(setsThatItUses("gcc", global + QStringList{"-mavx2"}).contains("avx2"));
        }
    }

    void flagsFollowTheTarget_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("flags");
        QTest::newRow("none") << "{}"
                              << "-march=native";
        QTest::newRow("only a glibc") << "{ glibc = '2.36' }"
                                      << "-march=native";
        QTest::newRow("a level") << "{ cpu = 'X86_64_V3' }"
                                 << "-march=x86-64-v3";
        QTest::newRow("one off") << "{ cpu = 'core2', disable = ['SSSE3'] }" << forOldServer;
        QTest::newRow("one on") << "{ cpu = 'nehalem', enable = ['avx2'] }"
                                << "-march=x86-64-v2 -mavx -mavx2";
        QTest::newRow("this machine with less")
            << "{ disable = ['avx', 'bmi', 'bmi2', 'lzcnt', 'movbe', 'xsave', 'rdrand'] }"
            << "-march=x86-64-v2 -mpclmul";
        QTest::newRow("a name and flags") << "{ cpu = 'core2', flags = ['fpu', 'sse2', 'pni', 'popcnt'] }"
                                          << "-march=x86-64 -msse3 -mno-sse4.2";
    }

    void flagsFollowTheTarget() {
        QFETCH(QString, target);
        const Planned build = onHaswell("2.14", "target = " + target);
        QTEST(build.configured("CC_OPT_FLAGS"), "flags");
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.severity("lite-sse4"), "none");
    }

    void anOldCompilerGetsOnlyWhatItKnows() {
        FakeMachine fake;
        fake.distribution("yum", "2.17", "2.27");
        fake.compiler("/usr/bin/gcc", "4.8.5", "-march=x86-64-v*|-mavx512*|-madx");
        const Planned build(planFor("1.14", "target.cpu = 'skylake-avx512'"), fake.host());
        QCOMPARE(build.severity("compiler-flags"), "none");
        VERIFY_CONTAINS(build.configured("CC_OPT_FLAGS"), "-march=x86-64 -msse3");
        VERIFY_CONTAINS(build.configured("CC_OPT_FLAGS"), "-mfma -mavx2");
        VERIFY_CONTAINS(build.finding("target-unused").message.text(), "ADX, AVX-512F");
    }

    void toolsStayRunnableHere() {
        const auto forNewer = [](const QString& tensorflow) {
            return onHaswell(tensorflow, "target.cpu = 'x86-64-v4'");
        };
        VERIFY_CONTAINS(forNewer("2.17").commands("compile"), "--host_copt=-mno-avx512f");
        QCOMPARE(forNewer("2.17").severity("cpu-instructions"), "warning");
        VERIFY_CONTAINS(forNewer("2.8").commands("compile"), "--distinct_host_configuration=true");
        VERIFY_LACKS(forNewer("2.3").commands("compile"), "--host_copt=-m");
        QCOMPARE(forNewer("2.14").configured("CC_OPT_FLAGS"), "-march=x86-64-v3");
        QCOMPARE(forNewer("2.14").blockers(), QStringList());
        const Planned typed = onHaswell("2.14", "configure.CC_OPT_FLAGS = '-march=x86-64-v4'");
        QCOMPARE(typed.blockers(), QStringList{"cpu-instructions"});
        QCOMPARE(Planned(typed.fixed("cpu-instructions"), typed.machine).blockers(), QStringList());
        const QString forOlder = onHaswell("2.8", "target.cpu = 'core2'").commands("compile");
        VERIFY_LACKS(forOlder, "--host_copt=-m");
        VERIFY_CONTAINS(forOlder, "--distinct_host_configuration=false");
        VERIFY_LACKS(forNewer("2.3").commands("compile"), "--distinct_host_configuration=false");
    }

    void nativeIsSpelledOutBeforeItIsShared() {
        const QString cache = "remote.cache = 'http://127.0.0.1:9'\n";
        const QString haswell = "-march=x86-64-v3 -mpclmul -mrdrnd";
        QCOMPARE(onHaswell("2.14", cache).configured("CC_OPT_FLAGS"), haswell);
        QCOMPARE(onHaswell("2.14", cache + "configure.CC_OPT_FLAGS = '-O3 -march=native'")
                     .configured("CC_OPT_FLAGS"),
                 haswell + " -O3");
        VERIFY_CONTAINS(onHaswell("1.15", cache).commands("compile"), "--host_copt=-march=x86-64");
        QCOMPARE(
            onHaswell("2.14", cache + "build.flags = ['--copt=-march=native']").severity("native-shared"),
            "blocker");
    }

    void findings_data() {
        QTest::addColumn<QString>("tables");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& tables, const QString& id, const QString& words) {
            QTest::newRow(qPrintable(tables.simplified())) << tables << id << words;
        };
        const QString core2 = "target.cpu = 'core2'\n";
        row("target.cpu = 'pentium9'", "target-cpu", "one of: x86-64, x86-64-v2");
        row("target.cpu = 'power9'", "target-cpu", "does not cross-compile");
        row("target.flags = ['fp', 'asimd']", "target-cpu", "does not cross-compile");
        row("target.disable = ['sse2']", "target-cpu", "“sse2” is not");
        row("target.glibc = 'old'", "target-cpu", "“old” is not a version");
        row("target.flags = ['fpu', 'sse2']", "target-32-bit", "64-bit");
        row(core2 + "configure.CC_OPT_FLAGS = '-march=native'", "target-flags", "SSE4.1, SSE4.2");
        row(core2 + "build.flags = ['--copt', '-mavx']", "target-flags", "AVX");
        row(core2 + "build.flags = ['--config=avx_linux']", "release-config", "may lack");
        row("configure.CC_OPT_FLAGS = '-march=x86-64'", "lite-sse4", "SSE4.2");
        row("target.glibc = '2.17'\ntools.compiler = '/usr/bin/gcc'", "target-glibc", "2.36");
        row("target.glibc = '2.36'", "target-glibc", "");
        row("target.python = '3.1, 3.6.2'", "target-python", "3.11, but the target has 3.1, 3.6");
        row("target.python = '3.9 3.11.4'", "target-python", "");
    }

    void findings() {
        QFETCH(QString, tables);
        QFETCH(QString, id);
        QFETCH(QString, words);
        const QString message = onHaswell("2.14", tables).finding(id).message.text();
        VERIFY_CONTAINS(message, words);
        QCOMPARE(message.isEmpty(), words.isEmpty());
    }

    void switchesStayFew() {
        const Machine machine = soundMachine();
        Plan::Target target = withSet({.cpu = "haswell"}, "avx", false, machine);
        QCOMPARE(target.disable, QStringList{"AVX"});
        target = withSet(target, "fma", true, machine);
        QCOMPARE(target.disable, (QStringList{"F16C", "AVX2"}));
        QCOMPARE(withSet({.cpu = "core2"}, "avx", true, machine).enable, QStringList{"AVX"});
    }

    void thePlanCommandTakesOtherMachines() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The machines described are x86-64 ones.");
        const Sandbox sandbox;
        const QStringList command{"plan", "--tensorflow", "2.14", "--cpuinfo"};
        const CommandResult printed = runWheelwright(
            command + QStringList{sandbox.write("old", oldServer.toUtf8()), "--cpuinfo",
                                  sandbox.write("new", x86().cpu("znver4")->flags.join(' ').toUtf8())});
        VERIFY_STATUS(printed, 0);
        const Plan plan = loadPlan(sandbox.write("plan.toml", printed.out.toUtf8()), builtInCatalog());
        QCOMPARE(plan.configure["CC_OPT_FLAGS"], forOldServer);
        QCOMPARE(plan.target.flags, (QStringList{"sse2", "pni", "cx16", "lahf_lm"}));

        const CommandResult arm =
            runWheelwright(command + QStringList{sandbox.write("arm", "Features : fp asimd")});
        QVERIFY(arm.status > 0 && arm.out.isEmpty());
        VERIFY_CONTAINS(arm.err, "does not cross-compile");
    }
};

QTEST_GUILESS_MAIN(TargetTest)
#include "target_test.moc"
