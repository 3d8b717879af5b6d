// Each problem of docs/known-problems.md that is not about GPUs, with what keeps it away.
#include "base/version.h"
#include "cpu/architecture.h"
#include "cpu/old_server.h"
#include "resolve/answers.h"
#include "resolve/container_image.h"
#include "resolve/readiness.h"
#include "resolve/target.h"
#include "support/planned.h"
#include "support/run_command.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

const QString withThatCompiler = "tools.compiler = '/usr/bin/cc'\n";

Machine withCpu(const QString& name, const QString& archId = "x86_64") {
    const Architecture& arch = *architecture(archId);
    Machine machine = soundMachine();
    machine.cpu.arch = archId;
    machine.cpu.flags = arch.markers + arch.cpu(name)->flags;
    if (archId != "x86_64")
        machine.compilers[0].native = "-mcpu=native";
    return machine;
}

Machine withCompiler(Machine machine, const QString& family, const QString& version,
                     const QString& libstdcxx = {}) {
    machine.compilers = {{family, version, "/usr/bin/cc", "/usr/bin/c++", "-march=native", libstdcxx}};
    return machine;
}

// An empty path takes the program away.
Machine withProgram(const QString& name, const QString& path) {
    Machine machine = soundMachine();
    machine.system.programs[name] = path;
    return machine;
}

Machine withGlibc(const QString& version) {
    Machine machine = soundMachine();
    machine.system.glibc = version;
    return machine;
}

QString everythingIn(const Planned& planned) {
    QString text = planned.patches().join(' ') + '\n';
    for (const Step& step : planned.allSteps)
        text += planned.commands(stepId(step.kind)) + '\n';
    return text;
}

// The options that reach one of TensorFlow's own files, in the order that Bazel gives them.
QStringList compilerOptionsOf(const Planned& planned) {
    QStringList options = wordsOf(planned.configured("CC_OPT_FLAGS"));
    QStringList perFile;
    const QStringList command = planned.runs("compile").last().command;
    for (const QString& word : command) {
        if (word.startsWith("--copt="))
            options << word.section('=', 1);
        if (word.startsWith("--per_file_copt=.*"))
            perFile += word.section('@', 1).split(',');
    }
    return options + perFile;
}

void addProblemColumns() {
    QTest::addColumn<Machine>("machine");
    QTest::addColumn<Plan>("plan");
    QTest::addColumn<QString>("expected");
}

void problem(const QString& name, const QString& release, const Machine& machine, const QString& tables,
             const QString& expected) {
    QTest::newRow(qPrintable(name + ", " + release)) << machine << planFor(release, tables) << expected;
}

} // namespace

class KnownProblemsTest : public QObject {
    Q_OBJECT

private slots:

