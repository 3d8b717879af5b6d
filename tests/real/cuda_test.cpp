#include "base/files.h"
#include "plan/plan_file.h"
#include "support/planned.h"
#include "support/small_build.h"

using namespace wheelwright;

namespace {

const QString cudaInputs = BUILD_FOLDER "/real/cuda";
const QString cudaToolkit = cudaInputs + "/toolkit";

// The whole package needs archives that only the internet has. This one builds a real kernel in its place,
// and packs that with the small workspace's Python module, so that verification and the audit run too.
const QByteArray kernelPackage =
    "format = 1\n"
    "[[package]]\n"
    "id = 'topk'\n"
    "name = 'tensorflow'\n"
    "target = '//tensorflow/compiler/xla/service/gpu/runtime:libtopk.so'\n"
    "assemble = ['bash', '" TESTS_FOLDER "/real/cuda/pack', '{folder.staging}']\n"
    "wheels = '{folder.staging}'\n"
    "verify = ['verify_tensorflow.py', '--version', '{tensorflow}']\n";

// "6.1 8.6", from cuobjdump's list of one kind of file.
QString capabilitiesListed(const QString& library, const QString& option) {
    const QString list = runCommand({cudaToolkit + "/bin/cuobjdump", option, library}).all();
    QStringList found;
    for (const auto& match : QRegularExpression(R"(\.sm_(\d)(\d)\.)").globalMatch(list))
        found << match.captured(1) + '.' + match.captured(2);
    found.removeDuplicates();
    found.sort();
    return found.join(' ');
}

} // namespace

// A kernel of TensorFlow 2.14.1, built by the program with the tree's own configure and CUDA rules.
class CudaTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
        QVERIFY2(QFile::exists(cudaInputs + "/toolkit.prepared"),
                 "Run this with tests/run --cuda, which prepares its inputs.");
    }

    void buildsTheCapabilitiesThatWereAskedFor_data() {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("capabilities");
        QTest::addColumn<QString>("compilerOfKernels");
        QTest::newRow("nvcc") << "/usr/bin/gcc-11"
                              << "6.1,8.6"
                              << "GCC";
        QTest::newRow("clang") << "/usr/bin/clang-16"
                               << "7.5,9.0"
                               << "clang version";
    }

    void buildsTheCapabilitiesThatWereAskedFor() {
        QFETCH(QString, compiler);
        QFETCH(QString, capabilities);
        QFETCH(QString, compilerOfKernels);
        const Sandbox sandbox;
        cutOffFromDesktopAndNetwork(sandbox);
        sandbox.write("home/data/tf-wheelwright/recipes/topk.toml", kernelPackage);
        const auto inputs =
            QJsonDocument::fromJson(contentOf(BUILD_FOLDER "/real/inputs/paths.json").toUtf8());
        const Plan plan{.tensorflow = "2.14.1",
                        .source = {SourceKind::Folder, cudaInputs + "/tensorflow-2.14.1"},
                        .tools = {inputs["bazel"].toString(), inputs["python"].toString(), compiler},
                        .pythonEnvironment = "shared",
                        .configure = {{"TF_NEED_CUDA", "1"},
                                      {"TF_CUDA_PATHS", cudaToolkit},
                                      {"TF_CUDA_COMPUTE_CAPABILITIES", capabilities}},
                        .build = {.diskCache = false}, // which would take another copy of the libraries
                        // These findings are about the whole package, which is far larger.
                        .overriddenFindings = {"disk-space", "memory"}};
        const Folders folders{sandbox.path("build")};
        const QString planFile = sandbox.write("plan.toml", planToToml(plan, builtInCatalog()).toUtf8());
        // Not through runWheelwright(), whose limit is for builds of seconds.
        const int status =
            QProcess::execute(WHEELWRIGHT_PROGRAM, {"build", planFile, "--folder", folders.build});
        QCOMPARE(status, 0);

        const QString library =
            plan.source.path + "/bazel-bin/tensorflow/compiler/xla/service/gpu/runtime/libtopk.so";
        const QStringList asked = capabilities.split(',');
        QCOMPARE(capabilitiesListed(library, "--list-elf"), asked.join(' '));
        const QString ptx = capabilitiesListed(library, "--list-ptx");
        QVERIFY2(ptx.contains(asked.last()), qPrintable(ptx));
        VERIFY_CONTAINS(runCommand({"readelf", "-p", ".comment", library}).out, compilerOfKernels);

        const QJsonValue audited = QJsonDocument::fromJson(contentOf(folders.report()).toUtf8())["audit"];
        QCOMPARE(audited["gpu_code"]["sass"].toVariant().toStringList(), asked);
        QCOMPARE(audited["gpu_code"]["ptx"].toVariant().toStringList().join(' '), ptx);
    }
};

QTEST_GUILESS_MAIN(CudaTest)
#include "cuda_test.moc"
