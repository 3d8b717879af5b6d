#include "audit/audit_text.h"
#include "audit/verdict.h"
#include "audit/wheel_maker.h"

using namespace wheelwright;

namespace {

template <typename Number> void putField(QByteArray& bytes, qsizetype at, Number value) {
    qToLittleEndian(value, bytes.data() + at);
}

// A fat binary with the headers that nvcc writes, of pieces such as "sm_86 compute_90a". They hold no real
// code.
QByteArray fatBinary(const QString& pieces) {
    QByteArray entries;
    for (const QString& piece : pieces.split(' ')) {
        const bool isPtx = piece.startsWith("compute_");
        QByteArray header(isPtx ? 80 : 64, 0);
        const QByteArray code(24, 'x');
        putField<quint16>(header, 0, isPtx ? 1 : 2);
        putField<quint32>(header, 4, header.size());
        putField<quint64>(header, 8, code.size());
        putField<quint32>(header, 28, QString(piece).remove(QRegularExpression("\\D")).toUInt());
        putField<quint64>(header, 40,
                          0x2011 | (piece.endsWith('a')   ? 0x100000
                                    : piece.endsWith('f') ? 0x200000
                                                          : 0));
        entries += header + code;
    }
    QByteArray header = QByteArray::fromHex("50ed55ba010010000000000000000000");
    putField<quint64>(header, 8, entries.size());
    return header + entries;
}

void addGpuLibrary(const Sandbox& sandbox, const WheelMaker& maker, const QString& name,
                   const QByteArray& section) {
    const QByteArray file = sandbox.write("section", section).toUtf8();
    maker.compile("",
                  {sandbox.write("section.s", ".section .nv_fatbin, \"a\"\n.incbin \"" + file + "\"\n"),
                   "-Wa,--noexecstack"},
                  maker.add(name, ""));
}

AuditReport auditFor(const QString& wheel, const QStringList& gpus) {
    CpuDescription target = thisCpu();
    target.gpus = gpus;
    WorkProgress progress;
    return reportOf(judge(scanWheel(wheel, target, progress), {}));
}

QString gpuEvidenceIds(const AuditReport& audit) {
    QStringList ids;
    for (const Evidence& item : audit.evidence)
        ids << item.id;
    return ids.filter("gpu").join(' ');
}

} // namespace

class GpuCodeTest : public QObject {
    Q_OBJECT

private slots:

    void knowsWhichCardsRunWhichCode_data() {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("card");
        QTest::addColumn<GpuSupport>("support");
        const auto row = [](const QString& pieces, const QString& card, GpuSupport support) {
            QTest::newRow(qPrintable(pieces + " on " + card)) << pieces << card << support;
        };
        row("sm_86", "8.6", GpuSupport::Native);
        row("sm_80", "sm_89", GpuSupport::Native);
        row("sm_86 compute_86", "8.0", GpuSupport::None);
        row("sm_86", "9.0", GpuSupport::None);
        row("sm_90 compute_90", "12.0", GpuSupport::ByPtx);
        row("sm_100", "120", GpuSupport::None);
        row("sm_120 compute_120", "8.6", GpuSupport::None);
        row("sm_90a", "9.0", GpuSupport::Native);
        row("sm_90a compute_90a", "10.0", GpuSupport::None);
        row("sm_120a", "12.1", GpuSupport::None);
        row("compute_100f", "10.3", GpuSupport::ByPtx);
        row("sm_100f compute_100f", "12.0", GpuSupport::None);
    }

    void knowsWhichCardsRunWhichCode() {
        QFETCH(QString, pieces);
        QFETCH(QString, card);
        QTEST(supportFor(capabilityNumber(card).value_or(0), readFatBinaries(fatBinary(pieces))), "support");
    }

    void reportsTheCodeAndJudgesEachCard() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        addGpuLibrary(sandbox, maker, "probe/libgpu.so",
                      fatBinary("sm_120 sm_86") + QByteArray(8, 0) + fatBinary("sm_86 sm_90a compute_86"));
        const QString wheel = maker.pack();

        const AuditReport audit = auditFor(wheel, {"8.9", "10.0", "Quadro K620"});
        QCOMPARE(gpuEvidenceIds(audit), "gpu-code gpu-native gpu-ptx gpu-unknown");
        QCOMPARE(audit.verdict, Verdict::Fits);
        QCOMPARE(audit.libraries.first().gpuCode.sass, (QStringList{"8.6", "9.0a", "12.0"}));

        const AuditReport tooOld = auditFor(wheel, {"6.1"});
        QCOMPARE(tooOld.verdict, Verdict::Suspect);
        VERIFY_CONTAINS(auditText(tooOld), "compute capability 6.1 cannot run the GPU code in libgpu.so");
        VERIFY_CONTAINS(runWheelwright({"audit", wheel, "--scan-only"}).out,
                        "(SASS) for compute capability 8.6, 9.0a, 12.0, and PTX for 8.6.");
    }

    void oneLibraryDoesNotVouchForAnother() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        addGpuLibrary(sandbox, maker, "probe/libvendor.so", fatBinary("sm_61 sm_86"));
        addGpuLibrary(sandbox, maker, "probe/libown.so", fatBinary("sm_86"));
        VERIFY_CONTAINS(auditText(auditFor(maker.pack(), {"6.1"})), "cannot run the GPU code in libown.so.");
    }

    void saysThatATensorFlowWithoutGpuCodeLeavesTheCardUnused() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox, "tensorflow");
        maker.compile("void start(void) {}");
        QCOMPARE(gpuEvidenceIds(auditFor(maker.pack(), {"8.6"})), "no-gpu-code");
        QCOMPARE(gpuEvidenceIds(auditFor(maker.pack(), {})), "");
    }

    void damageToOneFatBinaryLosesNoOther() {
        const QByteArray first = fatBinary("sm_61 compute_61");
        const QByteArray second = fatBinary("sm_86");
        for (qsizetype at = 0; at < first.size(); ++at) {
            QVERIFY(readFatBinaries(first.left(at)).isEmpty());
            QByteArray damaged = first;
            damaged[at] = static_cast<char>(~damaged[at]);
            // A size that has grown may still fit, and then covers the start of the next one.
            const bool isASize = at >= 6 && at < 16;
            QVERIFY(namesOf(readFatBinaries(damaged + second).sass).contains("8.6") || isASize);
        }
    }
};

QTEST_GUILESS_MAIN(GpuCodeTest)
#include "gpu_code_test.moc"
