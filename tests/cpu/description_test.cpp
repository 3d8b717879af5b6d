#include "cpu/architecture.h"
#include "cpu/cpu_description.h"
#include "cpu/old_server.h"
#include "support/planned.h"
#include "support/run_command.h"
#include "support/sandbox.h"

using namespace wheelwright;

namespace {

const QString base = "fpu tsc cx8 cmov mmx fxsr sse sse2 lm ";
const QString newer = base + "pni ssse3 cx16 sse4_1 sse4_2 popcnt avx lahf_lm";
const QString newerSets = "SSE2 SSE3 SSSE3 SSE4.1 SSE4.2 CMPXCHG16B LAHF POPCNT AVX";
const QString lscpuJson = "{\"lscpu\": [{\"field\": \"Flags:\",\n\"data\": \"%1\"}]}";
const QString oldSets = "SSE2 SSE3 CMPXCHG16B LAHF";

QString setsOf(const CpuDescription& cpu) {
    const Architecture& arch = *architecture(cpu.arch);
    return arch.names(arch.usable(cpu.flags)).join(' ');
}

QString processor(const QString& flags) {
    return "processor\t: 0\nmodel name\t: Intel Xeon (Skylake) AVX2\nfpu\t\t: yes\nflags\t\t: " + flags +
           "\nvmx flags\t: vnmi ept\nbugs\t\t: spectre_v1\npower management:\n\n";
}

QByteArray detection(const QString& glibc, const QStringList& pythons) {
    Machine machine = soundMachine();
    machine.cpu.flags = newer.split(' ');
    machine.system.glibc = glibc;
    machine.pythons.clear();
    for (const QString& version : pythons)
        machine.pythons << Python{version};
    return QJsonDocument(toJson(machine)).toJson();
}

} // namespace

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:

    void readsWhatPeoplePaste_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sets");
        const auto row = [](const char* name, const QString& text, const QString& sets) {
            QTest::newRow(name) << text << sets;
        };
        row("wrapped", oldServer, oldSets);
        row("from Windows", QChar(QChar::ByteOrderMark) + QString(oldServer).replace("\n", "\r\n"), oldSets);
        row("upper case", oldServer.toUpper(), oldSets);
        row("double spaced", QString(oldServer).replace("\n", "\n\n"), oldSets);
        row("between prompts", "me@avx:~$ grep flags /proc/cpuinfo\n" + oldServer + "me@avx:~$ ", oldSets);
        row("quoted", "> " + QString(oldServer).replace("\n", "\n> "), oldSets);
        row("coloured by grep", QString(newer).replace("sse", "\x1b[01;31m\x1b[Ksse\x1b[m\x1b[K"), newerSets);
        row("with a remark", oldServer + "\nso it has no avx\n", oldSets);
        row("padded with NUL", newer + QChar(QChar::Null), newerSets);
        row("no label", oldServer.mid(6), oldSets);
        row("label on its own line", "flags:\n" + newer, newerSets);
        row("one a line", QString(newer).replace(' ', '\n'), newerSets);
        row("cpuinfo", processor(newer) + processor(newer), newerSets);
        row("unlike processors", processor(newer) + processor(base + "pni cx16 lahf_lm"), oldSets);
        row("lscpu", "Architecture:  x86_64\n  Flags:       " + newer + "\nVirtualization features:\n",
            newerSets);
        row("Polish lscpu", "Architektura:  x86_64\nFlagi:  " + newer, newerSets);
        row("Chinese lscpu", "架构： x86_64\n标记： " + newer + "\n虚拟化： VT-x", newerSets);
        row("lscpu --json", lscpuJson.arg(newer), newerSets);
        row("detect --json", "$ tf-wheelwright detect --json\n" + detection("2.17", {}) + "$ ", newerSets);
        row("typed", "SSE4.1, aes", "SSE2 SSE3 SSSE3 SSE4.1 AES");
        row("AVX hidden by a hypervisor", "flags: " + base + "pni avx2 fma", "SSE2 SSE3");
        row("ARM", "Features\t: fp asimd evtstrm crc32 cpuid\nCPU architecture: 8", "NEON CRC");
        row("POWER", "cpu\t\t: POWER9 (architected), altivec supported\nplatform\t: PowerNV",
            "AltiVec POWER8 POWER9");
    }

    void readsWhatPeoplePaste() {
        QFETCH(QString, text);
        QTEST(setsOf(readCpuDescription(text)), "sets");
    }

    void aTerminalMayBreakTheLineAnywhere() {
        for (qsizetype column = 1; column < newer.size(); ++column) {
            const QString wrapped = "flags : " + QString(newer).insert(column, '\n');
            QVERIFY2(setsOf(readCpuDescription(wrapped)) == newerSets, qPrintable(wrapped));
        }
    }

    void lshwHasItsOwnNameFor64Bits() {
        const QString flags = QString(newer).replace(" lm ", " fpu_exception wp x86-64 ");
        for (qsizetype column = 1; column <= flags.size(); ++column) {
            const QString text =
                "  *-cpu\n   width: 64 bits\n   capabilities: " + QString(flags).insert(column, "\n     ") +
                "\n  *-pci\n   capabilities: pm msi bus_master\nArchitecture: x86-64\n";
            const CpuDescription cpu = readCpuDescription(text);
            QVERIFY2(cpu.flags.contains("lm") && setsOf(cpu) == newerSets, qPrintable(text));
        }
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("nothing") << ""
                                 << "no CPU flags";
        QTest::newRow("a model") << "model name : Intel Core 2 Duo"
                                 << "no CPU flags";
        QTest::newRow("prose") << "my server has no avx"
                               << "no CPU flags";
        QTest::newRow("no flags after the label") << "flags :\nbugs : spectre_v1"
                                                  << "no CPU flags";
        QTest::newRow("the first line alone") << oldServer.section('\n', 0, 0) << "cut short";
        QTest::newRow("32-bit ARM") << "Features : half thumb vfp neon crc32"
                                    << "not an x86-64";
        QTest::newRow("s390x") << "features : esan3 zarch stfle"
                               << "not an x86-64";
        QTest::newRow("POWER7") << "cpu : POWER7, altivec supported"
                                << "not an x86-64";
        QTest::newRow("half a detection") << QString(detection("2.17", {}).chopped(40)) << "not the whole";
        QTest::newRow("two kinds") << oldServer + "Features : fp asimd"
                                   << "both x86_64 and aarch64";
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorFrom([&] { readCpuDescription(text); }), reason);
    }

    void filesGiveWhatTheMachinesShare() {
        const Sandbox sandbox;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(oldServer);
        const CpuDescription shared =
            loadCpuDescriptions({sandbox.write("a.json", detection("2.31", {"3.8.10", "3.9.1"})),
                                 sandbox.write("server.txt", utf16),
                                 sandbox.write("b.json", detection("2.9", {"3.9.5", "3.11.2"}))});
        QCOMPARE(setsOf(shared), oldSets);
        QCOMPARE(shared.glibc, "2.9");
        QCOMPARE(shared.pythons, QStringList{"3.9"});

        const auto refusal = [](const QString& path) {
            return errorFrom([&] { loadCpuDescriptions({path}); });
        };
        VERIFY_CONTAINS(refusal(sandbox.write("empty.txt", "")), "empty.txt: There are no CPU flags");
        VERIFY_CONTAINS(refusal(sandbox.write("huge", QByteArray(9 << 20, 'x'))), "larger than the limit");
    }

    void theRecipesAgreeWithThemselves() {
        QCOMPARE(architectures().size(), 3);
        for (const Architecture& arch : architectures()) {
            for (const InstructionSet& set : arch.sets) {
                QCOMPARE(arch.set(set.name), &set);
                QCOMPARE(arch.names(set.needs).size(), set.needs.size());
            }
            for (const NamedCpu& cpu : arch.levels + arch.cpus) {
                QVERIFY2(flagsBeyond(cpu.flags, arch.usable(cpu.flags)).isEmpty(), qPrintable(cpu.id));
                QVERIFY2(flagsBeyond(arch.levels.first().flags, cpu.flags).isEmpty(), qPrintable(cpu.id));
            }
        }
    }
};

QTEST_GUILESS_MAIN(DescriptionTest)
#include "description_test.moc"
