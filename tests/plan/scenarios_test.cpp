#include "cpu/old_server.h"
#include "resolve/target.h"
#include "support/fake_machine.h"
#include "support/planned.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

const QString debianLib = "/usr/lib/x86_64-linux-gnu";
const QString debianInclude = "/usr/include/x86_64-linux-gnu";

} // namespace

// Builds that people got through by hand, each after failures that the wizard must spare them.
class ScenariosTest : public QObject {
    Q_OBJECT

private slots:

    void cudaInAContainerShortOfMemory() {
        FakeMachine fake;
        fake.processor("x86_64", 8, "flags\t: sse2 pni ssse3 sse4_1 sse4_2 avx");
        fake.memory(7900, 7000);
        fake.distribution("apt-get", "2.27", "2.30");
        fake.compiler("/usr/bin/gcc", "7.5.0");
        fake.python("/usr/bin/python3", "3.6.9", "system");
        fake.bazel("/usr/local/bin/bazel", "3.0.0");
        fake.nvidiaDriver("440.64", "10.2", {"6078, GeForce GTX 1060 6GB"});
        fake.toolkit("/usr/local/cuda-10.1", "10.1");
        fake.cudnn("/usr/include/cudnn.h", debianLib, "7.6.4");
        fake.cublas("/usr/include", debianLib, "10.2.1.243");
        fake.tensorrt(debianInclude + "/NvInferVersion.h", debianLib, "6.0.1");
        const auto plan = [&](const QString& tables = {}) {
            return Planned(planFor("2.1.0", tables), fake.host());
        };

        const Planned build = plan();
        QCOMPARE(build.blockers(), QStringList());
        QVERIFY(build.setup.bazel.site);
        QCOMPARE(build.setup.bazel.version, "0.29.1");
        QCOMPARE(build.configured("TF_CUDA_VERSION"), "10.1");
        QCOMPARE(build.configured("TF_CUDA_PATHS"), "/usr/local/cuda-10.1,/usr");
        QCOMPARE(build.configured("TF_CUDA_COMPUTE_CAPABILITIES"), "6.1");
        QCOMPARE(build.configured("TF_NEED_TENSORRT"), "0");
        QCOMPARE(build.configured("GCC_HOST_COMPILER_PATH"), "/usr/bin/gcc");
        VERIFY_CONTAINS(build.commands("compile"), "--jobs=2 --local_ram_resources=5976");
        QCOMPARE(build.severity("memory"), "warning");
        QCOMPARE(build.severity("driver-ceiling"), "note");
        QCOMPARE(build.severity("cuda-driver"), "none");
        VERIFY_CONTAINS(build.commands("verify"), "--cuda 1");

        QCOMPARE(plan("tools.bazel = '/usr/local/bin/bazel'").blockers(), QStringList{"bazel-version"});
        QCOMPARE(plan("configure.TF_NEED_TENSORRT = true").blockers(), QStringList{"tensorrt-version"});
        QCOMPARE(plan("configure.CC_OPT_FLAGS = '-mavx2'").severity("cpu-instructions"), "warning");

        fake.memory(16000, 9000);
        VERIFY_CONTAINS(plan().finding("memory").message.text(), "Other programs leave only 9 GB");
        fake.cublas("/usr/include", debianLib, "10.2.2.89");
        QCOMPARE(plan().blockers(), QStringList{"cublas-version"});
    }

