#include "base/files.h"
#include "log/first_error.h"
#include "log/lines.h"
#include "log/log_file.h"
#include "log/progress.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QTest>

using namespace wheelwright;

namespace {

void append(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    file.write(bytes);
}

bool catchUp(LogFile& log) {
    log.refresh();
    return eventually([&] { return log.indexedSize() == QFileInfo(log.path()).size(); });
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT

private slots:

    void aLineIsWhatATerminalWouldLeave() {
        QCOMPARE(cleanLine("\x1b[31m\x1b[1mERROR: \x1b[0mno\r\n"), "ERROR: no");
        QCOMPARE(cleanLine("10%\r50%\r\x1b[K100%\n"), "100%");
        QCOMPARE(cleanLine("bad \xff byte"), "bad \uFFFD byte");
    }

    void linesDoNotDependOnTheChunks() {
        const QByteArray stream = "한글\r\n\nthird\nlast";
        for (qsizetype size = 1; size <= stream.size(); ++size) {
            QStringList seen;
            LineSplitter splitter(
                [&](const QString& line, qint64 at) { seen << QString::number(at) + ':' + line; }, 100);
            for (qsizetype at = 0; at < stream.size(); at += size)
                splitter.feed(stream.mid(at, size));
            splitter.finish();
            QCOMPARE(seen, (QStringList{"100:한글", "108:", "109:third", "115:last"}));
        }
    }

    void aLongLineIsCutWithoutLosingTheNext() {
        QList<qint64> lengthsAndOffsets;
        LineSplitter splitter(
            [&](const QString& line, qint64 at) { lengthsAndOffsets << line.size() << at; });
        splitter.feed(QByteArray(200'000, 'x'));
        splitter.feed("x\nnext\n");
        QCOMPARE(lengthsAndOffsets, (QList<qint64>{lineLengthLimit, 0, 4, 200'002}));
    }

    void readsProgress_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& line, const QString& expected) {
            QTest::newRow(name) << line << expected;
        };
        row("0.4", "____[12 / 340] Compiling a.cc", "12 340 Compiling a.cc");
        row("0.24", "[0 / 5] [-----] Writing file a.params", "0 5 Writing file a.params");
        row("preparing", "[8 / 11] [Prepa] Compiling a.cc ... (2 actions, 1 running)", "8 11 Compiling a.cc");
        row("commas", "[1,022 / 12,201] Executing genrule //a:b; 0s local",
            "1022 12201 Executing genrule //a:b");
        row("German", "[1.022 / 1.201] Linking a; 3s local", "1022 1201 Linking a");
        row("Polish", "[1\u00a0022 / 1\u00a0201] Linking a; 3s local", "1022 1201 Linking a");
        row("French", "[1\u202f022 / 1\u202f201] Linking a", "1022 1201 Linking a");
        row("Swiss", "[1’022 / 1’201] Linking a", "1022 1201 Linking a");
        row("7", "[3 / 9] no actions running", "3 9 no actions running");
        row("timestamps", "(14:02:59) [3 / 9] Linking a", "3 9 Linking a");
        row("summary", "INFO: Build completed successfully, 1201 total actions", "");
        row("quoted code", "  12 | int a[1 / 2];", "");
        row("Ninja", "[3/9] Building a.o", "");
    }

    void readsProgress() {
        QFETCH(QString, line);
        const auto count = parseProgress(line);
        QTEST(count ? QString("%1 %2 %3").arg(count->done).arg(count->total).arg(count->activity) : QString(),
              "expected");
    }

    // The line to be found is marked with ">>".
    void findsTheFirstRealError_data() {
        QTest::addColumn<QByteArrayList>("lines");
        const auto row = [](const char* name, const QByteArrayList& lines) { QTest::newRow(name) << lines; };
        const QByteArray failed =
            "ERROR: /s/BUILD:3:1: Compiling a.cc failed: (Exit 1): gcc failed: error executing command";
        row("compiler", {"b.cc:1:2: warning: ignoring 'error: x'", failed,
                         "In file included from a.cc:1:", ">>a.h:4:1: error: 'x' was not declared",
                         "a.h:9:1: error: later", "FAILED: Build did NOT complete successfully"});
        row("old Bazel",
            {"ERROR: /s/BUILD:3:1: C++ compilation of rule '//a' failed (Exit 1)",
             ">>a.cc:1:10: fatal error: Python.h: No such file or directory", "compilation terminated."});
        row("timestamps", {"sh: 1: lsb_release: not found", "(14:02:59) " + failed, ">>a.cc:1:1: error: no",
                           "(14:03:00) INFO: Elapsed time: 9s"});
        row("killed compiler", {failed, ">>gcc: fatal error: Killed signal terminated program cc1plus"});
        row("linker", {"ERROR: /s/BUILD:3:1: Linking a failed: (Exit 1)",
                       ">>a.o:a.cc:function f: undefined reference to 'g'",
                       "collect2: error: ld returned 1 exit status"});
        row("generator", {"ERROR: /s/BUILD:3:1: Executing genrule //a failed: (Exit 1)",
                          "Traceback (most recent call last):", "    raise ImportError(message)",
                          ">>ModuleNotFoundError: No module named 'numpy'"});
        row("harmless complaint first",
            {"cat: x: No such file or directory", "WARNING: Download failed: 404 Not Found",
             ">>ERROR: no such target '//a'", "ERROR: Analysis failed"});
        row("silent tool", {">>" + failed, "Target //a failed to build"});
        row("killed server", {"[3 / 9] Compiling a.cc", ">>Server terminated abruptly (error code: 14)", ""});
        row("nvcc", {"ERROR: /s/BUILD:3:1: error while parsing .d file: a.d (No such file or directory)",
                     ">>nvcc fatal   : Unsupported gpu architecture 'compute_20'"});
        row("Bazel's heap",
            {">>Internal error thrown during build: java.lang.OutOfMemoryError: Java heap space",
             "FAILED: Build did NOT complete successfully"});
        row("old libstdc++",
            {failed, ">>protoc: libstdc++.so.6: version `CXXABI_1.3' not found (required by protoc)"});
        row("repository rule", {"ERROR: An error occurred during the fetch of repository 'a':",
                                "Error in fail: ", ">>Could not find a lock file for this Python."});
        row("git", {"Cloning into 'source'...", ">>fatal: Remote branch v9 not found in upstream origin"});
        row("pip", {"Collecting numpy", ">>ERROR: Could not find a version that satisfies numpy",
                    "ERROR: No matching distribution"});
        row("nothing known", {"Looking for Bazel", ">>Please downgrade your Bazel.", "  "});
    }

    void findsTheFirstRealError() {
        QFETCH(QByteArrayList, lines);
        const Sandbox sandbox;
        const QByteArray earlier = "ERROR: of an earlier attempt\n";
        QByteArray log = earlier + lines.join('\n');
        const qsizetype offset = log.indexOf(">>");
        log.remove(offset, 2);
        const LogLine found = firstError(sandbox.write("log", log), earlier.size()).value_or(LogLine());
        QCOMPARE(found.text, QString(log.mid(offset).split('\n').first()));
        QCOMPARE(found.offset, offset);
    }

    void findsNoErrorWhereNothingWasPrinted() {
        const Sandbox sandbox;
        QVERIFY(!firstError(sandbox.write("log", "earlier\n"), 8));
        QVERIFY(!firstError(sandbox.path("absent"), 0));
    }

    void followsAGrowingFile() {
        const Sandbox sandbox;
        LogFile log(sandbox.write("log", ""));
        int growths = 0;
        connect(&log, &LogFile::grew, this, [&] { ++growths; });
        QCOMPARE(log.lineCount(), 0);

        append(log.path(), "first\nsec");
        QVERIFY(catchUp(log));
        QCOMPARE(log.lineCount(), 2);
        QCOMPARE(log.line(1), "sec");

        append(log.path(), "ond\n\n");
        QVERIFY(catchUp(log));
        QCOMPARE(growths, 2);
        QCOMPARE(log.lineCount(), 3);
        QCOMPARE(log.line(1), "second");
        QCOMPARE(log.line(-1) + log.line(2) + log.line(3), "");
        QCOMPARE(log.lineAt(5), 0);
        QCOMPARE(log.lineAt(6), 1);
    }

    void indexesALargeFileAndCutsItsLongLines() {
        const Sandbox sandbox;
        const QByteArray longest(lineLengthLimit, 'y');
        LogFile log(sandbox.write("log", QByteArray(5 * mebibyte, 'x') + '\n' + longest + '\n' +
                                             QByteArray("line\n").repeated(1'000'000) + "last"));
        QVERIFY(catchUp(log));
        QCOMPARE(log.lineCount(), 1'000'003);
        QVERIFY(log.line(0) == QString(lineLengthLimit, 'x') + "…");
        QVERIFY(log.line(1) == longest);
        QCOMPARE(log.line(1'000'002), "last");
    }

    void refusesWhatIsNotALog() {
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorFrom([&] { const LogFile log(sandbox.path()); }), "There is no file");
        const QString huge = sandbox.write("huge", "");
        if (!QFile::resize(huge, 17 * gibibyte))
            QSKIP("This file system has no sparse files.");
        VERIFY_CONTAINS(errorFrom([&] { const LogFile log(huge); }), "the limit for a log");
    }
};

QTEST_GUILESS_MAIN(LogTest)
#include "log_test.moc"
