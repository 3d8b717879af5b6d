#include "base/files.h"
#include "support/planned.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

// Changes a sound machine into one on which builds have failed.
using Fault = std::function<void(Machine&)>;

Fault operator+(const Fault& first, const Fault& second) {
    return [=](Machine& machine) {
        first(machine);
        second(machine);
    };
}

Fault cuda(const QString& toolkit, const QString& cudnn) {
    return [=](Machine& machine) { addCuda(machine, toolkit, cudnn); };
}

Fault library(const QString& kind, const QString& version, const QString& prefix = "/usr") {
    return [=](Machine& machine) {
        machine.libraries << Library{kind, version, prefix, prefix + "/include/x.h", prefix + "/lib"};
    };
}

Fault compiler(const QString& family, const QString& version, const QString& path = "/usr/bin/cc") {
    return [=](Machine& machine) { machine.compilers = {{family, version, path, path, "-march=native"}}; };
}

Fault python(const Python& one) {
    return [=](Machine& machine) { machine.pythons << one; };
}

Fault memory(int gigabytes) {
    return [=](Machine& machine) { machine.memory = {gigabytes * gibibyte, gigabytes * gibibyte}; };
}

Fault without(const QString& program) {
    return [=](Machine& machine) { machine.system.programs.remove(program); };
}

Fault driver(const QString& version) {
    return [=](Machine& machine) { machine.graphics.driver = version; };
}

const Fault sound = [](Machine&) {};
const Fault power = [](Machine& machine) {
    machine.cpu = {"ppc64le", "POWER8", {"altivec"}, 16};
    machine.system.jdk = "8"; // Bazel is compiled there
    machine.compilers = {{"gcc", "5.4.0", "/usr/bin/gcc", "/usr/bin/g++", "-mcpu=native"}};
};
const QString thatCompiler = "tools.compiler = '/usr/bin/cc'\n";
const QString thatPython = "tools.python = '/opt/py/bin/python'\n";
const QString cudaOn = "configure.TF_NEED_CUDA = true\n";

Machine machineWith(const Fault& fault) {
    Machine machine = soundMachine();
    fault(machine);
    return machine;
}

