// What a build writes down: its journal, its log, its memory samples and its wheel's details.
#include "base/files.h"
#include "governor/memory_watch.h"
#include "net/network_settings.h"
#include "record/build_folder.h"
#include "record/journal.h"
#include "runner/build_log.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QJsonArray>
#include <QTest>

using namespace wheelwright;

namespace {

void ignoreLine(const QString&, qint64) {}

void recordFirstStep(Journal& journal) {
    journal.record(events::Started{.steps = {StepKind::Source, StepKind::Compile}});
    journal.record(events::StepStarted{StepKind::Source});
    journal.record(events::StepDone{StepKind::Source, "abc"});
}

LocalHost hostWithMemory(const Sandbox& sandbox, int availableMb, int swapMb, int swapFreeMb) {
    sandbox.write("proc/meminfo",
                  QString("MemTotal: 8388608 kB\nMemAvailable: %1 kB\nSwapTotal: %2 kB\nSwapFree: %3 kB\n")
                      .arg(availableMb * 1024)
                      .arg(swapMb * 1024)
                      .arg(swapFreeMb * 1024)
                      .toUtf8());
    return LocalHost(sandbox.path());
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:

    void aJournalSurvivesALineCutByACrash() {
        const Sandbox sandbox;
        const QString path = sandbox.path("journal");
        {
            Journal journal(path);
            recordFirstStep(journal);
        }
        writeFile(path, readFile(path, mebibyte) +
                            "{\"event\":\"of-a-later-version\"}\n{\"event\":\"ended\",\"sta");
        JournalReader reader{path};
        reader.catchUp();
        QCOMPARE(reader.state.status, Status::Running);

        Journal(path).record(events::Started{.steps = {StepKind::Source, StepKind::Compile}, .kept = 1});
        reader.catchUp();
        QCOMPARE(reader.state.attempts, 2);
        QCOMPARE(reader.state.step(StepKind::Source)->fingerprint, "abc");
        QCOMPARE(reader.state.step(StepKind::Compile)->status, Status::Waiting);
    }

    void aNewAttemptDoesNotShowTheLastOnesDownload() {
        const Sandbox sandbox;
        Journal journal(sandbox.path("journal"));
        recordFirstStep(journal);
        journal.record(events::TransferProgress{"a.tar.gz", 5, 9});
        QCOMPARE(journal.state().transfer.value_or(Transfer()).received, 5);
        journal.record(events::Started{.steps = {StepKind::Source}});
        QVERIFY(!journal.state().transfer);
    }

    void aNewerJournalIsRefusedAndNotListed() {
        const Sandbox sandbox;
        const QString folder = "home/data/tf-wheelwright/builds/newer/";
        sandbox.write(folder + "plan.toml", "");
        const QString path =
            sandbox.write(folder + "journal.jsonl", "{\"event\":\"started\",\"format\":2}\n");
        VERIFY_CONTAINS(errorFrom([&] { const Journal journal(path); }), "written by a newer");
        QCOMPARE(glanceAtBuilds().size(), 0);
    }

    void aFullDiskIsReported() {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("sequential device"));
        BuildLog log("/dev/full", {}, ignoreLine);
        log.write("\n");
        VERIFY_CONTAINS(errorFrom([&] { log.throwIfUnwritable(); }), "No space left");
    }

    void theLogHidesAPasswordHoweverItIsCutOrSpelt() {
        const Sandbox sandbox;
        const NetworkSettings network{{"proxy", {}, "me", "p@ss"}};
        const QByteArray printed = "p@ss p%40ss " + QByteArray("me:p@ss").toBase64() + " pp@s";
        for (const qsizetype size : {1, 3, 100}) {
            const QString path = sandbox.write("log", "");
            BuildLog log(path, network.secrets(), ignoreLine);
            for (qsizetype at = 0; at < printed.size(); at += size)
                log.write(printed.mid(at, size));
            log.endLine();
            QCOMPARE(contentOf(path), "*** *** *** pp@s\n");
        }
    }

    void aResumedLogBeginsOnANewLine() {
        const Sandbox sandbox;
        const QString path = sandbox.write("log", "cut sho");
        BuildLog(path, {}, ignoreLine).write("second\n");
        BuildLog(path, {}, ignoreLine).write("third\n");
        QCOMPARE(contentOf(path), "cut sho\nsecond\nthird\n");
    }

