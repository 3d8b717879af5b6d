#include "diagnosis/diagnosis.h"
#include "support/sandbox.h"

#include <QProcess>
#include <QTest>

using namespace wheelwright;

namespace {

QByteArray fullDisk() {
    return "WARNING: The following configs were expanded more than once: [cuda]. For repeatable flags, "
           "repeats are counted twice and may lead to unexpected behavior.\n"
           "ERROR: /home/builder/tensorflow/tensorflow/core/kernels/BUILD:3467:1: C++ compilation of rule "
           "'//tensorflow/core/kernels:matrix_square_root_op' failed (Exit 1)\n"
           "tensorflow/core/kernels/linalg/matrix_square_root_op.cc:52:1: fatal error: error writing to "
           "/tmp/ccXb1.s: No space left on device\n"
           "compilation terminated.\n";
}

// `fold` wraps as a terminal does, or with -s between words.
QByteArray folded(const QByteArray& log, const QStringList& options) {
    QProcess fold;
    fold.start("fold", options);
    fold.write(log);
    fold.closeWriteChannel();
    fold.waitForFinished();
    return fold.readAllStandardOutput().replace(" \n", "\n");
}

} // namespace

class PastedLogTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    LogDiagnosis diagnose(const QByteArray& log) { return diagnoseLog(m_sandbox.write("pasted.log", log)); }

private slots:

    void readsWrappedLines_data() {
        QTest::addColumn<QByteArray>("log");
        for (int width = 60; width <= 132; ++width) {
            const QString option = QString("-w%1").arg(width);
            QTest::addRow("terminal of %d", width) << folded(fullDisk(), {option});
            QTest::addRow("mail of %d", width) << folded(fullDisk(), {"-s", option});
        }
        QTest::newRow("CRLF") << folded(fullDisk(), {"-w115"}).replace("\n", "\r\n");
    }

    void readsWrappedLines() {
        QFETCH(QByteArray, log);
        QCOMPARE(diagnose(log).diagnoses.value(0).id, "disk-full");
    }

    void pointsAtTheFirstPieceOfAWrappedLine() {
        const QByteArray log = folded(fullDisk(), {"-w115"});
        const Diagnosis found = diagnose(log).diagnoses.value(0);
        QCOMPARE(found.line, 5);
        QCOMPARE(found.offset, log.indexOf("tensorflow/core/kernels/linalg"));
        QVERIFY(found.evidence.endsWith("No space left on device"));
    }

    void readsMarkedUpLines() {
        const QByteArray log = fullDisk().replace("No space", "**No space**");
        QCOMPARE(diagnose(log).diagnoses.value(0).id, "disk-full");
    }

    void readsWhatATerminalCopiedAsHtml() {
        const LogDiagnosis found =
            diagnose(R"(<pre><font color="#CC0000"><b>ERROR: </b></font>/s/WORKSPACE:3:1: )"
                     "name &apos;http_archive&apos; is not defined</pre>\n");
        QCOMPARE(found.diagnoses.value(0).id, "bazel-incompatible");
    }

    void readsMessagesThatRanTogether() {
        const LogDiagnosis found = diagnose("INFO: Found 1 target... ERROR: /s/WORKSPACE:3:1: name "
                                            "'http_archive' is not defined INFO: Elapsed time: 1s\n");
        QCOMPARE(found.diagnoses.value(0).id, "bazel-incompatible");
        QCOMPARE(found.outcome, Outcome::Failed);
    }

    void findsNoFaultInAWrappedSuccess() {
        const LogDiagnosis found =
            diagnose(folded(fullDisk() + "INFO: Build completed successfully, 9 total actions\n", {"-w115"}));
        QCOMPARE(found.outcome, Outcome::Succeeded);
        QVERIFY(found.diagnoses.isEmpty());
    }

    // The rest of a wrapped warning is no error, though it now begins a line.
    void blamesNoPieceOfAWarning() {
        const QByteArray warning =
            "WARNING: Download from https://example.org/archives/dependency/0123456789abcdef.tar.gz failed: "
            "class javax.net.ssl.SSLHandshakeException PKIX path building failed: unable to find valid "
            "certification path to requested target\n";
        const LogDiagnosis found = diagnose(folded(warning, {"-w70"}));
        QCOMPARE(found.outcome, Outcome::Unknown);
        QVERIFY(found.diagnoses.isEmpty());
    }

    void doesNotRejoinTheLinesOfALongLog() {
        const QByteArray before = QByteArray("[1 / 9] Compiling\n").repeated(60'000);
        QVERIFY(diagnose(before + folded(fullDisk(), {"-w115"})).diagnoses.value(0).id != "disk-full");
    }
};

QTEST_GUILESS_MAIN(PastedLogTest)
#include "pasted_test.moc"
