#include "base/files.h"
#include "base/locations.h"
#include "diagnosis/excerpts.h"
#include "diagnosis/pattern_filter.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace wheelwright;

namespace {

QByteArray killedLog(const QByteArray& before = {}, const QByteArray& after = "\n") {
    return before + "ERROR: /s/BUILD:1:1: Compiling a.cc failed: (Exit 1)" + after + before +
           "gcc: fatal error: Killed signal terminated program cc1plus" + after;
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    LogDiagnosis diagnose(const QByteArray& log, qint64 from = 0) {
        return diagnoseLog(m_sandbox.write("build.log", log), from);
    }

    static void writeRules(const QByteArray& rules) {
        makeFolder(dataFolder() + "/recipes/diagnoses");
        writeFile(dataFolder() + "/recipes/diagnoses/mine.toml", "format = 1\n" + rules);
    }

private slots:

    void cleanup() { QFile::remove(dataFolder() + "/recipes/diagnoses/mine.toml"); }

    void findsAKillBehindAFloodOfErrors() {
        const QByteArray flood = QByteArray("tensorflow/a.cc:1:2: error: nobody knows this\n").repeated(2000);
        QCOMPARE(idsOf(diagnose(flood + "gcc: fatal error: Killed signal terminated program cc1plus\n")),
                 QStringList{"out-of-memory"});
    }

    void filtersOnlyByTextThatMustBeThere() {
        const QMap<QString, QString> literals{
            {R"(^a\.b+ colou?r)", " colo"}, {"long one|b", ""}, {"(long one|b)cd", "cd"},
            {"[abc)|]{2,30}xy", "xy"},      {"(?i)hello", ""},  {R"(\x41bc)", ""},
            {R"(ab\d\(x\)z*)", "(x)"},      {"abc{0}", "ab"}};
        for (const auto& [pattern, literal] : literals.asKeyValueRange())
            QCOMPARE(requiredLiteral(pattern), literal);
    }

    // The heading is the outcome and the ids, then "|" and what the row shows.
    void followsTheBuild_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QByteArray>("log");
        for (const Excerpt& excerpt : excerptsIn(TESTS_FOLDER "/diagnosis/courses.txt"))
            QTest::newRow(qPrintable(excerpt.heading)) << excerpt.heading.section(" |", 0, 0) << excerpt.log;
    }

    void followsTheBuild() {
        QFETCH(QString, expected);
        QFETCH(QByteArray, log);
        const LogDiagnosis found = diagnose(log);
        QCOMPARE((QStringList{outcomeId(found.outcome)} + idsOf(found)).join(' '), expected);
    }

