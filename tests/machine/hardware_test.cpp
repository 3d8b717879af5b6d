#include "base/files.h"
#include "machine/probes.h"
#include "support/fake_machine.h"

#include <QTest>

using namespace wheelwright;

namespace {

QStringList librariesOf(const FakeMachine& fake, const QString& kind) {
    QStringList lines;
    for (const Library& library : probeLibraries(fake.host())) {
        if (library.kind == kind)
            lines << library.version + ' ' + library.path + ' ' + library.lib;
    }
    return lines;
}

} // namespace

class HardwareTest : public QObject {
    Q_OBJECT

private slots:

    void processors_data() {
        QTest::addColumn<QString>("cpuinfo");
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("flags");
        QTest::newRow("x86_64")
            << "cpu family\t: 23\nmodel\t\t: 1\nmodel name\t: Ryzen 7\ncpu MHz\t\t: 3000\n"
               "flags\t\t: sse2 avx2\nvmx flags\t: ept"
            << "Ryzen 7"
            << "sse2 avx2";
        QTest::newRow("aarch64") << "BogoMIPS\t: 50.00\nFeatures\t: fp asimd sve\nCPU part\t: 0xd40"
                                 << ""
                                 << "fp asimd sve";
        QTest::newRow("ppc64le") << "cpu\t\t: POWER9, altivec supported\nclock\t\t: 2300MHz"
                                 << "POWER9, altivec supported"
                                 << "altivec";
    }

    void processors() {
        QFETCH(QString, cpuinfo);
        FakeMachine fake;
        fake.processor(QTest::currentDataTag(), 12, cpuinfo);
        const Cpu cpu = probeCpu(fake.host());
        QCOMPARE(cpu.arch, QTest::currentDataTag());
        QCOMPARE(cpu.cores, 12);
        QTEST(cpu.model, "model");
        QTEST(cpu.flags.join(' '), "flags");
    }