    void warnsOfMemory_data() {
        QTest::addColumn<QList<int>>("availableSwapAndFreeSwap");
        QTest::addColumn<QString>("expected");
        QTest::newRow("plenty") << QList{4000, 0, 0} << "";
        QTest::newRow("swap that is merely occupied") << QList{4000, 2000, 10} << "";
        QTest::newRow("no swap") << QList{300, 0, 0} << "there is no swap";
        QTest::newRow("about to swap") << QList{300, 8000, 8000} << "about to swap";
        QTest::newRow("both full") << QList{300, 8000, 100} << "both nearly full";
    }

    void warnsOfMemory() {
        QFETCH(QList<int>, availableSwapAndFreeSwap);
        QFETCH(QString, expected);
        const Sandbox sandbox;
        const auto& sizes = availableSwapAndFreeSwap;
        const MemorySample sample =
            MemoryWatch(hostWithMemory(sandbox, sizes[0], sizes[1], sizes[2])).sample();
        const QString warning = memoryWarning(sample);
        QCOMPARE(warning.isEmpty(), expected.isEmpty());
        VERIFY_CONTAINS(warning, expected);
        QCOMPARE(memoryWarning(memorySampleFromJson(toJson(sample))), warning);
    }

    void warnsOfSwappingOnlyWhileItGoesOn() {
        const Sandbox sandbox;
        MemoryWatch watch(hostWithMemory(sandbox, 4000, 8000, 4000));
        sandbox.write("proc/vmstat", "pgpgin 1\npswpin 900000000\n");
        QCOMPARE(memoryWarning(watch.sample()), "");
        sandbox.write("proc/vmstat", "pgpgin 1\npswpin 990000000\n");
        VERIFY_CONTAINS(memoryWarning(watch.sample()), "back from swap");
        QCOMPARE(memoryWarning(watch.sample()), "");
    }

    void warnsAtAContainersLimit() {
        const Sandbox sandbox;
        sandbox.write("proc/self/cgroup", "0::/\n");
        sandbox.write("sys/fs/cgroup/memory.max", "2147483648\n");
        sandbox.write("sys/fs/cgroup/memory.current", "2100000000\n");
        VERIFY_CONTAINS(memoryWarning(MemoryWatch(hostWithMemory(sandbox, 7000, 0, 0)).sample()),
                        "may be killed");
    }

    void doesNotWarnWhereMemoryCannotBeRead() {
        const Sandbox sandbox;
        QCOMPARE(memoryWarning(MemoryWatch(LocalHost(sandbox.path())).sample()), "");
    }

    void readsAWheelsOwnMetadata() {
        const Sandbox sandbox;
        sandbox.write("tf/vendored-9.dist-info/METADATA", "Name: vendored\nVersion: 9\n");
        VERIFY_STATUS(runCommand({"zip", "-qr", "a.whl", "tf"}, sandbox.path()), 0);
        const QString path = sandbox.path("a.whl");
        VERIFY_CONTAINS(errorFrom([&] { readWheel(path); }), "is not a wheel");

        sandbox.write("tf-2.dist-info/METADATA",
                      "Metadata-Version: 2.1\r\nName: tf\r\nVersion: 2.0rc1\r\n\r\nName: prose\r\n");
        VERIFY_STATUS(runCommand({"zip", "-qr", "a.whl", "tf-2.dist-info"}, sandbox.path()), 0);
        const Artifact wheel = wheelFromJson(toJson(readWheel(path)));
        QCOMPARE(wheel.name + ' ' + wheel.version, "tf 2.0rc1");
        QCOMPARE(wheel.size, QFileInfo(path).size());
        QCOMPARE(wheel.sha256, runCommand({"sha256sum", path}).out.left(64));
    }

    void putsVerificationsIntoWords() {
        const auto words = [](const QString& line) {
            return describe(parseVerification(line).value_or(Verification()));
        };
        QCOMPARE(words(R"(VERIFIED {"check": "model", "passed": false, "detail": "2.0 -> 4.0"})"),
                 "A model gives a wrong answer: 2.0 -> 4.0.");
        QCOMPARE(words(R"(VERIFIED {"check": "new", "passed": true, "detail": "as it is"})"), "as it is");
        QVERIFY(!parseVerification("I tensorflow/core: VERIFIED {}"));
        QVERIFY(!parseVerification("VERIFIED {cut sho"));
    }
};

QTEST_GUILESS_MAIN(RecordsTest)
#include "records_test.moc"
