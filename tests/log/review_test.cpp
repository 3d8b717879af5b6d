#include "log/log_excerpt.h"
#include "log/log_rows.h"
#include "log/settle.h"
#include "log/source_place.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QTest>

#include <random>

using namespace wheelwright;

namespace {

struct Reviewed {
    explicit Reviewed(const QString& path) : file(path) { settle(file); }

    QList<qint64> find(const LogQuery& query) {
        search.start(query);
        settle(search);
        return listed(search.matches());
    }

    static QList<qint64> listed(const LineSet& set) {
        QList<qint64> lines;
        for (qint64 index = 0; index < set.count(); ++index)
            lines << set.at(index);
        return lines;
    }

    QStringList lines() const {
        QStringList all;
        for (qint64 line = 0; line < file.lineCount(); ++line)
            all << file.line(line);
        return all;
    }

    LogFile file;
    LogSearch search{file};
    LogRows rows{file, search};
};

using Lines = QList<qint64>;

const QByteArray failedBuild = "Loading: 0 packages loaded\n"
                               "INFO: Found 1 target...\n"
                               "[1 / 9] Compiling a.cc\n"
                               "[2 / 9] Compiling 빌드.cc\n"
                               "[3 / 9] Compiling c.cc\n"
                               "a.cc:1:2: warning: unused 'x'\n"
                               "b.cc:7:2: warning: unused 'x'\n"
                               "\n"
                               "ERROR: /s/BUILD:3:1: Compiling c.cc failed: (Exit 1)\n"
                               "c.cc:4:1: error: no\n"
                               "FAILED: Build did NOT complete successfully\n";

QString gzipped(const Sandbox& sandbox, const QByteArray& content) {
    const QString path = sandbox.write("packed.log", content);
    return runCommand({"gzip", "--force", path}).status == 0 ? path + ".gz" : QString();
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:

    void classifiesLines_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("role");
        const auto rows = [](LineRole role, const QByteArrayList& lines) {
            for (const QByteArray& line : lines)
                QTest::newRow(line.constData()) << line << static_cast<int>(role);
        };
        rows(LineRole::Error,
             {"ERROR: no such target", "(14:02:59) ERROR: no",
              "#12 3.456 a.cc:1:10: fatal error: b.h: No such file", "a.cu(12): error: identifier undefined",
              "nvcc fatal   : Unsupported gpu architecture", "ld.lld: error: undefined symbol: f",
              "a.o:a.cc:(.text+0x1): undefined reference to `g'",
              "ModuleNotFoundError: No module named 'numpy'", "MemoryError", "make[1]: *** [all] Error 2",
              "Internal error thrown during build: java.lang.OutOfMemoryError: Java heap space",
              "2020-04-28 11:13:07.200201: E tensorflow/cuda_blas.cc:238] failed",
              "F0000 00:00:1700000000.1 77 check.cc:9] Check failed",
              "Server terminated abruptly (error code: 14)"});
        rows(LineRole::Warning, {"WARNING: Download failed", "b.cc:1:2: warning: ignoring 'error: x'",
                                 "a.cu(3): warning #177-D: unused", "a.py:3: DeprecationWarning: old",
                                 "2020-04-28 11:13:07.2: W tensorflow/stream.cc:2041] slow"});
        rows(LineRole::Progress,
             {"[1,022 / 1,201] Compiling error_codes.cc", "____[12 / 340] Linking", "[ 12%] Building",
              "2024-05-01T10:00:00.1Z [3 / 9] Linking", "    Compiling a.cc; 3s local"});
        rows(LineRole::Plain,
             {"   12 |   puts(\"a: error: b\");", "a.cc:3:1: note: error: quoted", "gcc -Werror -c a.cc",
              "INFO: From Compiling error: a", "    raise ImportError(message)", "[a/b] c",
              "a.cc:1:1: In function 'std::error_code f()':", "I tensorflow/a.cc:1] error: none",
              "INFO: Found applicable config definition"});
        rows(LineRole::BazelFailed, {"ERROR: Build did NOT complete successfully"});
    }

    void classifiesLines() {
        QFETCH(QByteArray, line);
        QTEST(static_cast<int>(classifyLine(line).role), "role");
    }

    void aSavedLogReadsLikeACleanOne_data() {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<bool>("packed");
        const auto each = [](const QByteArray& before, const QByteArray& after) {
            return before + failedBuild.chopped(1).replace('\n', after + '\n' + before) + after + '\n';
        };
        QTest::newRow("CRLF and BOM") << "\xef\xbb\xbf" + each("", "\r") << false;
        QTest::newRow("colours") << each("\x1b[1m\x1b]8;;http://a\x1b\\", "\x1b(B\x1b[m") << false;
        QTest::newRow("redraws") << each("\r\x1b[1A\x1b[K", "") << false;
        QTest::newRow("CI") << each("2024-05-01T10:00:00.1234567Z ", "") << false;
        QTest::newRow("cut") << failedBuild.chopped(1) << false;
        QTest::newRow("gzip") << failedBuild << true;
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("PowerShell") << QByteArray(utf16(QString::fromUtf8(each("", "\r")))) << false;
    }

