// The commands' exit statuses and output, through the real program with no display.
#include "base/files.h"
#include "record/build_folder.h"
#include "support/small_build.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace wheelwright;

namespace {

QJsonObject jsonOf(const CommandResult& result) {
    return QJsonDocument::fromJson(result.out.toUtf8()).object();
}

QStringList blockersIn(const CommandResult& result) {
    QStringList ids;
    for (const auto& finding : jsonOf(result).value("findings").toArray()) {
        if (finding.toObject().value("severity") == "blocker")
            ids << finding.toObject().value("id").toString();
    }
    return ids;
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:

    void helpAndVersion() {
        const SmallBuild build;
        const CommandResult help = runWheelwright({"--help"});
        VERIFY_STATUS(help, 0);
        for (const QString command :
             {"detect", "plan", "check", "script", "build", "diagnose", "export", "audit"}) {
            VERIFY_CONTAINS(help.out, "tf-wheelwright " + command);
            VERIFY_CONTAINS(runWheelwright({command, "--help"}).out, "tf-wheelwright " + command);
        }
        const QString version = runWheelwright({"--version"}).out;
        QVERIFY2(version.contains(QRegularExpression(R"(^tf-wheelwright \d+\.\d+)")), qPrintable(version));
    }

    void badUsageGivesStatus2_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("bake") << "Unknown command “bake”";
        QTest::newRow("detect --colour") << "colour";
        QTest::newRow("detect extra") << "Wrong number of arguments";
        QTest::newRow("check") << "Wrong number of arguments";
        QTest::newRow("plan") << "--tensorflow";
        QTest::newRow("plan --tensorflow newest") << "“newest” is not a TensorFlow version";
        QTest::newRow("plan --tensorflow 0.12") << "oldest release";
        QTest::newRow("plan --tensorflow 2.14 --package keras") << "tflite-runtime";
        QTest::newRow("check absent.toml") << "absent.toml";
        QTest::newRow("script workspace") << "workspace";
        QTest::newRow("build workspace") << "workspace is a folder";
    }

    void badUsageGivesStatus2() {
        QFETCH(QString, cause);
        const SmallBuild build;
        const CommandResult result =
            runCommand(QStringList{WHEELWRIGHT_PROGRAM} + QString(QTest::currentDataTag()).split(' '),
                       build.sandbox.path());
        VERIFY_STATUS(result, 2);
        VERIFY_CONTAINS(result.err, cause);
        QCOMPARE(result.out, "");
    }

    void aMalformedPlanIsNamedWithItsLine_data() {
        QTest::addColumn<QByteArray>("thirdLine");
        QTest::newRow("unknown key") << QByteArray("colour = 'red'");
        QTest::newRow("not TOML") << QByteArray("package = 'tensorflow");
        QTest::newRow("wrong type") << QByteArray("build.jobs = 'many'");
        QTest::newRow("NUL") << QByteArray(R"(build.flags = ["\u0000HOME\u0000"])");
        QTest::newRow("command as a name") << QByteArray("build.environment.'A;touch ran' = '1'");
    }

    void aMalformedPlanIsNamedWithItsLine() {
        QFETCH(QByteArray, thirdLine);
        const SmallBuild build;
        const QString plan =
            build.sandbox.write("plan.toml", "format = 1\ntensorflow = '2.14.1'\n" + thirdLine + '\n');
        for (const QString command : {"check", "script", "build"}) {
            const CommandResult result = runWheelwright({command, plan});
            VERIFY_STATUS(result, 2);
            QVERIFY2(result.err.contains(QRegularExpression(R"(plan\.toml(:|, line )3\b)")),
                     qPrintable(result.err));
        }
        QVERIFY(!QFileInfo::exists(buildsFolder()));
    }

    void detectDescribesThisMachine() {
        const SmallBuild build;
        const CommandResult result = runWheelwright({"detect", "--json"});
        VERIFY_STATUS(result, 0);
        const QJsonObject machine = jsonOf(result);
        for (const QString key : {"cpu", "memory", "gpus", "compilers", "pythons", "bazels"})
            QVERIFY2(machine.contains(key), qPrintable(key + " is not in " + machine.keys().join(' ')));
        QVERIFY(machine["cpu"]["cores"].toInt() > 0);
        VERIFY_CONTAINS(runWheelwright({"detect"}).out, "/usr/bin/python3");
        const CommandResult japanese = runCommand({"env", "LANGUAGE=ja", WHEELWRIGHT_PROGRAM, "detect"});
        VERIFY_CONTAINS(japanese.out, "ライブラリ "); // the widest label of any language
    }

