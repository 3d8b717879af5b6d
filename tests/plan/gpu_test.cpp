#include "base/files.h"
#include "plan/plan_file.h"
#include "resolve/pinning.h"
#include "resolve/target.h"
#include "resolve/target_edits.h"
#include "steps/script.h"
#include "support/fake_machine.h"
#include "support/gpu_machines.h"
#include "support/text_checks.h"

#include <QJsonDocument>

using namespace wheelwright;

namespace {

const QString cudaOn = "configure.TF_NEED_CUDA = true\n";
const QString accepted = "options.accept_nvidia_licence = true\n";
const QString withNvcc = "configure.TF_CUDA_CLANG = false\n";
const QString thatClang = "tools.compiler = '/usr/bin/clang'\n";
const QString table = R"(ada@server:~$ nvidia-smi
+-----------------------------------------------------------------------------------------+
| NVIDIA-SMI 550.54.14              Driver Version: 550.54.14      CUDA Version: 12.4     |
|-----------------------------------------+------------------------+----------------------+
| GPU  Name                 Persistence-M | Bus-Id          Disp.A | Volatile Uncorr. ECC |
|=========================================+========================+======================|
|   0  NVIDIA GeForce RTX 3090        Off |   00000000:01:00.0  On |                  N/A |
| 30%   41C    P8             22W /  350W |     512MiB /  24576MiB |      1%      Default |
+-----------------------------------------+------------------------+----------------------+
|    0   N/A  N/A      1234      G   /usr/lib/xorg/Xorg                            256MiB |
)";

Machine withClang(Machine machine, const QString& version, const QString& path = "/usr/bin/clang") {
    machine.compilers << Compiler{"clang", version, path, path + "++", "-march=native"};
    return machine;
}

Machine withGlibc(Machine machine, const QString& glibc) {
    machine.system.glibc = glibc;
    return machine;
}

Machine withToolkit(Machine machine, const QString& cuda, const QString& cudnn) {
    const Graphics graphics = machine.graphics;
    addCuda(machine, cuda, cudnn);
    machine.graphics = graphics;
    return machine;
}

// The patches, the commands and their environments.
QString everythingIn(const Planned& planned) {
    QStringList text = planned.patches();
    for (const Step& step : planned.allSteps)
        text << planned.commands(stepId(step.kind));
    const Run compile = planned.runs("compile").last();
    for (const auto& [name, value] : compile.environment.asKeyValueRange())
        text << name + '=' + value;
    return text.join('\n');
}

void addColumns() {
    QTest::addColumn<Plan>("plan");
    QTest::addColumn<Machine>("machine");
    QTest::addColumn<QStringList>("expected");
}

void row(const char* name, const QString& release, const Machine& machine, const QString& tables,
         const QStringList& expected) {
    QTest::newRow(name) << planFor(release, tables) << machine << expected;
}

} // namespace

// Plans for a GPU that once passed the checks and then failed, or left the GPU unused.
class GpuTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    Plan savedAndOpened(const Plan& plan) const {
        return loadPlan(m_sandbox.write("plan.toml", planToToml(plan, builtInCatalog()).toUtf8()),
                        builtInCatalog());
    }