    void aSavedLogReadsLikeACleanOne() {
        QFETCH(QByteArray, saved);
        QFETCH(bool, packed);
        const Sandbox sandbox;
        Reviewed log(packed ? gzipped(sandbox, saved) : sandbox.write("log", saved));
        QCOMPARE(log.lines(), QString(failedBuild.chopped(1)).split('\n'));
        QCOMPARE(log.listed(log.rows.errors()), (Lines{8, 9}));
        QCOMPARE(log.listed(log.rows.shown()), (Lines{0, 1, 4, 5, 6, 7, 8, 9, 10}));
        QCOMPARE(log.file.warnings().groups().size(), 1);
        QCOMPARE(log.file.message(6), "warning: unused 'x'");
        QCOMPARE(log.find({"^error|'x'$|빌|^$", true}), (Lines{3, 5, 6, 7, 8}));
    }

    void aDamagedGzipShowsWhatItHasAndSaysSo() {
        const Sandbox sandbox;
        QByteArray numbers;
        for (int number = 0; number < 400'000; ++number)
            numbers += QByteArray::number(number) + '\n';
        const QString path = gzipped(sandbox, numbers);
        LogReader reader(path, numbers.indexOf("\n399998") + 1);
        QCOMPARE(reader.read(6).toByteArray(), "399998");

        QVERIFY(QFile::resize(path, QFileInfo(path).size() / 2));
        const Reviewed log(path);
        QCOMPARE(log.file.line(100'000), "100000");
        VERIFY_CONTAINS(log.file.problem(), "damaged or cut short");
        QCOMPARE(Reviewed(gzipped(sandbox, "")).file.problem(), "");
    }

    void aRewrittenLogStartsAnew() {
        const Sandbox sandbox;
        Reviewed log(sandbox.write("log", failedBuild));
        log.find({"error"});
        QFile file(log.file.path());
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write("first\nerror: again\n");
        settle(log.file);
        settle(log.search);
        QCOMPARE(log.lines(), (QStringList{"first", "error: again"}));
        QCOMPARE(log.listed(log.rows.errors()), Lines{1});
        QCOMPARE(log.listed(log.rows.matches()), Lines{1});
    }

    void anOverlongProgressBarShowsItsLastRedraw() {
        const Sandbox sandbox;
        Reviewed log(sandbox.write("log", QByteArray("12%\r").repeated(100'000) + "fatal: early EOF\nnext"));
        QCOMPARE(log.lines(), (QStringList{"fatal: early EOF", "next"}));
        QCOMPARE(log.find({"early"}), Lines{0});
    }

    void searchAgreesWithQtLineByLine() {
        const Sandbox sandbox;
        Reviewed log(sandbox.write("log", (failedBuild + "ŻÓŁĆ \xff a.cc\n").repeated(3000) + "\n"));
        const QStringList lines = log.lines();
        for (const QString pattern :
             {"a.cc", "żółć", R"(cc\s+\[)", "[^a]+cc$", "^$", "x*", R"(\bno\b)", "(?<!a).cc:"}) {
            const QRegularExpression peer(pattern, QRegularExpression::CaseInsensitiveOption);
            Lines expected;
            for (qint64 line = 0; line < lines.size(); ++line) {
                if (lines[line].contains(peer))
                    expected << line;
            }
            QVERIFY2(log.find({pattern, true}) == expected, qPrintable(pattern));
        }
        QCOMPARE(log.find({R"(g ..\.cc$)", true}).size(), 3000); // two letters of three bytes each
        QCOMPARE(log.find({"(exit 1)"}).size(), 3000);
        QCOMPARE(log.find({"(exit 1)", false, true}).size(), 0);
        QCOMPARE(LogPattern({"드.c"}).spansIn("빌드.cc").value(0).from, 1);
    }

    void theLastOfManyQuickSearchesCounts() {
        const Sandbox sandbox;
        Reviewed log(sandbox.write("log", failedBuild.repeated(10'000)));
        for (int count = 0; count < 200; ++count)
            log.search.start({"Compiling"});
        QCOMPARE(log.find({"unused"}).size(), 20'000);
    }

    void anInvalidOrSlowExpressionIsReported() {
        const Sandbox sandbox;
        Reviewed log(sandbox.write("log", QByteArray(60, 'a') + "!b\n"));
        log.find({"(a", true});
        VERIFY_CONTAINS(log.search.problem(), "missing closing parenthesis");
        log.find({"(a|aa)+b", true});
        VERIFY_CONTAINS(log.search.problem(), "takes too long");
        QCOMPARE(log.find({"!"}), Lines{0});
        QCOMPARE(log.search.problem(), "");
    }

    void filtersAndFolds() {
        const Sandbox sandbox;
        Reviewed log(sandbox.write("log", failedBuild + failedBuild));
        QCOMPARE(log.file.bazelRuns().size(), 2);
        QCOMPARE(log.rows.foldedBefore(4), 2);
        log.rows.setFilter({LogFilter::Level::Warnings, {0, failedBuild.size()}});
        QCOMPARE(log.listed(log.rows.shown()), (Lines{5, 6, 8, 9}));
        log.rows.setFilter({.onlyMatches = true});
        log.find({"a.cc"});
        QCOMPARE(log.listed(log.rows.shown()), (Lines{2, 5, 13, 16}));

        log.rows.show(3);
        QVERIFY(!log.rows.isFiltered());
        QVERIFY(log.rows.shown().contains(3) && !log.rows.shown().contains(14));
        log.rows.toggleFold(4);
        QVERIFY(!log.rows.shown().contains(3));
    }

    void aLineSetAgreesWithAList() {
        std::mt19937 random(1);
        LineSet set;
        Lines list;
        for (int round = 0; round < 200; ++round) {
            const qint64 cut =
                list.isEmpty() ? 0 : list.last() - static_cast<qint64>(random() % (list.last() / 8 + 1));
            set.removeFrom(cut);
            list.removeIf([cut](qint64 line) { return line >= cut; });
            for (qint64 line = cut, left = 50; left > 0; --left, line += round % 2 ? 1 : 1 + random() % 700) {
                set.add(line);
                list << line;
            }
            QCOMPARE(Reviewed::listed(set), list);
            QCOMPARE(set.countBefore(cut + 9), std::ranges::lower_bound(list, cut + 9) - list.begin());
        }
        QCOMPARE(set.after(list.last()), list.first());
    }

    void anExcerptHasLongLinesWholeAndNoneThatAreFilteredOut() {
        const Sandbox sandbox;
        const QByteArray longest = "error: " + QByteArray(2 * lineLengthLimit, 'x');
        Reviewed log(sandbox.write("log", "error: 하나\r\nplain\n" + longest + "\nerror: last\n"));
        log.rows.setFilter({LogFilter::Level::Errors});
        const LogExcerpt excerpt{log.file.store(), log.file.starts(), log.rows.passing(), {0, 8}, {3, 5}};
        QVERIFY(excerpt.text() == "나\n" + longest + "\nerror");
        QCOMPARE(excerpt.spans().size(), 2);
        QCOMPARE(excerpt.spans().last().to, log.file.indexedSize());
    }

    void readsPlaces_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("places");
        QTest::newRow("gcc") << "In file included from ./a/b.h:37, from 빌드/c.cc:19:2:"
                             << "./a/b.h 37;빌드/c.cc 19;";
        QTest::newRow("Bazel") << "ERROR: /my src/lib/BUILD:5:1: '//lib:a' failed"
                               << "/my src/lib/BUILD 5;";
        QTest::newRow("nvcc") << "a/k.cu.cc(88): error: no"
                              << "a/k.cu.cc 88;";
        QTest::newRow("Python") << "  File \"/a b/c.py\", line 4, in f"
                                << "/a b/c.py 4;";
        QTest::newRow("TensorFlow") << "11:13:07.2: E tensorflow/a.cc:238] no"
                                    << "tensorflow/a.cc 238;";
        QTest::newRow("none") << "https://cache.example:8080/a at 12:30 in 1.5:2"
                              << "";
    }

    void readsPlaces() {
        QFETCH(QString, line);
        QString places;
        for (const SourcePlace& place : sourcePlacesIn(line))
            places += QString("%1 %2;").arg(place.file).arg(place.line);
        QTEST(places, "places");
    }

    void findsTheSource() {
        const Sandbox sandbox;
        const QString file = sandbox.write("tree/lib/a.cc", "");
        sandbox.write("tree/BUILD", "");
        const QStringList roots =
            sourceRoots(sandbox.write("logs/log", "INFO: Reading rc options for 'build' from " +
                                                      sandbox.path("tree/.bazelrc:\n").toUtf8()));
        QCOMPARE(findSource("./lib/a.cc", roots), file);
        QCOMPARE(findSource("/their/machine/lib/a.cc", roots), file);
        QCOMPARE(findSource("/their/machine/BUILD", roots), "");
        QCOMPARE(findSource("/dev/zero", roots), "");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