    // Expected: what the steps hold, or after "!" what they must not.
    void curedInSilence_data() {
        addProblemColumns();
        const Machine sound = soundMachine();
        const Machine arm = withCpu("neoverse-n1", "aarch64");
        const Machine power = withCpu("power9", "ppc64le");
        const QString mkl = "options.mkl = true";
        const QString lite = "package = 'tflite-runtime'";
        problem("no xxd", "2.21", withProgram("xxd", {}), "", "xla-without-xxd");
        problem("xxd", "2.21", sound, "", "!xla-without-xxd");
        problem("the source's own Clang on ARM", "2.21", arm, "", "!clang_local");
        problem("no such Clang on POWER", "2.21", power, "tools.bazel = 'fetch'", "--config=clang_local");
        problem("a target too old for that Clang", "2.21", sound, "target.glibc = '2.17'", "clang_local");
        problem("patchelf elsewhere", "2.17", withProgram("patchelf", "/usr/local/bin/patchelf"), "",
                "wheel-with-path");
        problem("patchelf in its place", "2.19", sound, "", "!wheel-with-path");
        for (const QString release : {"2.20", "2.21"}) {
            problem("no patchelf", release, withProgram("patchelf", {}), "", "!wheel-with-path");
            problem("Lite's library", release, sound, lite, "--repo_env=USE_PYWRAP_RULES= ");
            problem("the wheel's library", release, sound, "", "!USE_PYWRAP_RULES");
            problem("the wheel's version", release, sound, "", "--repo_env=ML_WHEEL_TYPE=release");
            problem("NumPy for a Core 2", release, sound, "target.cpu = 'core2'", "numpy<2.4");
            problem("NumPy on a Phenom", release, withCpu("amdfam10"), lite, "numpy<2.4");
            problem("NumPy for a Nehalem", release, withCpu("haswell"), "target.cpu = 'nehalem'", "!<2.4");
        }
        problem("a branch's version", "2.20", sound, "source.ref = 'r2.20'", "!ML_WHEEL_TYPE");
        problem("JAX without AVX", "2.12", withCpu("haswell"), "target.cpu = 'nehalem'", "jax<0.4.30");
        problem("oneDNN with OpenMP", "2.15", sound, mkl, "--config=mkl ");
        for (const QString release : {"2.16", "2.20"}) {
            problem("oneDNN", release, sound, mkl, "--config=mkl_threadpool");
            problem("no OpenMP", release, sound, mkl, "!--config=mkl ");
            problem("oneDNN on ARM", release, arm, mkl, "--config=mkl_aarch64_threadpool");
        }
        problem("GCC 13", "2.19", withCompiler(sound, "gcc", "13.3.0"), "", "quant-params-constructor");
        problem("lld 17", "2.15", withCompiler(withProgram("ld.lld", {}), "clang", "17.0.6"), "",
                "--linkopt=-Wl,--undefined-version");
        problem("lld under GCC", "2.13", sound, "", "--linkopt=-Wl,--undefined-version");
        problem("no lld", "2.13", withProgram("ld.lld", {}), "", "!--undefined-version");
        problem("GCC 14's library", "2.19", withCompiler(sound, "clang", "18.1.8", "3.4.33"), "",
                "-Wno-error=unused-result");
        problem("GCC 15's library", "2.19", withCompiler(sound, "clang", "18.1.8", "3.4.34"), "",
                "--cxxopt=-includecstdint");
        problem("an executable stack", "2.18", withGlibc("2.41"), "", "--linkopt=-Wl,-z,noexecstack");
        problem("the same on the target", "2.18", sound, "target.glibc = '2.42'", "-z,noexecstack");
        problem("upb", "2.5", sound, "", "--host_copt=-Wno-stringop-truncation");
        problem("too many jobs", "1.15", sound, "build = { jobs = 176, memory_mb = 900000 }", "--jobs=64 ");
        problem("many jobs", "2.14", sound, "build = { jobs = 176, memory_mb = 900000 }", "--jobs=176 ");
        problem("dladdr", "2.4", sound, "", "--linkopt=-ldl");
        problem("-O3", "2.14", sound, "configure.CC_OPT_FLAGS = '-O3'", "transpose_op.cc@-fno-inline");
        problem("NUMA", "2.4", sound, "options.numa = true", "hwloc-sysctl-1.14");
        problem("NUMA", "2.14", sound, "options.numa = true", "hwloc-sysctl-2.8");
        problem("no Google Cloud", "1.14", sound, "options.nogcp = true", "contrib-without-cloud");
        problem("with Google Cloud", "1.14", sound, "", "!contrib-without-cloud");
        problem("setuptools", "2.12", sound, "", "setuptools<70");
        problem("Keras add-ons", "1.10", sound, "", "!keras");
        problem("Keras add-ons", "1.11", sound, "", "keras_applications>=1.0.5,<1.0.6");
        problem("NEON conversions", "2.5", arm, "", "-flax-vector-conversions");
        problem("the Cortex-A53's stubs", "2.18", arm, "", "-mno-fix-cortex-a53-843419");
        problem("a Cortex-A53", "2.18", arm, "target.cpu = 'cortex-a53'", "!-mno-fix-cortex");
        problem("x86 code on ARM", "1.15", arm, "", "tensorflow_mkldnn_contraction_kernel=0");
        problem("XNNPACK on POWER", "2.13", power, "", "--define=tflite_with_xnnpack=false");
        problem("Eigen on POWER", "2.7", power, "", "--copt=-DEIGEN_DONT_VECTORIZE");
    }