    void containerLimits_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("expected");
        const auto gib = [](int count) { return QString::number(count * gibibyte); };
        const QString v2 = "/sys/fs/cgroup/";
        const QString v1 = "/sys/fs/cgroup/memory/";
        const QString unlimited = "8 cores, 30 of 32 GiB, 16 swap";
        QTest::newRow("no control groups") << QStringList() << unlimited;
        QTest::newRow("v2 without limits")
            << QStringList{v2 + "memory.max=max", v2 + "cpu.max=max 100000"} << unlimited;
        QTest::newRow("v1 without limits")
            << QStringList{v1 + "memory.limit_in_bytes=9223372036854771712", v2 + "cpu/cpu.cfs_quota_us=-1",
                           v2 + "cpu/cpu.cfs_period_us=100000"}
            << unlimited;
        QTest::newRow("v2, where the file cache counts as free")
            << QStringList{"/proc/self/cgroup=0::/",
                           v2 + "memory.max=" + gib(8),
                           v2 + "memory.current=" + gib(5),
                           v2 + "memory.stat=inactive_file " + gib(2) + "\nactive_file " + gib(1),
                           v2 + "memory.swap.max=0",
                           v2 + "cpu.max=250000 100000"}
            << "3 cores, 6 of 8 GiB, 0 swap, limited";
        QTest::newRow("v2, limited by a parent")
            << QStringList{"/proc/self/cgroup=0::/jobs/one", v2 + "jobs/one/memory.max=max",
                           v2 + "jobs/memory.max=" + gib(4), v2 + "jobs/memory.swap.max=max",
                           v2 + "jobs/cpu.max=50000 100000"}
            << "1 cores, 4 of 4 GiB, 16 swap, limited";
        QTest::newRow("v1")
            << QStringList{"/proc/self/cgroup=5:memory:/docker/a\n4:cpuset:/\n3:cpu,cpuacct:/docker/a",
                           v1 + "docker/a/memory.limit_in_bytes=" + gib(6),
                           v1 + "docker/a/memory.usage_in_bytes=" + gib(3),
                           v1 + "docker/a/memory.memsw.limit_in_bytes=" + gib(8),
                           v1 + "docker/a/memory.stat=inactive_file 0\ntotal_inactive_file " + gib(1),
                           v2 + "cpu/docker/a/cpu.cfs_quota_us=200000",
                           v2 + "cpu/docker/a/cpu.cfs_period_us=100000"}
            << "2 cores, 4 of 6 GiB, 2 swap, limited";
        QTest::newRow("pinned to some cores")
            << QStringList{"/proc/self/status=Cpus_allowed_list:\t0-3,6"} << "5 cores, 30 of 32 GiB, 16 swap";
    }

    void containerLimits() {
        QFETCH(QStringList, files);
        FakeMachine fake;
        fake.memory(32768, 30720, 16384);
        for (const QString& file : files)
            fake.file(file.section('=', 0, 0), file.section('=', 1) + '\n');
        const Memory memory = probeMemory(fake.host());
        QTEST(QString("%1 cores, %2 of %3 GiB, %4 swap%5")
                  .arg(probeCpu(fake.host()).cores)
                  .arg(memory.available / gibibyte)
                  .arg(memory.total / gibibyte)
                  .arg(memory.swapTotal / gibibyte)
                  .arg(memory.limited ? ", limited" : ""),
              "expected");
    }

    void drivers_data() {
        QTest::addColumn<QString>("ceiling");
        QTest::addColumn<QStringList>("capabilities");
        QTest::newRow("384.130") << "" << QStringList();
        QTest::newRow("440.33.01") << "10.2" << QStringList();
        QTest::newRow("470.256.02") << "11.4" << QStringList();
        QTest::newRow("580.65.06") << "13.0" << QStringList{"7.0", "6.1"};
    }

    void drivers() {
        QFETCH(QString, ceiling);
        QFETCH(QStringList, capabilities);
        FakeMachine fake;
        fake.nvidiaDriver(QTest::currentDataTag(), ceiling,
                          {"16160, Tesla V100-SXM2-16GB", "[Not Supported], GeForce GTX 1070"}, capabilities);
        const Machine machine = fake.detect();
        const Graphics& graphics = machine.graphics;
        QCOMPARE(graphics.driver, QTest::currentDataTag());
        QCOMPARE(graphics.driverCuda, ceiling);
        QCOMPARE(graphics.gpus.size(), 2);
        QCOMPARE(graphics.gpus[0].memory, 16160 * mebibyte);
        QCOMPARE(graphics.gpus[0].capability, capabilities.value(0));
        QCOMPARE(graphics.gpus[1].name, "GeForce GTX 1070");
        QCOMPARE(graphics.gpus[1].capability, capabilities.value(1));
        QVERIFY2(machine.libraries.isEmpty(), "the driver's CUDA version is not a toolkit");
    }

    void aDriverThatIsNotLoadedShowsNoGpu() {
        FakeMachine fake;
        fake.program("/usr/bin/nvidia-smi", "echo 'NVIDIA-SMI has failed'; exit 9");
        QVERIFY(probeGraphics(fake.host()).gpus.isEmpty());
    }

    void findsTheDriverOfWsl() {
        FakeMachine fake;
        fake.nvidiaDriver("560.94", "12.6", {"8192, NVIDIA GeForce RTX 3070"}, {"8.6"});
        fake.link("/usr/lib/wsl/lib/nvidia-smi", "/usr/bin/nvidia-smi");
        fake.variable("PATH", "/nowhere");
        QCOMPARE(probeGraphics(fake.host()).driver, "560.94");
    }

    void listsEachToolkitOnce() {
        FakeMachine fake;
        fake.toolkit("/usr/local/cuda-9.0", "9.0");
        fake.toolkit("/usr/local/cuda-11.8", "11.8");
        fake.link("/usr/local/cuda", "/usr/local/cuda-11.8");
        fake.toolkit("/srv/cuda", "12.4");
        fake.variable("CUDA_HOME", "/srv/cuda");
        fake.defines("/usr/include/cuda.h", {"CUDA_VERSION 12020"}); // a driver's, with no nvcc
        QCOMPARE(librariesOf(fake, "cuda"),
                 (QStringList{"11.8 /usr/local/cuda-11.8 /usr/local/cuda-11.8/lib64",
                              "9.0 /usr/local/cuda-9.0 /usr/local/cuda-9.0/lib64",
                              "12.4 /srv/cuda /srv/cuda/lib64"}));
    }

    void cudnnLayouts_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("lib");
        QTest::newRow("7 in the toolkit") << "7.6.5"
                                          << "/usr/local/cuda-10.1"
                                          << "/include/cudnn.h"
                                          << "/lib64";
        QTest::newRow("8 in the toolkit") << "8.9.7"
                                          << "/usr/local/cuda-12.2"
                                          << "/include/cudnn_version.h"
                                          << "/lib64";
        QTest::newRow("7 from apt") << "7.0.5"
                                    << "/usr"
                                    << "/include/x86_64-linux-gnu/cudnn_v7.h"
                                    << "/lib/x86_64-linux-gnu";
        QTest::newRow("9 from apt") << "9.3.0"
                                    << "/usr"
                                    << "/include/aarch64-linux-gnu/cudnn_version_v9.h"
                                    << "/lib/aarch64-linux-gnu";
        QTest::newRow("from dnf") << "7.6.5"
                                  << "/usr"
                                  << "/include/cuda/cudnn.h"
                                  << "/lib64";
        QTest::newRow("under targets") << "7.0.5"
                                       << "/usr/local/cuda-9.1"
                                       << "/targets/ppc64le-linux/include/cudnn.h"
                                       << "/targets/ppc64le-linux/lib";
        QTest::newRow("by itself") << "8.1.1"
                                   << "/usr/local/cudnn-8.1"
                                   << "/include/cudnn_version.h"
                                   << "/lib";
    }

    void cudnnLayouts() {
        QFETCH(QString, version);
        QFETCH(QString, prefix);
        QFETCH(QString, header);
        QFETCH(QString, lib);
        FakeMachine fake;
        fake.file(prefix + "/include/cudnn.h", "#include \"cudnn_version.h\"\n");
        fake.cudnn(prefix + header, prefix + lib, version);
        QCOMPARE(librariesOf(fake, "cudnn"), QStringList{version + ' ' + prefix + ' ' + prefix + lib});
    }

    void cublasIsTheVersionThatGetsLoaded() {
        FakeMachine fake;
        fake.cublas("/usr/include", "/usr/lib64", "10.2.1.243");
        QCOMPARE(librariesOf(fake, "cublas"), QStringList{"10.2.1.243 /usr /usr/lib64"});
        fake.file("/usr/lib64/libcublas.so.10.2.2.89");
        fake.link("/usr/lib64/libcublas.so.10", "/usr/lib64/libcublas.so.10.2.2.89");
        QCOMPARE(librariesOf(fake, "cublas"), QStringList{"10.2.2.89 /usr /usr/lib64"});
    }

    void findsTensorrtOfEachEra() {
        FakeMachine fake;
        fake.tensorrt("/usr/include/x86_64-linux-gnu/NvInfer.h", "/usr/lib/x86_64-linux-gnu", "4.0.1");
        fake.tensorrt("/usr/local/TensorRT-8/include/NvInferVersion.h", "/usr/local/TensorRT-8/lib", "8.6.1");
        fake.defines("/opt/TensorRT-10/include/NvInferVersion.h",
                     {"NV_TENSORRT_MAJOR TRT_MAJOR_ENTERPRISE", "TRT_MAJOR_ENTERPRISE 10",
                      "TRT_MINOR_ENTERPRISE 13", "TRT_PATCH_ENTERPRISE 2"});
        fake.file("/opt/TensorRT-10/lib/libnvinfer.so.10");
        QCOMPARE(librariesOf(fake, "tensorrt"),
                 (QStringList{"4.0.1 /usr /usr/lib/x86_64-linux-gnu",
                              "8.6.1 /usr/local/TensorRT-8 /usr/local/TensorRT-8/lib",
                              "10.13.2 /opt/TensorRT-10 /opt/TensorRT-10/lib"}));
    }

    void findsNcclAndRocm() {
        FakeMachine fake;
        fake.defines("/usr/include/nccl.h", {"NCCL_MAJOR 2", "NCCL_MINOR 18", "NCCL_PATCH 3"});
        fake.file("/usr/lib64/libnccl.so.2");
        fake.defines("/opt/rocm-6.1.2/include/rocm-core/rocm_version.h",
                     {"ROCM_VERSION_MAJOR   6", "ROCM_VERSION_MINOR   1", "ROCM_VERSION_PATCH   2"});
        fake.file("/opt/rocm-6.1.2/lib/libamdhip64.so.6");
        fake.link("/opt/rocm", "/opt/rocm-6.1.2");
        QCOMPARE(librariesOf(fake, "nccl"), QStringList{"2.18.3 /usr /usr/lib64"});
        QCOMPARE(librariesOf(fake, "rocm"), QStringList{"6.1.2 /opt/rocm-6.1.2 /opt/rocm-6.1.2/lib"});
    }
};

QTEST_GUILESS_MAIN(HardwareTest)
#include "hardware_test.moc"