private slots:

    // Expected: patterns that the steps match, or with "!" do not.
    void prevented_data() {
        addColumns();
        const Machine rtx30 = withGpus({ampere});
        const Machine rtx50 = withGpus({blackwell});
        const Machine clang17 = withClang(withToolkit(rtx30, "12.2", "8.9.7"), "17.0.6");
        row("the wheel comes with NVIDIA's libraries", "2.18", rtx30, "",
            {"--extra=and-cuda", "--needs-gpu"});
        row("only GCC is installed", "2.19", rtx30, "", {"clangxx=18", "!CUDA_NVCC"});
        row("GCC by choice", "2.19", rtx30, "tools.compiler = '/usr/bin/gcc'", {"--repo_env=CUDA_NVCC=1"});
        row("cuda_clang overrides the answers", "2.16", clang17, thatClang,
            {"--repo_env=TF_NEED_TENSORRT=0", "--repo_env=TF_CUDA_COMPUTE_CAPABILITIES=8.6 "});
        row("--cuda-path is unused", "2.15", clang17, thatClang,
            {"--copt=-Qunused-arguments", "--host_copt=-Qunused-arguments"});
        row("RTX 50 with 2.19", "2.19", rtx50, "",
            {"HERMETIC_CUDA_VERSION=12.8.0", "HERMETIC_CUDNN_VERSION=9.7.0", "CAPABILITIES=12.0",
             "CUDA_NVCC=1", "cub-overloads", "newer-cuda-libraries", "nvidia-cudnn-cu12>=9.7"});
        row("RTX 50 with 2.20 and Clang 18 at hand", "2.20", withClang(rtx50, "18.1.8"), "",
            {"HERMETIC_CUDA_VERSION=12.8.1", "--config=cuda_nvcc", "CC=/usr/bin/clang", "!cub-overloads"});
        row("RTX 50 with 2.21", "2.21", rtx50, "",
            {"--config=cuda_nvcc .*--config=cuda_wheel .*HERMETIC_CUDA_VERSION=12.8.1", "!cuda_clang"});
        row("RTX 50 with 12.8 typed in", "2.20", withClang(rtx50, "18.1.8"),
            thatClang + "configure.HERMETIC_CUDA_VERSION = '12.8.0'",
            {"--config=cuda_nvcc", "CUDNN_VERSION=9.8.0"});
        row("building for RTX 50 without one", "2.20", soundMachine(),
            cudaOn + "configure.HERMETIC_CUDA_COMPUTE_CAPABILITIES = '12.0'",
            {"HERMETIC_CUDA_VERSION=12.8.1"});
        row("2.19 with CUDA 12.8", "2.19", rtx30, "configure.HERMETIC_CUDA_VERSION = '12.8.0'",
            {"cub-overloads"});
        row("nvcc with Clang 18 mangles otherwise", "2.20", withClang(rtx30, "18.1.8"), thatClang + withNvcc,
            {"--config=cuda_nvcc", "--cxxopt=-fclang-abi-compat=17",
             "NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17", "!nvcc-lane-id"});
        row("nvcc with a fetched Clang", "2.17", rtx30, accepted + "options.nvcc_host = 'clang'",
            {"--config=nvcc_clang", "CLANG_CUDA_COMPILER_PATH=\\S+/bin/clang ", "nvcc-lane-id"});
        row("a CUDA config among the user's flags", "2.18", rtx30, "build.flags = ['--config=cuda']",
            {"--config=cuda --config=cuda_wheel //"});
        row("2.18 knows Clang by its name", "2.18", rtx30, "",
            {"--action_env=CLANG_CUDA_COMPILER_PATH=\\S+/bin/clang "});
        row("the newest cuDNN has dropped Pascal", "2.20", withGpus({pascal}), "",
            {"nvidia-cudnn-cu12<9.11"});
        row("glibc 2.41 clashes with CUDA", "2.16", withGlibc(withToolkit(rtx30, "12.3", "8.9.7"), "2.41"),
            "", {"sysroot_linux-64=2.17", "GCC_HOST_COMPILER_PREFIX=\\S+/links"});
        row("Ada with a toolkit whose highest is a Jetson's", "2.8",
            withToolkit(withGpus({{"RTX 4090", "8.9"}}), "11.6", "8.3.2"), "", {"--config=cuda", "!8\\.7"});
        row("nvcc 11 cannot read Abseil", "2.16", withToolkit(rtx30, "11.8", "8.9.7"), "",
            {"clangxx=17", "TF_NEED_TENSORRT=0"});
        row("PTX is for the newest card", "2.20", withGpus({ampere, blackwell}), "",
            {"CAPABILITIES=sm_86,compute_120 "});
        row("NCCL with CUDA 11.3", "2.5", withToolkit(rtx30, "11.3", "8.2.0"), "", {"nccl-prune-2.5"});
        row("a toolkit that the loader does not know", "2.14", withToolkit(rtx30, "11.8", "8.7.0"), "",
            {"--linkopt=-Wl,-rpath,/usr/local/cuda-11.8/lib64 "});
        row("2.21 compiles with its own Clang", "2.21", rtx30, "",
            {"--config=cuda_clang", "TF_CUDA_CLANG=0", "!crosstool"});
        row("2.21 with this machine's compiler", "2.21", rtx30, "options.local_compiler = true",
            {"--config=clang_local", "--crosstool_top=@local_config_cuda"});
        row("ROCm takes the chosen GCC", "2.19", soundMachine(), "configure.TF_NEED_ROCM = true",
            {"GCC_HOST_COMPILER_PATH=/usr/bin/gcc"});
    }

    void prevented() {
        QFETCH(Plan, plan);
        QFETCH(Machine, machine);
        QFETCH(QStringList, expected);
        const Planned planned(plan, machine);
        QCOMPARE(planned.blockers(), QStringList());
        const QString text = everythingIn(planned);
        for (const QString& pattern : std::as_const(expected)) {
            const bool isWanted = !pattern.startsWith('!');
            QVERIFY2(text.contains(QRegularExpression(pattern.mid(isWanted ? 0 : 1))) == isWanted,
                     qPrintable(pattern));
        }
        QCOMPARE(everythingIn(Planned(savedAndOpened(pinnedPlan(planned.setup)), machine)), text);
    }

    // Expected: the one blocker. Its button must lead to a GPU build.
    void blocked_data() {
        addColumns();
        const Machine rtx30 = withGpus({ampere});
        const Machine rtx50 = withGpus({blackwell});
        const auto cuda = [](const QString& version) {
            return "configure.HERMETIC_CUDA_VERSION = '" + version + "'\n";
        };
        row("nvcc 12.9 rejects a kernel", "2.20", rtx50, cuda("12.9.1"), {"cuda-version"});
        row("a CUDA that 2.18 cannot download", "2.18", rtx30, cuda("12.8.0"), {"cuda-version"});
        row("a version in two parts", "2.20", rtx30, cuda("12.8"), {"cuda-version"});
        row("cuDNN too old for RTX 50", "2.20", rtx50, "configure.HERMETIC_CUDNN_VERSION = '9.3.0'",
            {"cudnn-version"});
        row("Clang 18 for RTX 50", "2.20", rtx50, "configure.TF_CUDA_CLANG = true", {"cuda-compiler"});
        row("a Clang that the rules do not list", "2.20", withClang(rtx30, "21.1.8"), thatClang,
            {"cuda-compiler"});
        row("a Clang by another name", "2.18", withClang(rtx30, "18.1.8", "/opt/bin/clang-18"),
            "tools.compiler = '/opt/bin/clang-18'", {"cuda-compiler"});
        row("the system's compiler with glibc 2.41", "2.19", withGlibc(rtx30, "2.41"),
            "tools.compiler = '/usr/bin/gcc'", {"cuda-system-headers"});
        row("a toolkit of the wrong age, named", "2.16", withToolkit(rtx30, "10.1", "7.6.5"),
            cudaOn + accepted + "configure.TF_CUDA_PATHS = '/usr/local/cuda-10.1'", {"cuda-version"});
        row("2.15 with an installed NCCL", "2.15", withToolkit(rtx30, "12.2", "8.9.7"),
            "configure.TF_NCCL_VERSION = '2'", {"nccl-version"});
        row("CUDA by flag alone", "2.20", soundMachine(), "build.flags = ['--config=cuda']",
            {"cuda-by-flag"});
        row("RTX 50 with 2.18", "2.18", rtx50,
            cudaOn + "configure.HERMETIC_CUDA_COMPUTE_CAPABILITIES = '12.0'\n" + withNvcc,
            {"cuda-capability"});
    }

    void blocked() {
        QFETCH(Plan, plan);
        QFETCH(Machine, machine);
        QFETCH(QStringList, expected);
        const Planned planned(plan, machine);
        QCOMPARE(planned.blockers(), expected);
        const Planned fixed(savedAndOpened(planned.fixed(expected.first())), machine);
        QCOMPARE(fixed.blockers(), QStringList());
        QCOMPARE(fixed.configured("TF_NEED_CUDA"), "1");
    }

    void lldIsTriedBeforehand() {
        FakeMachine fake;
        fake.distribution("apt-get", "2.39", "2.42");
        fake.nvidiaDriver("580.65.06", "13.0", {"24576, NVIDIA GeForce RTX 3090"}, {"8.6"});
        fake.compiler("/usr/bin/clang", "18.1.3", "-fuse-ld=lld");
        QVERIFY(Planned(planFor("2.19"), fake.host()).setup.compiler.fetched);
        QCOMPARE(Planned(planFor("2.19", thatClang), fake.host()).blockers(), QStringList{"cuda-compiler"});
        fake.compiler("/usr/bin/clang", "18.1.3");
        QCOMPARE(Planned(planFor("2.19"), fake.host()).setup.compiler.path, "/usr/bin/clang");
    }

    void noCompilerIsFetchedWhereBazelBringsItsOwn() {
        Machine machine = soundMachine();
        machine.compilers = {{"gcc", "15.2.0", "/usr/bin/gcc", "/usr/bin/g++", "-march=native"}};
        const Planned planned(planFor("2.21"), machine);
        VERIFY_LACKS(everythingIn(planned), QRegularExpression("micromamba|rpath"));
        QCOMPARE(planned.configured("TF_NEED_CLANG"), "0");
        QCOMPARE(planned.severity("compiler-version") + planned.severity("compiler-unused"), "nonenone");
        QCOMPARE(
            Planned(planFor("2.21", thatClang), withClang(machine, "18.1.8")).severity("compiler-unused"),
            "note");
    }

    void aWheelForAnotherMachinesGpuDoesNotNameTheFetchedCuda() {
        const Planned planned(planFor("2.16", "options.accept_nvidia_licence = true\ntarget.gpus = ['8.6']"),
                              withGpus({}, ""));
        QVERIFY(planned.setup.toolkit);
        VERIFY_LACKS(planned.commands("compile"), "-rpath");
    }

    void cudaIsFetchedOnceItsLicenceIsAccepted() {
        const Machine machine = withGpus({ampere}, "535.183.01");
        const Planned asked(planFor("2.16"), machine);
        QCOMPARE(asked.blockers(), QStringList{"cuda-licence"});
        VERIFY_CONTAINS(asked.finding("cuda-licence").remedy.text(), "https://docs.nvidia.com/cuda/eula/");
        QVERIFY(hasBlocker(Planned(planFor("2.16", "preflight.override = ['cuda-licence']"), machine).found));

        const Planned planned(savedAndOpened(asked.fixed("cuda-licence")), machine);
        const QString toolkit = "/home/ada/tools/cuda-12.2-x86_64/toolkit";
        QCOMPARE(planned.blockers(), QStringList());
        VERIFY_CONTAINS(planned.commands("toolchain"), "cuda-version=12.2");
        QCOMPARE(planned.configured("TF_CUDA_PATHS"), toolkit);
        VERIFY_CONTAINS(planned.commands("compile"), "--linkopt=-Wl,-rpath," + toolkit + "/lib64");
        VERIFY_CONTAINS(buildScript(planned.setup.plan, machine, builtInCatalog()),
                        QRegularExpression(R"(-rpath,\S+/toolkit/lib64)"));

        VERIFY_LACKS(everythingIn(Planned(planFor("2.16", "configure.TF_NEED_CUDA = false"), machine)),
                     "cuda-version");
        QVERIFY(!Planned(planFor("2.16"), withToolkit(machine, "12.3", "8.9.7")).setup.toolkit);
        QVERIFY(Planned(planFor("2.16"), withToolkit(machine, "13.0", "9.12.0")).setup.toolkit);
    }

    void aFetchedToolkitIsLaidOutAsNvidiasIs() {
        for (const QString file :
             {"targets/x86_64-linux/include/cuda.h", "targets/x86_64-linux/lib/libcudart.so.12",
              "nvvm/libdevice/libdevice.10.bc", "include/cudnn_version.h", "lib/libcudnn.so.8",
              "lib/libstdc++.so.6"})
            m_sandbox.write("my cuda/" + file, "");
        m_sandbox.writeProgram("my cuda/bin/nvcc", "exit 0");
        const QString script =
            m_sandbox.write("lay_out.sh", readFile(":/resources/scripts/lay_out_cuda.sh", mebibyte));
        const QString toolkit = m_sandbox.path("my cuda/toolkit");
        for (int run = 0; run < 2; ++run) // a stopped build runs it again
            QVERIFY(LocalHost().run("/bin/bash", {script, m_sandbox.path("my cuda"), toolkit}).succeeded);
        QCOMPARE(QDir(toolkit + "/include").entryList(QDir::Files),
                 (QStringList{"cuda.h", "cudnn_version.h"}));
        QCOMPARE(QDir(toolkit + "/lib64").entryList(QDir::Files),
                 (QStringList{"libcudart.so.12", "libcudnn.so.8"}));
        QVERIFY(QFile::exists(toolkit + "/nvvm/libdevice/libdevice.10.bc"));
    }

    void aMissingToolkitIsOneFindingThatLeadsToTheContainer() {
        for (const Machine& machine :
             {withGpus({pascal}), withToolkit(withGpus({pascal}), "13.0", "9.12.0")}) {
            for (const QString release : {"1.7", "1.15"}) {
                const Planned recommended(planFor(release), machine);
                QCOMPARE(recommended.severity("gpu-unused"), "warning");
                VERIFY_CONTAINS(recommended.finding("gpu-unused").message.text(), "GTX 1070");
                const Planned ticked(planFor(release, cudaOn), machine);
                QCOMPARE(ticked.blockers().size(), 1);
                VERIFY_CONTAINS(ticked.found.first().remedy.text(),
                                "cuda_" + (*ticked.setup.release)["cuda"]);
                QCOMPARE(ticked.fixed(ticked.blockers().first()).container.image, officialImage);
                QVERIFY(ticked.fixed(ticked.blockers().first()) == recommended.fixed("gpu-unused"));
            }
        }
    }

    void aGpuThatIsLeftUnusedIsNamedWithTheCause() {
        const auto cause = [](const QString& release, const Machine& machine, const QString& tables = {}) {
            return Planned(planFor(release, tables), machine).finding("gpu-unused").message.text();
        };
        VERIFY_CONTAINS(cause("2.20", withGpus({ampere}, "470.256.02")), "driver 525.60");
        VERIFY_CONTAINS(cause("2.18", withGpus({blackwell})), "newer than");
        VERIFY_CONTAINS(cause("2.20", withGpus({{"Tesla K80", ""}}, "470.256.02")), "too old");
        VERIFY_CONTAINS(cause("2.20", withGpus({ampere}), "configure.TF_NEED_CUDA = false"), "turned off");
        QCOMPARE(Planned(planFor("2.18"), withGpus({blackwell})).fixed("gpu-unused").tensorflow, "2.19.1");
        QVERIFY(!Planned(planFor("2.18", "source.ref = 'mine'"), withGpus({blackwell}))
                     .finding("gpu-unused")
                     .fix);
    }

    void readsNvidiaSmi_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString fromTable = "NVIDIA GeForce RTX 3090 550.54.14";
        QTest::newRow("table") << table << fromTable;
        QTest::newRow("saved on Windows")
            << QChar(QChar::ByteOrderMark) + QString(table).replace("\n", "\r\n") << fromTable;
        QTest::newRow("after cpuinfo") << "flags : fpu sse sse2 lm avx\n" + table << fromTable;
        QTest::newRow("query")
            << "$ nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv\n"
               "name, compute_cap, driver_version\nTesla T4, 7.5, 535.54.03\nNVIDIA L4, 8.9, 535.54.03\n"
            << "7.5,8.9 535.54.03";
        QTest::newRow("capability alone") << "compute_cap\n12.0\n"
                                          << "12.0 ";
        QTest::newRow("list") << "GPU 0: Tesla T4 (UUID: GPU-1)\nGPU 1: Tesla T4 (UUID: GPU-2)"
                              << "Tesla T4 ";
        QTest::newRow("report")
            << "==NVSMI LOG==\nDriver Version   : 470.82.01\n    Product Name   : Tesla K80\n"
            << "Tesla K80 470.82.01";
        QTest::newRow("detect --json") << QString::fromUtf8(QJsonDocument(toJson([] {
                                                                Machine machine = withGpus({ampere});
                                                                machine.cpu.flags << "fpu"
                                                                                  << "sse"
                                                                                  << "lm";
                                                                return machine;
                                                            }()))
                                                                .toJson())
                                       << "8.6 580.65.06";
    }

    void readsNvidiaSmi() {
        QFETCH(QString, text);
        const Plan::Target target = targetFor(readTargetDescription(text));
        QTEST(target.gpus.join(',') + ' ' + target.driver, "expected");
        Plan plan = planFor("2.14");
        plan.target = target;
        QVERIFY(savedAndOpened(plan) == plan);
    }

    void theTargetsGpuCountsAsItsCpuDoes() {
        Plan plan = planFor("2.20");
        const Machine here = withGpus({blackwell});
        plan.target = withMachine({}, readTargetDescription("flags : fpu sse sse2 lm"), here);
        QCOMPARE(Planned(plan, here).configured("TF_NEED_CUDA"), "0");
        QCOMPARE(Planned(plan, here).severity("gpu-unused"), "note");

        plan.target = withMachine(plan.target, readTargetDescription(table), here);
        plan.target = withMachine(plan.target, readTargetDescription("Tesla P40, 6.1, 535.54.03"), here);
        for (const Machine& machine : {here, soundMachine()}) {
            const Planned planned(plan, machine);
            QCOMPARE(planned.configured("HERMETIC_CUDA_COMPUTE_CAPABILITIES"), "6.1,8.6");
            QCOMPARE(planned.setup.fact("driver.version"), "535.54.03");
            QCOMPARE(planned.severity("cuda-driver"), "none");
            VERIFY_LACKS(planned.commands("verify"), "--needs-gpu");
        }
        plan.target.driver = "470";
        VERIFY_CONTAINS(Planned(plan, here).finding("gpu-unused").message.text(), "not 470");
        QCOMPARE(Planned(planFor("2.20", "target.cpu = 'haswell'"), here).setup.fact("gpu.native"), "12.0");
        for (const QString mistyped : {"target.gpus = ['8,6']", "target.driver = '12.4'"})
            QCOMPARE(Planned(planFor("2.20", mistyped), soundMachine()).blockers(),
                     QStringList{"target-cpu"});
        VERIFY_CONTAINS(errorFrom([] { readCpuDescription(table); }), "no CPU flags");
    }

    void aPythonVersionIsFoundOrFetched_data() {
        QTest::addColumn<QString>("tables");
        QTest::addColumn<QString>("path");
        QTest::newRow("found") << "tools.python = '3.10'"
                               << "/opt/py/bin/python";
        QTest::newRow("fetched") << "tools.python = '3.9'"
                                 << "/home/ada/tools/python-3.9/bin/python";
        QTest::newRow("the target's, found") << "target.python = '3.10'"
                                             << "/opt/py/bin/python";
        QTest::newRow("the target's, fetched") << "target.python = '3.6, 3.9'"
                                               << "/home/ada/tools/python-3.9/bin/python";
    }

    void aPythonVersionIsFoundOrFetched() {
        QFETCH(QString, tables);
        Machine machine = soundMachine();
        machine.pythons << Python{"3.10.14", "/opt/py/bin/python", "pyenv", true, "venv"};
        const Planned planned(planFor("2.16", tables), machine);
        QTEST(planned.setup.python.path, "path");
        QCOMPARE(planned.severity("target-python"), "none");
        QTEST(Planned(savedAndOpened(pinnedPlan(planned.setup)), machine).setup.python.path, "path");
    }

    void aPythonVersionThatTheReleaseLacksIsRefused() {
        QCOMPARE(Planned(planFor("2.16", "tools.python = '3.13'"), soundMachine()).blockers(),
                 QStringList{"python-version"});
    }
};

QTEST_GUILESS_MAIN(GpuTest)
#include "gpu_test.moc"