    void curedInSilence() {
        QFETCH(Machine, machine);
        QFETCH(Plan, plan);
        QFETCH(QString, expected);
        const Planned planned(plan, machine);
        QCOMPARE(planned.blockers().filter(QRegularExpression("^(?!missing-jdk)")), QStringList());
        if (expected.startsWith('!'))
            VERIFY_LACKS(everythingIn(planned), expected.mid(1));
        else
            VERIFY_CONTAINS(everythingIn(planned), expected);
    }

    // Expected: the severity and the id.
    void reported_data() {
        addProblemColumns();
        const Machine sound = soundMachine();
        const Machine haswell = withCpu("haswell");
        const Machine arm = withCpu("neoverse-n1", "aarch64");
        problem("no xxd and no patch", "2.21", withProgram("xxd", {}),
                "patches.disabled = ['xla-without-xxd']", "blocker missing-xxd");
        problem("no xxd", "2.22", withProgram("xxd", {}), "", "blocker missing-xxd");
        problem("no Perl", "2.14", withProgram("perl", {}), "options.mkl = true", "blocker missing-perl");
        problem("typed mkl", "2.16", sound, "build.flags = ['--config=mkl']", "blocker config-mkl");
        problem("typed threadpool", "2.16", sound, "build.flags = ['--config=mkl_threadpool']",
                "none config-mkl");
        problem("a removed config", "2.18", sound, "build.flags = ['--config=noaws']",
                "blocker config-removed");
        problem("one library", "2.14", sound, "options.monolithic = true", "warning monolithic-wheel");
        problem("fast math", "2.14", sound, "configure.CC_OPT_FLAGS = '-march=native -ffast-math'",
                "blocker harmful-flags");
        problem("-Ofast", "2.14", sound, "build.flags = ['--copt', '-Ofast']", "blocker harmful-flags");
        problem("no fast math", "2.14", sound, "build.flags = ['--copt=-fno-fast-math']",
                "none harmful-flags");
        problem("C++17 for C", "2.15", withCompiler(sound, "clang", "16.0.6"),
                "tools.compiler = '/usr/bin/cc'\nbuild.flags = ['--copt=-std=c++17']",
                "blocker standard-for-c");
        problem("typed -mcpu", "2.15", arm, "configure.CC_OPT_FLAGS = '-mcpu=native'", "blocker arm-mcpu");
        problem("the preset on ARM", "2.15", arm, "", "none arm-mcpu");
        problem("h5py", "2.18", arm, "", "warning hdf5-on-arm");
        problem("POWER", "2.13", withCpu("power9", "ppc64le"), "", "warning power-unsupported");
        for (const QString release : {"1.15", "2.1"})
            problem("Eigen and MKL-DNN", release, sound, "", "warning old-downloads");
        problem("zlib", "2.9", sound, "", "note old-downloads");
        problem("zlib", "2.10.1", sound, "", "none old-downloads");
        problem("AVX-512", "1.12", withCpu("skylake-avx512"), "", "note sets-withheld");
        problem("no AVX-512", "1.12", haswell, "", "none sets-withheld");

        problem("official, here", "2.14", haswell, "", "note stock-wheel");
        problem("official, with AVX", "2.14", haswell, "target.cpu = 'sandybridge'", "note stock-wheel");
        problem("official, no AVX", "1.14", haswell, "target.cpu = 'nehalem'", "none stock-wheel");
        problem("official, AVX off", "2.14", haswell, "target.disable = ['avx']", "none stock-wheel");
        problem("official, typed flags", "2.14", haswell, "configure.CC_OPT_FLAGS = '-march=core2'",
                "none stock-wheel");
        problem("official, old glibc", "2.20", haswell, "target.glibc = '2.17'", "none stock-wheel");
        problem("official, old glibc", "2.19", haswell, "target.glibc = '2.17'", "note stock-wheel");
        problem("official, old Python", "2.14", haswell, "target.python = '3.6'", "none stock-wheel");
        problem("official, its Python", "2.14", haswell, "target.python = '3.11'", "note stock-wheel");
    }

    void reported() {
        QFETCH(Machine, machine);
        QFETCH(Plan, plan);
        QFETCH(QString, expected);
        const QString id = expected.section(' ', 1);
        QCOMPARE(Planned(plan, machine).severity(id) + ' ' + id, expected);
    }