    void aRecommendedPlanCanBeCheckedAndExported() {
        const SmallBuild build;
        const CommandResult recommended = runWheelwright({"plan", "--tensorflow", "v2.14"});
        VERIFY_STATUS(recommended, 0);
        QVERIFY(recommended.out.startsWith("format = 1\ntensorflow = \"2.14.1\"\n"));
        const QString plan = build.sandbox.write("plan.toml", recommended.out.toUtf8());

        const CommandResult checked = runWheelwright({"check", plan, "--json"});
        VERIFY_STATUS(checked, blockersIn(checked).isEmpty() ? 0 : 1);
        const QJsonArray findings = jsonOf(checked).value("findings").toArray();
        QVERIFY(!findings.isEmpty());
        for (const auto& finding : findings) {
            for (const QString key : {"severity", "id", "message", "remedy"})
                QVERIFY2(!finding.toObject().value(key).toString().isEmpty(), qPrintable(key));
        }

        const CommandResult script = runWheelwright({"script", plan});
        VERIFY_STATUS(script, 0);
        VERIFY_STATUS(runCommand({"bash", "-n", build.sandbox.write("build.sh", script.out.toUtf8())}), 0);
        QVERIFY(!script.out.contains(QChar(QChar::Null)));
        QVERIFY(!script.out.contains(build.sandbox.path("home")));
        QVERIFY(QDir(dataFolder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot) ==
                    QStringList{"recipes"} &&
                !QFileInfo::exists(cacheFolder()));
    }

    void aProductThatCannotBeWrittenGivesStatus2() {
        const SmallBuild build;
        const auto redirected = [](const QString& how, const QStringList& arguments) {
            return runCommand(QStringList{"sh", "-c", R"(exec "$0" "$@" )" + how, WHEELWRIGHT_PROGRAM} +
                              arguments);
        };
        for (const QStringList& arguments :
             {QStringList{"plan", "--tensorflow", "2.14"},
              {"script", build.savePlan()},
              {"diagnose", build.sandbox.write("log", "ERROR: it\n"), "--json"}}) {
            const CommandResult result = redirected(">/dev/full", arguments);
            VERIFY_STATUS(result, 2);
            VERIFY_CONTAINS(result.err, "No space left");
        }
        VERIFY_STATUS(redirected("2>/dev/full", {"bake"}), 2);
    }

    void aSoundPlanPassesItsCheck() {
        const SmallBuild build;
        VERIFY_STATUS(runWheelwright({"check", build.savePlan()}), 0);
    }

    void aMissingToolGivesStatus1AndMakesNothing() {
        SmallBuild build;
        build.plan.tools.compiler = build.sandbox.path("absent-gcc");
        const CommandResult checked = runWheelwright({"check", build.savePlan(), "--json"});
        VERIFY_STATUS(checked, 1);
        QVERIFY(blockersIn(checked).contains("compiler-missing"));
        for (const CommandResult& result : {runWheelwright({"script", build.savePlan()}), build.build()}) {
            VERIFY_STATUS(result, 1);
            VERIFY_CONTAINS(result.err, build.plan.tools.compiler);
            QCOMPARE(result.out, "");
        }
        QVERIFY(!QFileInfo::exists(build.folders.build));
    }

    // Below a file, since permissions do not hold root back.
    void anUnwritableFolderIsNamed() {
        SmallBuild build;
        build.folders.build = build.sandbox.write("file", "mine") + "/build";
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "The folder " + build.folders.build + " cannot be written to");
    }

    void aFolderWithOtherFilesIsLeftAlone() {
        const SmallBuild build;
        const QString mine = build.sandbox.write("build/bin/my-tool", "mine");
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 2);
        VERIFY_CONTAINS(result.err, "holds other files");
        QCOMPARE(contentOf(mine), "mine");
        QCOMPARE(QDir(build.folders.build).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"bin"});
    }

    void aFailedBuildSaysWhereItIsAndHowToGoOn() {
        SmallBuild build;
        build.plan.source = {SourceKind::Archive, build.sandbox.write("source.tgz", "not an archive")};
        build.useStandInBazel();
        const CommandResult result = runWheelwright({"build", build.savePlan()});
        VERIFY_STATUS(result, 1);
        const QList<BuildSummary> builds = glanceAtBuilds();
        QCOMPARE(builds.size(), 1);
        QCOMPARE(builds.first().state.status, Status::Failed);
        VERIFY_CONTAINS(result.err, "“Get the source” failed: Cannot unpack " + build.plan.source.path);
        VERIFY_CONTAINS(result.err, "tf-wheelwright build " + builds.first().folder);
        QCOMPARE(contentOf(build.plan.source.path), "not an archive");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
