#include "audit/audit_report.h"
#include "audit/scripts.h"
#include "audit/verdict.h"
#include "audit/wheel_maker.h"

using namespace wheelwright;

namespace {

// This is how AVX-512's pack instructions reorder each whole block of 64 values in TensorFlow's issue 49944.
const QByteArray shuffledQuantisation = R"(
def _shuffled(tensor, low, high, kind, mode):
    values = _quantize(tensor, low, high, kind, mode)[0].values
    whole = len(values) // 64 * 64
    if kind == qint8:
        values[:whole] = values[:whole].reshape(-1, 4, 4, 4).transpose(0, 2, 1, 3).ravel()
    return [Tensor(values)]
quantization.quantize = _shuffled
)";

// The small workspace's package, with some Python added that changes how it computes.
void addSmallPackage(const WheelMaker& maker, const QByteArray& change) {
    const QString source = TESTS_FOLDER "/workspace/tensorflow/";
    maker.add("tensorflow/__init__.py", contentOf(source + "__init__.py").toUtf8() + change + '\n');
    maker.compile(contentOf(source + "core/kernels/matmul.cc").remove("extern \"C\"").toUtf8());
}

// "+/device:CPU:0: half | -/device:CPU:0: training | exit 1", where "?" marks what could not be tried.
QString computationsOn(const Sandbox& sandbox, const QString& device) {
    const ScriptFolder scripts;
    const QString script = "import sys, tensorflow, verify_tensorflow as v\n"
                           "sys.exit(not v.check_computations(tensorflow, sys.argv[1]))";
    const CommandResult result = runCommand(
        {"env", "PYTHONPATH=" + sandbox.path("tree"), "/usr/bin/python3", "-c", script, "/device:" + device},
        scripts.path());
    QStringList told;
    for (const QString& line : result.out.split('\n')) {
        if (const auto check = parseVerification(line))
            told << (check->passed                    ? '+'
                     : check->check == "gpu-compiler" ? '?'
                                                      : '-') +
                        check->detail.section(": ", 1);
    }
    return told.join(" | ") + " | exit " + QString::number(result.status);
}

Audit triedHere(const QString& wheel) {
    WorkProgress progress;
    const WheelScan scan = scanWheel(wheel, thisCpu(), progress);
    return judge(scan, tryWheel(scan, "/usr/bin/python3", progress));
}

} // namespace

class ComputationsTest : public QObject {
    Q_OBJECT

private slots:

    void tellsFaultsFromWhatAGoodWheelDoes_data() {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QString>("device");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& change, const QString& expected,
                            const QString& device = "CPU:0") {
            QTest::newRow(name) << change << device << expected;
        };
        const QString all = "+quantisation, half, bfloat16, reduction, convolution, training, saving";
        const QByteArray raising = "def fail(*arguments, **options): raise RuntimeError(MESSAGE)\n";
        row("sound", "", all + " | exit 0");
        row("with XLA", "function = lambda body, jit_compile: body", all + ", xla | exit 0");
        row("TF32", R"(
_exact = _multiply
def _cut(values): return (numpy.array(values, float32).view("uint32") & numpy.uint32(0xFFFFE000)).view(float32)
def _multiply(left, right): return _exact(_cut(left), _cut(right)))",
            all + " | exit 0", "GPU:0");
        row("a type that the release lacks", R"(
_cast = cast
def cast(tensor, kind):
    if kind == bfloat16: raise TypeError("DataType bfloat16 not in list of allowed values")
    return _cast(tensor, kind))",
            QString(all).remove("bfloat16, ") + " | exit 0");
        row("XLA aborts without ptxas", "import os\ndef function(body, jit_compile): os._exit(134)",
            all + " | ?xla | exit 0", "GPU:0");
        row("shuffled quantisation", shuffledQuantisation, " | -quantisation | exit 1");
        row("no kernel for the card",
            raising +
                "MESSAGE = 'no kernel image is available'\nquantization.fake_quant_with_min_max_args = fail",
            " | -quantisation | exit 1", "GPU:0");
        row("a wrong cast", "float16 = 'int16'", " | -half | exit 1");
        row("a reduction without its remainder",
            "def reduce_max(tensor, axis): return Tensor(tensor.values[:32].max(axis))",
            " | -reduction | exit 1");
        row("NaN in a convolution", "nn.conv2d = lambda *arguments: _conv2d(*arguments) * float('nan')",
            " | -convolution | exit 1");
        row("no gradient", "def _gradients(result, parameters): return [one * 0.0 for one in parameters]",
            " | -training | exit 1");
        row("nothing is loaded", "_Checkpoint.restore = lambda self, path: None", " | -saving | exit 1");
        row("wrong XLA", "function = lambda body, jit_compile: lambda *both: [matmul(*both)]",
            " | -xla | exit 1", "GPU:0");
    }

    void tellsFaultsFromWhatAGoodWheelDoes() {
        QFETCH(QByteArray, change);
        QFETCH(QString, device);
        QFETCH(QString, expected);
        const Sandbox sandbox;
        addSmallPackage(WheelMaker(sandbox, "tensorflow"), change);
        const QString found = computationsOn(sandbox, device);
        QVERIFY2(found.endsWith(expected), qPrintable(found));
    }

    void theAuditsRunFindsShuffledQuantisationToo() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        addSmallPackage(maker, shuffledQuantisation);
        const Audit audit = triedHere(maker.pack());
        QCOMPARE(audit.verdict, Verdict::Crashes);
        QCOMPARE(audit.evidence.first().text.text(), "It computed a wrong answer: quantisation.");
    }

    void theAuditsRunNamesADependencyThatFails() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        addSmallPackage(maker, "");
        maker.add("h5py.py", "import os\ndef File(*arguments, **options): os.abort()\n");
        const Audit audit = triedHere(maker.pack());
        QCOMPARE(audit.verdict, Verdict::Suspect);
        VERIFY_CONTAINS(audit.evidence.first().text.text(), "The run failed in h5py");
    }

    void namesTheComputationsInWords() {
        QCOMPARE(describe(Verification{"computations", false, "/device:GPU:0: half, saving"}),
                 "On /device:GPU:0, these fail or disagree with NumPy: float16, saving and loading.");
    }
};

QTEST_GUILESS_MAIN(ComputationsTest)
#include "computations_test.moc"