    void theListOfReleasesJudgesTheTarget() {
        const QList<Readiness> releases =
            assessReleases("tensorflow", withCpu("haswell"), builtInCatalog(), exampleFolders(),
                           {.target = targetFor(readCpuDescription(oldServer))});
        QStringList withOfficialWheel;
        for (const Readiness& release : releases) {
            if (!release.stockWheel.isEmpty())
                withOfficialWheel << release.version;
        }
        QCOMPARE(withOfficialWheel, (QStringList{"1.5.1", "1.4.1", "1.3.1", "1.2.1"}));
    }

    void theGeneratedImageHasXxdAndTheSourcesBazel() {
        const Plan plan = planFor("2.21", "container.image = 'generated'");
        const QString file = containerImage(plan, "x86_64", builtInCatalog()).containerfile;
        VERIFY_CONTAINS(file, " xxd");
        VERIFY_CONTAINS(file, "bazel-7.7.0");
    }

    void avx512IsSafeOnEveryRelease_data() {
        QTest::addColumn<QString>("cpu");
        QTest::addColumn<QString>("tables");
        const auto row = [](const char* name, const QString& cpu, const QString& tables) {
            QTest::newRow(name) << cpu << tables;
        };
        row("native", "sapphirerapids", "");
        row("a named target", "sapphirerapids", "target.cpu = 'sapphirerapids'");
        row("a described target", "sapphirerapids",
            "target.flags = ['" + architecture("x86_64")->cpu("sapphirerapids")->flags.join("', '") + "']");
        row("a typed CPU", "haswell", "configure.CC_OPT_FLAGS = '-march=sapphirerapids'");
        row("typed sets", "haswell", "build.flags = ['--copt=-mavx512dq', '--copt=-mavx512fp16']");
    }

    // The real GCC stands in for a Sapphire Rapids machine's, which is what "native" would mean there.
    void avx512IsSafeOnEveryRelease() {
        QFETCH(QString, cpu);
        QFETCH(QString, tables);
        const QStringList gcc{"gcc", "-dM", "-E", "-x", "c", "/dev/null"};
        if (runCommand(gcc + QStringList{"-mavx512fp16"}).status != 0)
            QSKIP("This needs GCC 12 or later, on x86-64.");
        const Machine machine = withCompiler(withCpu(cpu), "gcc", "12.2.0");
        for (const FactTable& release : builtInCatalog().releases) {
            const QString version = release["latest"];
            QStringList options = compilerOptionsOf({planFor(version, withThatCompiler + tables), machine});
            const CommandResult macros = runCommand(gcc + options.replaceInStrings("=native", '=' + cpu));
            VERIFY_STATUS(macros, 0);
            const auto has = [&](const QString& macro) { return macros.out.contains(' ' + macro + ' '); };
            QVERIFY2(has("__AVX2__"), qPrintable(version));
            QVERIFY2(has("__AVX512F__") == inRange(version, ">=1.13"), qPrintable(version));
            QVERIFY2(!has("__AVX512FP16__") || !inRange(version, "2.11..2.19"), qPrintable(version));
            const QString guard = inRange(version, "<=2.10")   ? "CXX11_SRC"
                                  : inRange(version, "<=2.17") ? "TENSORFLOW_TSL_FRAMEWORK"
                                                               : "XLA_TSL_FRAMEWORK";
            QVERIFY2(has(guard + "_FIXEDPOINT_TYPECASTINGAVX512_H_") == has("__AVX512F__"),
                     qPrintable(version));
        }
    }

    void brokenSetsAreOffForToolsAndUnknownCpus() {
        const Machine machine = withCpu("sapphirerapids");
        VERIFY_CONTAINS(Planned(planFor("1.10", "target.cpu = 'core2'"), machine).commands("compile"),
                        "--host_copt=-mno-avx512f");
        VERIFY_CONTAINS(Planned(planFor("2.17"), machine).commands("compile"), "--host_copt=-mno-avx512fp16");
        const QString unknown =
            Planned(planFor("2.17", "configure.CC_OPT_FLAGS = '-march=diamondrapids'"), soundMachine())
                .commands("compile");
        VERIFY_CONTAINS(unknown, "@-mno-avx512fp16");
        VERIFY_CONTAINS(unknown, "TYPECASTINGAVX512");
    }