    void oldestReleaseOverTheStockWheelInConda() {
        FakeMachine fake;
        const QString environment = "/home/ada/anaconda3/envs/tf";
        fake.processor("x86_64", 4, "flags\t: sse2 pni ssse3 sse4_1 sse4_2 avx");
        fake.distribution("apt-get", "2.24", "2.28");
        fake.compiler("/usr/bin/gcc", "6.3.0");
        fake.python("/home/ada/anaconda3/bin/python", "3.6.1", "conda");
        fake.python(environment + "/bin/python", "3.5.3", "conda", "numpy-1.13.0 tensorflow-1.2.1");
        fake.link(environment + "/bin/python3", environment + "/bin/python");

        const Planned build(planFor("r1.2", "install.environment = '" + environment + '\''), fake.host());
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.setup.python.version, "3.5.3");
        QCOMPARE(build.setup.bazel.site->form, "installer");
        QCOMPARE(build.configured("CC_OPT_FLAGS"), "-march=native");
        QCOMPARE(build.configured("TF_NEED_CUDA"), "0");
        VERIFY_CONTAINS(build.commands("compile"), "--config=opt");
        QCOMPARE(build.severity("install-existing"), "note");
        VERIFY_CONTAINS(build.finding("stock-wheel").message.text(), "only a little faster");
        const Run install = build.runs("install").value(0);
        QCOMPARE(install.command.value(0), environment + "/bin/python");
        QVERIFY(install.command.value(1).endsWith("/install_wheel.py"));
    }

    void lastOfVersionOneWithNewerCudaAndGlibc() {
        FakeMachine fake;
        fake.variable("PATH", "/home/ada/tf1/bin:/usr/bin");
        fake.distribution("dnf", "2.30", "2.32");
        fake.compiler("/usr/bin/gcc", "9.2.1");
        fake.python("/usr/bin/python3", "3.7.6", "system");
        fake.python("/home/ada/tf1/bin/python", "3.7.6", "venv");
        fake.bazel("/home/ada/bin/bazel", "0.26.1");
        fake.nvidiaDriver("440.59", "10.2", {"8119, GeForce GTX 1070"});
        fake.toolkit("/usr/local/cuda-10.2", "10.2");
        fake.cudnn("/usr/local/cuda-10.2/include/cudnn.h", "/usr/local/cuda-10.2/lib64", "7.6.5");

        const Planned build(planFor("1.15.2"), fake.host());
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.setup.bazel.path, "/home/ada/bin/bazel");
        QCOMPARE(build.setup.python.path, "/home/ada/tf1/bin/python");
        QCOMPARE(build.setup.compiler.version, "8.5.0"); // nvcc 10.2 refuses the system's GCC 9
        QCOMPARE(build.configured("TF_CUDA_COMPUTE_CAPABILITIES"), "6.1");
        QCOMPARE(build.patches(), (QStringList{"nccl-bin2c-1.14", "numpy-bfloat16", "grpc-gettid-1.12"}));
        VERIFY_CONTAINS(build.commands("python"),
                        "numpy>=1.16,<1.19 setuptools wheel six>=1.12 mock future>=0.17.1");
        VERIFY_CONTAINS(build.commands("python"), "--no-deps keras_applications>=1.0.8 keras_preprocessing");
        for (const char* flag : {"--config=opt", "--config=v1", "--config=cuda", "--config=nonccl",
                                 "--cxxopt=-D_GLIBCXX_USE_CXX11_ABI=0", "--verbose_failures"})
            QVERIFY2(build.runs("compile").last().command.contains(flag), flag);
        VERIFY_CONTAINS(build.commands("verify"), "/home/ada/build/verify-venv/bin/python");
        VERIFY_CONTAINS(build.commands("verify"), "--version 1.15.2 --cuda 1 --other-cpu 0 --needs-gpu");
        QCOMPARE(Planned(planFor("1.15.2", "tools.compiler = '/usr/bin/gcc'"), fake.host()).blockers(),
                 QStringList{"cuda-compiler"});
    }

    void pythonTwoWithAnOldDriverAndPackagedCudnn() {
        FakeMachine fake;
        fake.distribution("apt-get", "2.23", "2.26.1");
        fake.compiler("/usr/bin/gcc", "5.4.0");
        fake.python("/usr/bin/python", "2.7.12", "system", "protobuf-2.6.1 virtualenv-15.0.1");
        fake.nvidiaDriver("384.130", {}, {"4038, GeForce GTX 980M"});
        fake.toolkit("/usr/local/cuda-9.0", "9.0");
        fake.cudnn(debianInclude + "/cudnn_v7.h", debianLib, "7.0.5");
        fake.tensorrt(debianInclude + "/NvInfer.h", debianLib, "4.0.0");
        const QString wish = "source.ref = 'r1.7'\ntools.python = '/usr/bin/python'\n";

        const Planned build(planFor("1.7", wish), fake.host());
        QCOMPARE(build.blockers(), QStringList());
        QVERIFY(
            std::get<Clone>(build.allSteps.first().actions.first()).clone.command.contains("--branch=r1.7"));
        QCOMPARE(build.setup.bazel.version, "0.10.0");
        QCOMPARE(build.configured("TF_CUDA_VERSION"), "9.0");
        QCOMPARE(build.configured("CUDA_TOOLKIT_PATH"), "/usr/local/cuda-9.0");
        QCOMPARE(build.configured("TF_CUDNN_VERSION"), "7");
        QCOMPARE(build.configured("CUDNN_INSTALL_PATH"), debianLib);
        QCOMPARE(build.configured("TF_CUDA_COMPUTE_CAPABILITIES"), "5.2");
        QCOMPARE(build.configured("GCC_HOST_COMPILER_PATH"), "/usr/bin/gcc");
        for (const char* name :
             {"TF_NEED_TENSORRT", "TF_NEED_GCP", "TF_NEED_HDFS", "TF_ENABLE_XLA", "TF_NEED_VERBS",
              "TF_NEED_OPENCL_SYCL", "TF_CUDA_CLANG", "TF_NEED_MPI", "TF_SET_ANDROID_WORKSPACE"})
            QVERIFY2(build.configured(name) == "0", name);
        VERIFY_CONTAINS(build.commands("python"), "/usr/bin/python -m virtualenv");
        VERIFY_CONTAINS(build.commands("install"), "protobuf>=3");
        QCOMPARE(build.runs("install").last().wheelFrom, "/home/ada/build/candidate");
        VERIFY_LACKS(build.runs("verify").value(0).folder, "source");
        QCOMPARE(Planned(planFor("1.7", wish + "configure.TF_NEED_TENSORRT = true"), fake.host()).blockers(),
                 QStringList{"tensorrt-version"});
    }

    void power9WithCudaAndAnOldCompiler() {
        FakeMachine fake;
        const QString cuda = "/usr/local/cuda-9.1";
        const QString target = cuda + "/targets/ppc64le-linux";
        fake.processor("ppc64le", 16, "cpu\t\t: POWER9, altivec supported");
        fake.distribution("yum", "2.17", "2.25.1");
        fake.compiler("/usr/bin/gcc", "4.8.5", "-march=*|-mcpu=native|-mcpu=power9");
        fake.python("/opt/anaconda3/bin/python", "3.6.4", "conda");
        fake.bazel("/opt/DL/bazel/bin/bazel", "0.5.4");
        fake.nvidiaDriver("390.46", {}, {"16128, Tesla V100-SXM2-16GB", "16128, Tesla V100-SXM2-16GB"});
        fake.toolkit(cuda, "9.1");
        fake.cudnn(target + "/include/cudnn.h", target + "/lib", "7.0.5");
        const auto plan = [&](const QString& tables) {
            return Planned(planFor("1.4.1", tables), fake.host());
        };

        const Planned build = plan("build.environment.PROTOC = '/opt/DL/protobuf/bin/protoc'");
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.setup.bazel.path, "/opt/DL/bazel/bin/bazel");
        QCOMPARE(build.setup.python.path, "/opt/anaconda3/bin/python");
        QCOMPARE(build.configured("CC_OPT_FLAGS"), "-mcpu=power8");
        QCOMPARE(build.configured("TF_CUDA_COMPUTE_CAPABILITIES"), "7.0");
        QCOMPARE(build.configured("CUDNN_INSTALL_PATH"), cuda);
        QCOMPARE(build.configured("LD_LIBRARY_PATH"), cuda + "/lib64");
        QCOMPARE(build.configured("PROTOC"), "/opt/DL/protobuf/bin/protoc");
        QCOMPARE(build.configured("TF_NEED_GCP") + build.configured("TF_NEED_S3"), "00");
        QCOMPARE(build.patches(), (QStringList{"eigen-cuda-9.1", "boringssl-sha1-power", "curl-power"}));

        const Planned native = plan("configure.CC_OPT_FLAGS = '-mcpu=native'");
        QCOMPARE(native.blockers(), QStringList{"compiler-flags"});
        QCOMPARE(Planned(native.fixed("compiler-flags"), fake.host()).blockers(), QStringList());

        const Planned bootstrapped = plan("tools.bazel = 'fetch'");
        VERIFY_CONTAINS(bootstrapped.downloads().join(' '), "-dist.zip");
        VERIFY_CONTAINS(bootstrapped.commands("bazel"), "./compile.sh");
        QCOMPARE(bootstrapped.finding("missing-jdk-8").command, "sudo yum install java-1.8.0-openjdk-devel");
    }

    void forAServerWithoutAvx() {
        FakeMachine fake;
        fake.distribution("yum", "2.17", "2.27");
        fake.compiler("/usr/bin/gcc", "4.8.5", "-march=znver1");
        fake.python("/usr/local/bin/python3", "3.7.4", "system");
        fake.bazel("/usr/local/bin/bazel", "0.24.1");
        const auto withFlags = [&](const QString& flags) {
            return Planned(planFor("r1.14", "configure.CC_OPT_FLAGS = '" + flags + '\''), fake.host());
        };

        const QString flags = "-march=core2 -mno-ssse3";
        const Planned build = withFlags(flags);
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.setup.bazel.path, "/usr/local/bin/bazel");
        QCOMPARE(build.setup.compiler.path, "/usr/bin/gcc");
        QCOMPARE(build.setup.python.version, "3.7.4");
        QCOMPARE(build.configured("CC_OPT_FLAGS"), flags);
        QCOMPARE(build.severity("native-wheel"), "none");
        QCOMPARE(withFlags("-march=native").severity("native-wheel"), "note");
        QCOMPARE(withFlags("-mtune=core2").severity("tune-only"), "warning");
        QCOMPARE(withFlags("-march=znver1").blockers(), QStringList{"compiler-flags"});

        Plan forServer = planFor("r1.14");
        forServer.target = targetFor(readCpuDescription(oldServer));
        const Planned pasted(forServer, fake.host());
        QCOMPARE(pasted.blockers(), QStringList());
        QCOMPARE(pasted.configured("CC_OPT_FLAGS"), "-march=x86-64 -msse3 -mcx16 -msahf -mno-sse4.2");
        VERIFY_CONTAINS(pasted.commands("compile"), "@-mno-ssse3");

        fake.processor("x86_64", 2, "flags\t: sse sse2 pni cx16 hypervisor lahf_lm");
        QCOMPARE(withFlags("-march=native").severity("stock-wheel"), "none");
        QCOMPARE(withFlags("-march=core2").severity("cpu-instructions"), "warning");
        QCOMPARE(withFlags(flags).severity("cpu-instructions"), "none");
    }

    void aToolkitIsFoundWhereThePlanSays() {
        FakeMachine fake;
        fake.distribution("apt-get", "2.27", "2.30");
        fake.compiler("/usr/bin/gcc", "7.5.0");
        fake.nvidiaDriver("440.64", "10.2", {"8119, GeForce GTX 1070"});
        fake.toolkit("/usr/local/cuda-10.0", "10.0");
        fake.toolkit("/srv/cuda-9.2", "9.2");
        fake.link("/srv/cuda", "/srv/cuda-9.2");
        fake.cudnn("/srv/cuda-9.2/include/cudnn.h", "/srv/cuda-9.2/lib64", "7.4.2");
        const Planned build(planFor("1.13", "configure.CUDA_TOOLKIT_PATH = '/srv/cuda'"), fake.host());
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.configured("TF_CUDA_VERSION"), "9.2");
        const Planned mistyped(
            planFor("1.13", "[configure]\nTF_NEED_CUDA = true\nCUDA_TOOLKIT_PATH = '/srv/cdua'"),
            fake.host());
        QVERIFY(mistyped.blockers().contains("invalid-answer"));
    }

    void aUsersSourceFolderIsReadBeforeItIsUsed() {
        FakeMachine fake;
        fake.distribution("apt-get", "2.36", "2.40");
        const Plan plan = planFor("2.3.4", "source.folder = '/home/ada/tensorflow'");
        QCOMPARE(Planned(plan, fake.host()).blockers(), QStringList{"source-missing"});
        fake.file("/home/ada/tensorflow/configure");
        fake.file("/home/ada/tensorflow/.bazelversion", "3.7.2\n");
        fake.defines("/home/ada/tensorflow/tensorflow/core/public/version.h",
                     {"TF_MAJOR_VERSION 2", "TF_MINOR_VERSION 5", "TF_PATCH_VERSION 0"});
        const Planned build(plan, fake.host());
        QCOMPARE(build.blockers(), QStringList());
        QCOMPARE(build.setup.bazel.version, "3.7.2");
        VERIFY_CONTAINS(build.finding("source-version").message.text(), "2.5.0");
        QCOMPARE(build.severity("patches-your-folder"), "warning");
    }
};

QTEST_GUILESS_MAIN(ScenariosTest)
#include "scenarios_test.moc"