void addColumns() {
    QTest::addColumn<Machine>("machine");
    QTest::addColumn<Plan>("plan");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const QString& release, const Fault& fault, const QString& tables,
         const QString& expected) {
    QTest::newRow(name) << machineWith(fault) << planFor(release, tables) << expected;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:

    // Expected: the severity, the id, and "fix" where one click mends it.
    void foreseen_data() {
        addColumns();
        row("compiler killed for memory", "2.16", memory(8), "build.jobs = 16",
            "warning jobs-beyond-memory fix");
        row("Bazel's server killed", "2.3", memory(6), "", "warning memory");
        row("Java heap on a small board", "2.4", memory(1), "", "blocker memory");
        row(
            "disk full", "2.14", [](Machine& m) { m.disk.free = 5 * gibibyte; }, "", "blocker disk-space");
        row(
            "disk tight", "2.14", [](Machine& m) { m.disk.free = 20 * gibibyte; }, "", "warning disk-space");
        row(
            "Bazel too new", "2.0",
            [](Machine& m) {
                m.bazels << Bazel{"0.29.1", "/opt/bazel", "/opt/bazel"};
            },
            "tools.bazel = '/opt/bazel'", "blocker bazel-version fix");
        row("Bazel not there", "2.0", sound, "tools.bazel = '/opt/bazel'", "blocker bazel-missing fix");
        row("archives gone from their addresses", "1.8", sound, "", "warning old-downloads");
        row("no python command", "1.12",
            without("python") + python({"3.6.9", "/usr/bin/python3.6", "system", true, "venv"}),
            "tools.python = '/usr/bin/python3.6'\npython.environment = 'existing'",
            "blocker python-command fix");
        row("no Python.h", "1.11", python({"3.6.9", "/opt/py/bin/python", "system", false, "venv"}),
            thatPython, "blocker missing-python3-headers");
        row("no venv for the system's Python", "2.14",
            python({"3.10.9", "/opt/py/bin/python", "system", true}), thatPython,
            "blocker missing-python3-venv");
        row("no virtualenv in pyenv's Python", "1.15",
            python({"2.7.18", "/opt/py/bin/python", "pyenv", true}), thatPython,
            "blocker python-environment fix");
        row("no venv for the wheel's environment", "2.14",
            python({"3.10.9", "/opt/py/bin/python", "venv", true}),
            thatPython + "python.environment = 'existing'", "blocker python-environment fix");
        row("Python too new for the lock files", "2.18",
            python({"3.13.0", "/opt/py/bin/python", "pyenv", true, "venv"}), thatPython,
            "blocker python-version fix");
        row("NumPy 2 in the user's environment", "2.15",
            python({"3.11.7", "/opt/py/bin/python", "venv", true, "venv", {{"numpy", "2.1.0"}}}),
            thatPython + "python.environment = 'existing'", "blocker numpy-version fix");
        row("installing under another Python", "2.14",
            python({"3.9.18", "/opt/py/bin/python", "venv", true, "venv"}),
            "tools.python = '/usr/bin/python3'\ninstall.environment = '/opt/py'",
            "blocker install-python fix");
        row("no patchelf", "2.18", without("patchelf"), "", "blocker missing-patchelf");
        row(
            "patchelf where Bazel does not look", "2.18",
            [](Machine& m) { m.system.programs["patchelf"] = "/home/ada/bin/patchelf"; },
            "patches.disabled = ['wheel-with-path']", "blocker patchelf-hidden");
        row("GCC too old for C++14", "1.15", compiler("gcc", "4.8.5"), thatCompiler,
            "blocker compiler-version fix");
        row("GCC newer than tested", "2.5", compiler("gcc", "11.1.0"), thatCompiler,
            "warning compiler-version fix");
        row(
            "assembler without AVX-512 BF16", "2.19", [](Machine& m) { m.system.binutils = "2.30"; },
            "tools.compiler = '/usr/bin/gcc'", "blocker binutils-version fix");
        row("undeclared inclusions through /bin", "2.14", compiler("gcc", "12.2.0", "/bin/gcc"),
            "tools.compiler = '/bin/gcc'", "warning compiler-path fix");
        row("a separate GCC's libstdc++", "2.2", compiler("gcc", "9.3.0", "/opt/gcc-9/bin/gcc"),
            "tools.compiler = '/opt/gcc-9/bin/gcc'", "warning separate-libstdcxx fix");
        row("debug information overflows", "2.5", sound, "options.dbg = true", "blocker debug-build fix");
        row("debug build by flag", "2.14", sound, "build.flags = ['-c', 'dbg']", "blocker debug-build");
        row("instructions that the CPU lacks", "1.2", sound,
            "configure.CC_OPT_FLAGS = '-march=skylake-avx512'", "warning cpu-instructions fix");
        row("-march on POWER", "1.6", power, "configure.CC_OPT_FLAGS = '-march=native'",
            "blocker power-march fix");
        row("GCC too new for nvcc", "2.1", cuda("10.1", "7.6.5") + compiler("gcc", "9.3.0"), thatCompiler,
            "blocker cuda-compiler fix");
        row("GCC too new for CUDA 8", "1.3", cuda("8.0", "6.0.21") + compiler("gcc", "6.3.0"), "",
            "blocker cuda-compiler fix");
        row("nvcc with Clang", "2.15", cuda("12.2", "8.9.7") + compiler("clang", "17.0.6"),
            thatCompiler + "configure.TF_CUDA_CLANG = false", "blocker cuda-compiler fix");
        row("no toolkit", "2.14", sound, cudaOn, "blocker cuda-missing fix");
        row("toolkit too new", "2.4", cuda("12.2", "8.9.7"), cudaOn, "blocker cuda-version fix");
        row("cuDNN 8 before its header is known", "1.15.4", cuda("10.0", "8.0.4"), cudaOn,
            "blocker cudnn-version fix");
        row("another cuDNN loaded at run time", "2.1", cuda("10.1", "7.6.5") + library("cudnn", "7.4.2"), "",
            "warning cudnn-rival");
        row("cuBLAS of the next toolkit", "2.1", cuda("10.1", "7.6.5") + library("cublas", "10.2.2.89"), "",
            "blocker cublas-version");
        row("driver too old", "1.14", cuda("10.0", "7.4.2") + driver("390.116"), cudaOn,
            "blocker cuda-driver fix");
        row("driver of the same series", "2.14", cuda("11.8", "8.7.0") + driver("470.82"), "",
            "warning cuda-driver");
        row("capability below the minimum", "1.14", cuda("10.0", "7.4.2"),
            "configure.TF_CUDA_COMPUTE_CAPABILITIES = '2.1'", "blocker cuda-capability fix");
        row("capability above the toolkit's", "1.14", cuda("10.0", "7.4.2"),
            "configure.TF_CUDA_COMPUTE_CAPABILITIES = '8.6'", "blocker cuda-capability fix");
        row("no TensorRT headers", "1.14", cuda("10.0", "7.4.2"), "configure.TF_NEED_TENSORRT = true",
            "blocker tensorrt-missing fix");
        row("TensorRT outside the search folders", "1.14",
            cuda("10.0", "7.4.2") + library("tensorrt", "5.1.5", "/opt/TensorRT"),
            "configure.TF_CUDA_PATHS = '/usr/local/cuda-10.0'", "warning tensorrt-not-searched fix");
        row("TensorRT's undefined symbol", "2.1", cuda("10.1", "7.6.5") + library("tensorrt", "6.0.1"),
            "configure.TF_NEED_TENSORRT = true", "blocker tensorrt-version fix");
        row("NCCL's licence file", "1.8",
            cuda("9.0", "7.0.5") + compiler("gcc", "5.4.0") + library("nccl", "2.2.13"),
            cudaOn + "configure.TF_NCCL_VERSION = '2'", "warning nccl-licence fix");
        row("a space in the source's path", "2.14", sound, "source.folder = '/home/ada/my source'",
            "blocker folder-characters");
        row("an answer of the wrong form", "2.14", sound, "configure.CC_OPT_FLAGS = 'native'",
            "blocker invalid-answer fix");
        row("an answer of another era", "2.14", sound, "configure.TF_NEED_JEMALLOC = true",
            "note unused-answers");
        row("a mistyped patch", "2.1", sound, "patches.disabled = ['numpy-bfloat']", "warning unknown-patch");
        row("a package that the release lacks", "1.15", sound, "package = 'tflite-runtime'",
            "blocker package-unavailable");
    }

    void foreseen() {
        QFETCH(Machine, machine);
        QFETCH(Plan, plan);
        QFETCH(QString, expected);
        const QString id = expected.section(' ', 1, 1);
        const Planned planned(plan, machine);
        const Finding finding = planned.finding(id);
        QCOMPARE(planned.severity(id) + ' ' + id + (finding.fix ? " fix" : ""), expected);
        QCOMPARE(std::ranges::count(planned.found, id, &Finding::id), 1);
        QVERIFY(!finding.remedy.text().isEmpty());
        VERIFY_LACKS(finding.message.text() + finding.remedy.text(),
                     "  "); // where an empty fact was filled in
        if (!finding.fix || finding.fix->set.contains("container.image") ||
            finding.fix->set.contains("tensorflow"))
            return; // gpu_test.cpp follows the fixes that move the build
        if (const QString path = finding.fix->set.value("tools.compiler"); path.startsWith('/'))
            machine.compilers << Compiler{"gcc", "12.2.0", path, path}; // as the next survey would find it
        const Planned mended(planned.fixed(id), machine);
        QCOMPARE(mended.blockers(), QStringList());
        if (id != "python-command") // which stays as a warning
            QCOMPARE(mended.severity(id), "none");
    }

    // Expected: what the steps hold, and so keeps the failure away.
    void prevented_data() {
        addColumns();
        row("jobs beyond memory", "2.16", memory(8), "", "--jobs=2 --local_ram_resources=7168");
        row("Java heap", "2.4", memory(4), "", "--discard_analysis_cache");
        row("ICU's checksum", "1.13.1", sound, "", "icu-mirror");
        row("no NumPy, or one too new for bfloat16", "2.2", sound, "", "numpy>=1.16,<1.19");
        row("bfloat16 with any NumPy", "2.2", sound, "", "numpy-bfloat16");
        row("no Keras add-ons", "1.11", sound, "", "--no-deps keras_applications");
        row("protobuf too new or too old", "2.7.1", sound, "", "protobuf>=3.9.2,<3.20");
        row("numeric_limits with GCC 11", "2.5", compiler("gcc", "11.1.0"), thatCompiler, "ruy-limits-2.3");
        row("a compiler that Bazel would refuse", "2.14", compiler("gcc", "12.2.0", "/bin/gcc"), "",
            "micromamba create");
        row(
            "an assembler without AVX-512 BF16", "2.19", [](Machine& m) { m.system.binutils = "2.30"; }, "",
            "micromamba create");
        row("GCC too new", "2.5", compiler("gcc", "11.1.0"), "", "gxx_linux-64=10");
        row("offsetof as an error", "2.17", compiler("clang", "18.1.3"), "",
            "--host_copt=-Wno-gnu-offsetof-extensions");
        row("gettid", "1.15.2", sound, "", "grpc-gettid-1.12");
        row("SHA-1 on POWER", "1.4.1", power, "", "boringssl-sha1-power");
        row("--config=opt on POWER", "1.6", power, "",
            "--curses=no --compilation_mode=opt --copt=-mcpu=native");
        row("hermetic Python", "2.18", sound, "", "--repo_env=HERMETIC_PYTHON_VERSION=3.11");
        row("CUDA libraries in the wheel", "2.18", cuda("12.5", "9.3.0"), "",
            "--config=cuda --config=cuda_wheel");
    }

    void prevented() {
        QFETCH(Machine, machine);
        QFETCH(Plan, plan);
        QFETCH(QString, expected);
        const Planned planned(plan, machine);
        QStringList text = planned.patches();
        for (const Step& step : planned.allSteps)
            text << planned.commands(stepId(step.kind));
        VERIFY_CONTAINS(text.join('\n'), expected);
        QCOMPARE(planned.blockers(), QStringList());
    }

    void cudaIsLeftOffWhereItWouldFail() {
        const auto preset = [](const Fault& fault) {
            return Planned(planFor("1.15"), machineWith(fault)).configured("TF_NEED_CUDA");
        };
        QCOMPARE(preset(cuda("10.0", "7.4.2")), "1");
        QCOMPARE(preset(cuda("10.0", "8.0.4")), "0");
        QCOMPARE(preset(cuda("11.8", "7.6.5")), "0");
        QCOMPARE(preset(cuda("10.0", "7.4.2") + driver("390.116")), "0");
    }

    void eachReleaseTakesItsOwnToolkit() {
        Machine machine = machineWith(cuda("10.1", "7.6.5") + cuda("11.8", "8.7.0"));
        machine.graphics.gpus << Gpu{"NVIDIA GeForce RTX 2080 Ti"};
        const Planned old(planFor("2.1"), machine);
        QCOMPARE(old.configured("TF_CUDA_PATHS"), "/usr/local/cuda-10.1");
        QCOMPARE(old.configured("TF_CUDA_COMPUTE_CAPABILITIES"), "6.1,7.5");
        QCOMPARE(Planned(planFor("2.14"), machine).configured("TF_CUDA_PATHS"), "/usr/local/cuda-11.8");
    }

    void extraBazelFlags_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("severity");
        QTest::newRow("whole flags") << QStringList{"-s", "--keep_going", "--copt=-DNAME=a b",
                                                    "--//pkg:setting=1"}
                                     << "none";
        QTest::newRow("values apart")
            << QStringList{"-c", "opt", "--define", "a=b", "--copt", "-O3"} << "none";
        QTest::newRow("empty") << QStringList{""} << "blocker";
        QTest::newRow("no hyphens") << QStringList{"--keep_going", "config=mkl"} << "blocker";
        QTest::newRow("a word processor's dash") << QStringList{"–config=mkl"} << "blocker";
        QTest::newRow("a target") << QStringList{"//tensorflow:libtensorflow.so"} << "blocker";
        QTest::newRow("two in one") << QStringList{"--config=mkl --config=v2"} << "blocker";
        QTest::newRow("a value in the same word") << QStringList{"-c opt"} << "blocker";
        QTest::newRow("no value") << QStringList{"--config"} << "blocker";
    }

    void extraBazelFlags() {
        QFETCH(QStringList, flags);
        Plan plan = planFor("2.14");
        plan.build.flags = flags;
        QTEST(Planned(plan, soundMachine()).severity("invalid-flag"), "severity");
    }

    void anExpertCanOverrideAKnownFailure() {
        const Machine machine = machineWith(compiler("gcc", "4.8.5"));
        const Planned overridden(planFor("1.15", thatCompiler + "preflight.override = ['compiler-version']"),
                                 machine);
        QVERIFY(!hasBlocker(overridden.found));
        QCOMPARE(overridden.severity("compiler-version"), "warning");
        QVERIFY(overridden.finding("compiler-version").overridden);
        QCOMPARE(std::ranges::count(overridden.found, "compiler-version", &Finding::id), 1);
    }

    void aToolThatIsNotThereCannotBeOverridden() {
        const Planned planned(
            planFor("2.14", "tools.bazel = '/opt/bazel'\npreflight.override = ['bazel-missing']"),
            soundMachine());
        QCOMPARE(planned.blockers(), QStringList{"bazel-missing"});
        QVERIFY(planned.allSteps.isEmpty());
    }

    void aFixThatWouldChangeNothingIsNotOffered() {
        const Machine machine = machineWith(power + compiler("gcc", "8.3.0") + cuda("10.0", "7.4.2"));
        const Planned planned(planFor("1.15", "tools.compiler = 'fetch'"), machine);
        QCOMPARE(planned.severity("cuda-compiler"), "blocker");
        QVERIFY(!planned.finding("cuda-compiler").fix);
    }

    void aPatchCanBeSwitchedOff() {
        const Planned planned(planFor("1.15", "patches.disabled = ['numpy-bfloat16']"), soundMachine());
        QCOMPARE(planned.patches(), QStringList{"grpc-gettid-1.12"});
    }

    void packageCommands_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("apt") << "sudo apt-get install python3.9-dev";
        QTest::newRow("dnf") << "sudo dnf install python3-devel";
        QTest::newRow("yum") << "sudo yum install python3-devel";
        QTest::newRow("pacman") << "sudo pacman -S python";
        QTest::newRow("zypper") << "sudo zypper install python3-devel";
        QTest::newRow("unknown") << "";
    }

    void packageCommands() {
        Machine machine = machineWith(python({"3.9.18", "/opt/py/bin/python", "system", false, "venv"}));
        machine.system.packageManager = QTest::currentDataTag();
        const Planned planned(planFor("2.12", thatPython), machine);
        QCOMPARE(planned.blockers(), QStringList{"missing-python3-headers"});
        QTEST(planned.finding("missing-python3-headers").command, "command");
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
