// Logs as people send them: compressed, nested, in UTF-16 or UTF-32, damaged, or not logs at all.
#include "base/files.h"
#include "log/log_file.h"
#include "log/settle.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QTest>

using namespace wheelwright;

class PackedTest : public QObject {
    Q_OBJECT

    static constexpr auto failure = "gcc: fatal error: Killed signal terminated program cc1plus";

    // The script makes `sent` from `a.log`.
    static QString made(const Sandbox& sandbox, const QString& script) {
        QByteArray log;
        for (int line = 0; line < 60'000; ++line)
            log += "line " + QByteArray::number(line) + '\n';
        sandbox.write("a.log", log + failure + '\n');
        return runCommand({"bash", "-ec", script}, sandbox.path()).status == 0 ? sandbox.path("sent")
                                                                               : QString();
    }

private slots:

    void everyReaderOpensIt_data() {
        QTest::addColumn<QString>("script");
        for (const char* script :
             {"gzip <a.log >sent", "xz <a.log >sent", "bzip2 <a.log >sent", "zstd -q <a.log >sent",
              "zip -q s.zip a.log; mv s.zip sent", "tar czf sent a.log",
              "(head -5 a.log | gzip; tail -n +6 a.log | gzip; head -c 99 /dev/zero) >sent",
              ("mkdir d __MACOSX; xz <a.log >d/a.xz; echo >__MACOSX/._a; zip -qr s.zip d __MACOSX; mv s.zip "
               "sent"),
              "iconv -t UTF-16LE a.log >sent", "iconv -t UTF-16BE a.log | xz >sent",
              "iconv -t UTF-32LE a.log >sent"})
            QTest::newRow(script) << script;
    }

    void everyReaderOpensIt() {
        QFETCH(QString, script);
        const Sandbox sandbox;
        const QString sent = made(sandbox, script);
        VERIFY_CONTAINS(
            runCommand({"bash", "-c", R"(cat "$1" | "$0" diagnose /dev/stdin)", WHEELWRIGHT_PROGRAM, sent})
                .out,
            "[out-of-memory]");
        QVERIFY(runWheelwright({"export", sent, "--format", "text", "-o", "-"}).out ==
                contentOf(sandbox.path("a.log")));
        LogFile file(sent);
        settle(file);
        QCOMPARE(file.problem(), "");
        QCOMPARE(file.line(60'000), failure);
    }

    void anUnreadableLogIsReported_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        for (const QString packer : {"gzip", "xz", "bzip2", "zstd -q", "zip -q"}) {
            QTest::newRow(qPrintable(packer + ", cut")) << packer + " <a.log >p; head -c -400 p >sent"
                                                        << "damaged or cut short";
            // bzip2 outputs a whole corrupt block before it checks the checksum.
            QTest::newRow(qPrintable(packer + ", changed"))
                << packer + " <a.log >sent; printf abc | dd of=sent bs=1 seek=5000 conv=notrunc"
                << (packer == "bzip2" ? "not text" : "damaged or cut short");
        }
        QTest::newRow("text after gzip") << "(gzip <a.log; echo more) >sent"
                                         << "damaged or cut short";
        QTest::newRow("two files") << "echo >b; zip -q s.zip b a.log; mv s.zip sent"
                                   << "more than one file";
        QTest::newRow("a password") << "zip -qP word s.zip a.log; mv s.zip sent"
                                    << "password";
        QTest::newRow("a program") << "cp /bin/true sent"
                                   << "not text";
        QTest::newRow("an unknown packer") << "xz --format=raw <a.log >sent"
                                           << "not text";
    }

    void anUnreadableLogIsReported() {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        const Sandbox sandbox;
        const QString sent = made(sandbox, script);
        const CommandResult result = runWheelwright({"diagnose", sent});
        VERIFY_STATUS(result, 2);
        VERIFY_CONTAINS(result.err, cause);
        VERIFY_STATUS(runWheelwright({"export", sent, "--format", "text", "-o", sandbox.path("out")}), 2);
        QVERIFY(!QFile::exists(sandbox.path("out")));
    }
};

QTEST_GUILESS_MAIN(PackedTest)
#include "packed_test.moc"