    void noCompilerGetsASwitchThatItLacks() {
        const auto compile = [](const QString& release, const QString& gcc) {
            return Planned(planFor(release, withThatCompiler),
                           withCompiler(withCpu("sapphirerapids"), "gcc", gcc))
                .commands("compile");
        };
        VERIFY_LACKS(compile("2.15", "11.4.0"), "-mno-avx512");
        VERIFY_LACKS(compile("1.10", "4.8.5"), "-mno-avx512");
        VERIFY_CONTAINS(compile("1.14", "6.5.0"), "@-mno-avx512f");
    }

    void otherCpusGetNoneOfThis() {
        for (const FactTable& release : builtInCatalog().releases) {
            const QString compile = Planned(planFor(release.id), withCpu("znver3")).commands("compile");
            VERIFY_LACKS(compile, "AVX512");
            VERIFY_LACKS(compile, "-mno-avx512");
        }
    }

    void aTargetOfAnotherMakeStillRunsHere_data() {
        QTest::addColumn<QString>("here");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("spared");
        const auto row = [](const QString& here, const QString& target, const QString& spared) {
            QTest::newRow(qPrintable(target + " on " + here)) << here << target << spared;
        };
        row("znver3", "bdver2", ": TBM, FMA4, XOP.");
        row("skylake", "bdver2", ": SSE4a, TBM, FMA4, XOP.");
        row("skylake", "znver2", ": SSE4a, SHA.");
        row("znver3", "alderlake", ": GFNI, AVX-VNNI.");
    }

    void aTargetOfAnotherMakeStillRunsHere() {
        QFETCH(QString, here);
        QFETCH(QString, target);
        QFETCH(QString, spared);
        for (const QString release : {"2.8", "2.14", "2.20"}) {
            const Planned planned(planFor(release, "target.cpu = '" + target + '\''), withCpu(here));
            QCOMPARE(planned.blockers(), QStringList());
            QCOMPARE(planned.severity("cpu-instructions"), "none");
            QCOMPARE(planned.severity("target-unused"), "none");
            VERIFY_CONTAINS(planned.finding("sets-spared").message.text(), spared);
        }
    }

    void aSetThatIsAskedForIsKept() {
        const Planned planned(planFor("2.20", "target = { cpu = 'bdver2', enable = ['xop'] }"),
                              withCpu("znver3"));
        VERIFY_CONTAINS(planned.configured("CC_OPT_FLAGS"), "-mxop");
    }

    void requirementsAreReadFromTodaysSetupFiles() {
        const Sandbox sandbox;
        const QString setup =
            sandbox.write("tensorflow/tools/pip_package/setup.py.tpl", R"(from setuptools import setup
cuda_version = 0  # placeholder
cuda_wheel_suffix = ''  # placeholder
setup(install_requires=["six >= 1.12", ['intel==0;platform_system=="Windows"'], []],
      extras_require={"and-cuda": ["nvidia-cublas" + cuda_wheel_suffix, "nvidia-cudnn-cu%d" % cuda_version], "gcs": ["gcs"]})
)");
        sandbox.write("ci/official/requirements_updater/nvidia-requirements.txt",
                      "# CUDA 12\nnvidia-cublas-cu12>=12.5,<13\nnvidia-cublas>=13\n");
        const QString program = "import sys, fetch_requirements as f, pip_runs\n"
                                "print(pip_runs.merged(f.declared_requirements(*sys.argv[1:])))";
        const auto requirements = [&](const QString& extra) {
            return runCommand({"/usr/bin/python3", "-B", "-c", program, setup, extra},
                              TESTS_FOLDER "/../resources/scripts")
                .all();
        };
        VERIFY_CONTAINS(requirements("gcs"),
                        R"(['intel==0;platform_system=="Windows"', 'gcs', 'six>=1.12'])");
        VERIFY_CONTAINS(requirements("and-cuda"),
                        "'nvidia-cublas-cu12>=12.5,<13', 'nvidia-cudnn-cu12', 'six>=1.12']");
    }
};

QTEST_GUILESS_MAIN(KnownProblemsTest)
#include "known_problems_test.moc"