    void readsLogsAsTheyAreSaved_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::newRow("colour") << killedLog("\x1b[1A\x1b[K\x1b[31m", "\x1b[0m\n");
        QTest::newRow("CRLF") << killedLog({}, "\r\n");
        QTest::newRow("progress") << killedLog("[1 / 9] Compiling\r", "\r[2 / 9] Compiling\n");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + killedLog();
        QTest::newRow("ISO time") << killedLog("2024-05-06T07:08:09.1234567Z ");
        QTest::newRow("clock") << killedLog("[07:08:09] ");
        QTest::newRow("image build") << killedLog("#12 345.6 ");
        QTest::newRow("image build's summary") << killedLog("345.6 ");
        QTest::newRow("its first seconds") << killedLog("0.345 ");
        QTest::newRow("Nix") << killedLog("python3.11-tensorflow> ");
        QTest::newRow("BitBake") << killedLog("| ");
        QTest::newRow("Spack") << killedLog("  >> 2201    ");
        QTest::newRow("Maven") << killedLog("[INFO] ");
        QTest::newRow("hyperlink") << killedLog().replace("signal", "\x1b]8;;file:a\asignal\x1b]8;;\x1b\\");
        QTest::newRow("character set") << killedLog().replace("signal", "\x1b(B\x1b[msignal");
        QTest::newRow("broken bytes") << killedLog(QByteArray("\xff\0\xe2", 3), "\xc3\n");
        QTest::newRow("huge line") << killedLog().replace("(Exit 1)", "(Exit 1)" + QByteArray(600'000, 'x'));
        QTest::newRow("cut") << killedLog().chopped(4);
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(killedLog())));
    }

    void readsLogsAsTheyAreSaved() {
        QFETCH(QByteArray, log);
        const LogDiagnosis found = diagnose(log);
        QCOMPARE(idsOf(found), QStringList{"out-of-memory"});
        QCOMPARE(found.diagnoses.first().line, 2);
        QCOMPARE(found.outcome, Outcome::Failed);
        VERIFY_CONTAINS(found.firstError.value_or(LogLine()).text, "Killed ");
    }

    void readsGzip() {
        const QString path = m_sandbox.write("packed.log", killedLog());
        QCOMPARE(QProcess::execute("gzip", {path}), 0);
        QCOMPARE(idsOf(diagnoseLog(path + ".gz")), QStringList{"out-of-memory"});
    }

    void findsALineWhereverAChunkEnds() {
        for (qsizetype shift = 0; shift < killedLog({}, "\r\n").size(); shift += 7) {
            const QByteArray log = QByteArray(qsizetype{256} * 1024 - shift, '\n') + killedLog({}, "\r\n");
            const Diagnosis found = diagnose(log).diagnoses.value(0);
            QCOMPARE(found.line, qsizetype{256} * 1024 - shift + 2);
            QCOMPARE(found.offset, log.indexOf("gcc: fatal"));
        }
    }

    void countsFromTheStartOfTheFile() {
        const QByteArray earlier = "No space left on device\n" + QByteArray("some line\n").repeated(200'000);
        const QByteArray log = earlier + killedLog();
        const LogDiagnosis found = diagnose(log, earlier.size() - 10);
        QCOMPARE(idsOf(found), QStringList{"out-of-memory"});
        QCOMPARE(found.diagnoses.first().line, 200'003);
        QCOMPARE(found.diagnoses.first().offset, log.indexOf("gcc: fatal"));
    }

    void putsCapturesIntoTextsAndFixes() {
        const Diagnosis found = diagnose("a.c:1:1: error: x [-Werror=array-bounds]\n").diagnoses.value(0);
        VERIFY_CONTAINS(found.cause, "array-bounds");
        QCOMPARE(found.fix.value_or(Fix()).flags.value(0), "--copt=-Wno-array-bounds");
    }

    void usersAddAndReplaceRules() {
        writeRules("[[diagnosis]]\nid = 'mine'\nmatch = ['(?i)KILLED']\ncause = 'c'\nremedy = 'r'\n"
                   "[[diagnosis]]\nid = 'disk-full'\nmatch = ['no room']\ncause = 'c'\nremedy = 'r'\n");
        QCOMPARE(idsOf(diagnose(killedLog() + "no room\n")), (QStringList{"mine", "disk-full"}));
        QCOMPARE(idsOf(diagnose("No space left on device\n")), QStringList());
    }

    void aUsersPriorityOrdersTheirRules() {
        writeRules(
            "[[diagnosis]]\nid = 'one'\nmatch = ['Killed']\ncause = 'c'\nremedy = 'r'\n"
            "[[diagnosis]]\nid = 'two'\npriority = 1\nmatch = ['Killed']\ncause = 'c'\nremedy = 'r'\n");
        QCOMPARE(idsOf(diagnose(killedLog())), QStringList{"two"});
    }

    void versionsComeFromTheRecipes() {
        const QString recipe = dataFolder() + "/recipes/future.toml";
        makeFolder(dataFolder() + "/recipes");
        writeFile(recipe, "format = 1\n[[release]]\nid = '9.1'\nlike = '2.14'\nbazel = '42.0.0'\n");
        const QString remedy =
            diagnose("Please downgrade your bazel installation to version 0.26.1 or lower\n")
                .diagnoses.value(0)
                .remedy;
        QFile::remove(recipe);
        VERIFY_CONTAINS(remedy, "Bazel for each TensorFlow release: 1.2–1.3: 0.5.2; ");
        VERIFY_CONTAINS(remedy, "; 9.1: 42.0.0.");
    }

    void commandGivesOneRemedyAndListsTheOtherCauses() {
        const QString log = m_sandbox.write("a.log", killedLog() + "cp: a: No space left on device\n");
        const QString printed = runWheelwright({"diagnose", log}).out;
        QCOMPARE(printed.count("Remedy: "), 1);
        VERIFY_CONTAINS(printed, "Line 3: [disk-full] ");
    }

    void refusesFaultyRules() {
        const QMap<QByteArray, QString> problems{
            {"match = ['(']", "regular expression"},
            {"match = ['a*']", "empty line"},
            {"match = []", "must not be empty"},
            {"match = ['a']", "does not capture"},
            {"match = ['(?<name>a)']\nfix = { label = 'x', set = { 'options.odd' = true } }", "options.odd"},
            {"match = ['(?<name>a)']\nadvice = ['pray']", "pray"},
            {"mach = ['a']", "mach"}};
        for (const auto& [line, problem] : problems.asKeyValueRange()) {
            writeRules("[[diagnosis]]\nid = 'mine'\ncause = '{name}'\nremedy = 'r'\n" + line);
            const QString error = errorFrom([&] { diagnose({}); });
            VERIFY_CONTAINS(error, "mine.toml");
            VERIFY_CONTAINS(error, problem);
        }
    }

    void commandPrintsJson() {
        const CommandResult result =
            runWheelwright({"diagnose", m_sandbox.write("a.log", killedLog()), "--json"});
        VERIFY_STATUS(result, 0);
        const QJsonObject json = QJsonDocument::fromJson(result.out.toUtf8()).object();
        QCOMPARE(json["outcome"].toString(), "failed");
        QCOMPARE(json["diagnoses"][0].toObject().keys(), (QStringList{"cause", "id", "line", "remedy"}));
    }

    void commandShowsTheFirstErrorOfAnUnknownFailure() {
        const QByteArray log =
            "ERROR: Compiling a.cc failed: (Exit 1)\na.cc:1:1: error: one\na.cc:2:1: error: two\n";
        const CommandResult result = runWheelwright({"diagnose", m_sandbox.write("a.log", log)});
        VERIFY_STATUS(result, 0);
        VERIFY_CONTAINS(result.out, "not recognised");
        VERIFY_CONTAINS(result.out, "error: one");
    }

    void commandFailsOnlyForWhatItCannotRead() {
        VERIFY_STATUS(runWheelwright({"diagnose", m_sandbox.write("empty.log", {})}), 0);
        VERIFY_STATUS(runWheelwright({"diagnose", m_sandbox.path("absent.log")}), 2);
        VERIFY_STATUS(runWheelwright({"diagnose", m_sandbox.path()}), 2);
        QVERIFY(QFile::resize(m_sandbox.write("huge.log", {}), 16 * gibibyte + 1));
        const CommandResult huge = runWheelwright({"diagnose", m_sandbox.path("huge.log")});
        VERIFY_STATUS(huge, 2);
        VERIFY_CONTAINS(huge.err, "limit");
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "logs_test.moc"
