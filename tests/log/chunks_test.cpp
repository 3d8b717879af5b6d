#include "diagnosis/diagnosis.h"
#include "log/log_file.h"
#include "log/log_rows.h"
#include "log/progress.h"
#include "log/settle.h"
#include "support/sandbox.h"

#include <QTest>

#include <random>

using namespace wheelwright;

namespace {

using Random = std::mt19937;

qsizetype below(Random& random, qsizetype limit) {
    return static_cast<qsizetype>(random() % limit);
}

// Generates a log as a terminal or a CI system would have saved it.
QByteArray roughLog(Random& random) {
    const QByteArrayList lines{"Loading: 0 packages loaded",
                               "INFO: Found 1 target...",
                               "[1\u202f022 / 1\u202f201] Compiling 한글/연산.cc; 3s local",
                               "\x1b[32m[7 / 9]\x1b[0m Linking 😀.so",
                               "10%\r50%\r\x1b[K[8 / 9] Linking a",
                               "żółć.cc:3:1: \x1b[01;35mwarning: \x1b[m\x1b[Kunused ‘x’",
                               "a.cc:9:1: warning: unused ‘x’",
                               "broken \xff\xc3 bytes \xe2\x80",
                               "",
                               "\r"};
    const QByteArray stamp = below(random, 3) == 0 ? "2024-05-01T10:00:00.1234567Z " : "";
    const QByteArray end = below(random, 2) == 0 ? "\r\n" : "\n";
    QByteArray log;
    for (qsizetype count = 20 + below(random, 200); count > 0; --count)
        log += stamp + lines[below(random, lines.size())] + end;
    if (below(random, 4) == 0)
        log += QByteArray("é").repeated(lineLengthLimit / 2 - 2 + below(random, 5)) + end +
               QByteArray("12% ██\r").repeated(9000) + "done" + end;
    return log + stamp + "ERROR: /빌드/BUILD:3:1: Compiling 연산.cc failed: (Exit 1): gcc failed" + end +
           stamp + "gcc: \x1b[01;31mfatal error: \x1b[mKilled signal terminated program cc1plus" + end +
           stamp + "FAILED: Build did NOT complete successfully";
}

QByteArrayList cut(Random& random, const QByteArray& stream, qsizetype longest) {
    QByteArrayList chunks;
    for (qsizetype at = 0; at < stream.size(); at += chunks.last().size())
        chunks << stream.mid(at, below(random, longest + 1));
    return chunks;
}

QStringList linesAndProgress(const QByteArrayList& chunks) {
    QStringList seen;
    LineSplitter splitter([&](const QString& line, qint64 offset) {
        seen << QString::number(offset) + ' ' + line;
        if (const auto count = parseProgress(line))
            seen << QString("=> %1 %2 %3").arg(count->done).arg(count->total).arg(count->activity);
    });
    for (const QByteArray& chunk : chunks)
        splitter.feed(chunk);
    splitter.finish();
    return seen;
}

// Describes everything that the window would show if the log had grown by these chunks.
QStringList reviewOf(const Sandbox& sandbox, const QByteArrayList& chunks) {
    QFile file(sandbox.write("build.log", ""));
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return {};
    LogFile log(file.fileName());
    LogSearch search(log);
    const LogRows rows(log, search);
    search.start({"‘x’$|연산|^Lo.?$", true});
    for (const QByteArray& chunk : chunks) {
        file.write(chunk);
        settle(log);
    }
    settle(search);
    QStringList seen;
    for (qint64 line = 0; line < log.lineCount(); ++line)
        seen << QString("%1 %2%3%4 %5")
                    .arg(log.starts().startOf(line))
                    .arg(rows.shown().contains(line))
                    .arg(rows.issues().contains(line))
                    .arg(rows.matches().contains(line))
                    .arg(log.line(line));
    for (const LogIssues* issues : {&log.errors(), &log.warnings()}) {
        for (const LogIssues::Group& group : issues->groups())
            seen << QString("%1 from %2").arg(group.count).arg(group.firstLines.front());
    }
    for (const BazelRun& run : log.bazelRuns())
        seen << QString("run %1 %2").arg(run.firstLine).arg(run.analysedAt.value_or(-1));
    return seen;
}

QString summaryOf(const LogDiagnosis& log, qint64 padding) {
    QString text = outcomeId(log.outcome);
    for (const Diagnosis& one : log.diagnoses)
        text += QString(" %1 at %2, %3: %4")
                    .arg(one.id)
                    .arg(one.line - padding)
                    .arg(one.offset - padding)
                    .arg(one.evidence);
    return text;
}

void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

} // namespace

// However the bytes of a log are cut into chunks, the result is the same.
class ChunksTest : public QObject {
    Q_OBJECT

private slots:

    void sameLinesAndProgress_data() { addSeeds(40); }

    void sameLinesAndProgress() {
        QFETCH(int, seed);
        Random random(seed);
        const QByteArray log = roughLog(random);
        const QStringList whole = linesAndProgress({log});
        QVERIFY(whole.last().endsWith("FAILED: Build did NOT complete successfully"));
        for (const qsizetype longest : {1, 7, 300, 100'000})
            QCOMPARE(linesAndProgress(cut(random, log, longest)), whole);
    }

    void sameIndexFoldsAndMatches_data() { addSeeds(12); }

    void sameIndexFoldsAndMatches() {
        QFETCH(int, seed);
        Random random(seed);
        const Sandbox sandbox;
        const QByteArray log = roughLog(random);
        const QStringList whole = reviewOf(sandbox, {log});
        QVERIFY(whole.size() > log.count('\n'));
        QCOMPARE(reviewOf(sandbox, cut(random, log, log.size() / 100)), whole);
    }

    void sameDiagnosis_data() { addSeeds(8); }

    // The diagnosis chooses its own chunks, so leading blank lines are used to move the chunk boundary
    // through the log.
    void sameDiagnosis() {
        QFETCH(int, seed);
        Random random(seed);
        const Sandbox sandbox;
        const QByteArray log = roughLog(random);
        const QString path = sandbox.write("build.log", log);
        const LogDiagnosis whole = diagnoseLog(path);
        QCOMPARE(whole.diagnoses.size(), 1);

        const qsizetype chunk =
            LogReader(sandbox.write("blank.log", QByteArray(1 << 22, '\n'))).read(1 << 22).size();
        for (const qsizetype cutAt : {log.lastIndexOf("연산") + 1, log.lastIndexOf("\x1b[") + 1,
                                      log.size() - below(random, 150), below(random, log.size())}) {
            const qsizetype padding = chunk - cutAt;
            const LogDiagnosis moved =
                diagnoseLog(sandbox.write("build.log", QByteArray(padding, '\n') + log));
            QCOMPARE(summaryOf(moved, padding), summaryOf(whole, 0));
        }
    }
};

QTEST_GUILESS_MAIN(ChunksTest)
#include "chunks_test.moc"
