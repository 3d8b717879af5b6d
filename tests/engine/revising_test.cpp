// The user's own patches, a clean rebuild, and the commands in the log, through the real program.
#include "base/files.h"
#include "record/stored_report.h"
#include "runner/build_log.h"
#include "support/planned.h"
#include "support/small_build.h"

#include <QCryptographicHash>
#include <QJsonArray>

using namespace wheelwright;

namespace {

QByteArray patchOfNotes(const QByteArray& from, const QByteArray& to) {
    return "--- a/notes.txt\n+++ b/notes.txt\n@@ -1 +1 @@\n-" + from + "\n+" + to + '\n';
}

struct NotedBuild : SmallBuild {
    NotedBuild() {
        useReadyEnvironment();
        useStandInBazel();
        sandbox.write("workspace/notes.txt", "one\n");
    }

    void useArchive() { plan.source = {SourceKind::Archive, sandbox.write("source.tgz", tarball())}; }

    // Far enough to have patched the source.
    CommandResult tryOut() const { return runWheelwright(buildArguments() << "--trial"); }
};

} // namespace

class RevisingTest : public QObject {
    Q_OBJECT

private slots:

    void ownPatchesAreAppliedInOrderAndFollowTheirFiles() {
        NotedBuild build;
        build.useArchive();
        const QByteArray fromWindows =
            "\xef\xbb\xbf" + patchOfNotes("one", "two").replace("\n", "\r\n").chopped(2);
        build.sandbox.write("a/my fix.patch", fromWindows);
        const QString second = build.sandbox.write("b/my fix.patch", patchOfNotes("two", "three"));
        build.plan.patchFiles = {"a/my fix.patch", "b/my fix.patch"};
        const QString notes = build.folders.source() + "/notes.txt";
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(contentOf(notes), "three\n");
        QCOMPARE(readReport(build.folders).original["patches"].toArray().last().toObject().value("id"),
                 "my fix.patch");
        VERIFY_CONTAINS(contentOf(build.folders.script()), "+three");

        writeFile(second, patchOfNotes("two", "four"));
        VERIFY_STATUS(runWheelwright({"build", build.folders.build, "--trial"}), 0);
        QCOMPARE(contentOf(notes), "four\n");

        writeFile(second, patchOfNotes("nine", "ten"));
        VERIFY_STATUS(build.resume(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Patches);
        VERIFY_CONTAINS(build.state().failure.reason.text(), "Your patch " + second + " does not fit");
    }

    void stackedPatchesComeOutOfTheUsersFolderAgain() {
        NotedBuild build;
        build.plan.patchFiles = {build.sandbox.write("1.patch", patchOfNotes("one", "two")),
                                 build.sandbox.write("2.patch", patchOfNotes("two", "three"))};
        VERIFY_STATUS(build.tryOut(), 0);
        removeFolder(build.folders.build);
        VERIFY_STATUS(build.tryOut(), 0); // which finds them there
        QCOMPARE(contentOf(build.source + "/notes.txt"), "three\n");
        build.plan.patchFiles.clear();
        VERIFY_STATUS(build.tryOut(), 0);
        QCOMPARE(contentOf(build.source + "/notes.txt"), "one\n");
    }

    void aPatchToOneSourceFileDoesNotRestartTheProgress() {
        NotedBuild build;
        build.useStandInBazel(R"(case " $* " in *" build "*) exit 1 ;; esac)"); // it stays half-finished
        build.sandbox.write("workspace/notes.cc", "one\n");
        build.useArchive();
        VERIFY_STATUS(build.build(), 1);
        // Outputs that are older than this file do not count as done.
        const QString since = build.folders.graph() + "/since";
        const QString before = contentOf(since);
        QVERIFY(!before.isEmpty());

        build.plan.patchFiles = {
            build.sandbox.write("code.patch", patchOfNotes("one", "two").replace(".txt", ".cc"))};
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(contentOf(build.folders.source() + "/notes.cc"), "two\n");
        QCOMPARE(contentOf(since), before);

        build.plan.patchFiles << build.sandbox.write("other.patch", patchOfNotes("one", "two"));
        VERIFY_STATUS(build.build(), 1);
        QVERIFY(contentOf(since) != before);
    }

    void anEarlierVersionsSourceIsNotUnpackedAgain() {
        NotedBuild build;
        for (const Patch& builtIn : builtInCatalog().patches)
            build.plan.disabledPatches << builtIn.id;
        const QByteArray patch = patchOfNotes("one", "two");
        build.plan.patchFiles = {build.sandbox.write("mine.patch", patch)};
        build.useArchive();
        VERIFY_STATUS(build.tryOut(), 0);
        // This is what earlier versions hashed. The test fails if the Bash writer no longer gives it.
        const QString archive = build.plan.source.path;
        const QString hashed = "extract " + archive + ' ' + build.folders.source() + '\n' + patch + "there" +
                               sha256OfFile(archive);
        const QByteArray earlier =
            QCryptographicHash::hash(hashed.toUtf8(), QCryptographicHash::Sha256).toHex();
        const QByteArray current = build.state().step(StepKind::Source)->fingerprint.toUtf8();
        QVERIFY(current != earlier);
        writeFile(build.folders.journal(),
                  readFile(build.folders.journal(), mebibyte).replace(current, earlier));

        const QString mine = build.sandbox.write("build/source/mine.cc", "mine");
        VERIFY_STATUS(build.tryOut(), 0);
        QVERIFY(!build.stepsOfLastAttempt().contains("source"));
        QCOMPARE(contentOf(mine), "mine");
    }

    void aBadPatchIsNamedBeforeAnythingRuns() {
        NotedBuild build;
        const QMap<QString, QString> causes{
            {build.sandbox.path("absent.patch"), "There is no file"},
            {build.sandbox.write("page.patch", "<html>Not found</html>"), "is not a patch"},
            {build.sandbox.write("wide.patch", QByteArray("\xff\xfe-\0-\0-\0", 8)), "is not UTF-8"},
            {build.sandbox.write("stale.patch", patchOfNotes("nine", "ten")), "Hunk #1 FAILED"}};
        build.plan.patchFiles = causes.keys();
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 1);
        for (const auto& [file, cause] : causes.asKeyValueRange())
            VERIFY_CONTAINS(result.err.split('\n').filter(file).value(0), cause);
        QVERIFY(!QFileInfo::exists(build.folders.build));
        VERIFY_STATUS(runWheelwright({"script", build.savePlan()}), 1);
    }

    void aCleanRebuildRedoesEverythingAndKeepsWhatIsTheUsers() {
        NotedBuild build;
        build.useArchive();
        VERIFY_STATUS(build.tryOut(), 0);
        const QStringList steps = build.stepsOfLastAttempt();
        const QString stale = build.sandbox.write("build/bazel/execroot/stale.o", "stale");
        const QStringList mine{build.sandbox.write("build/source/notes.txt", "mine"),
                               build.sandbox.write("build/wheel/old.whl", "mine"),
                               build.sandbox.write("build/mine.txt", "mine")};
        VERIFY_STATUS(runWheelwright({"build", build.folders.build, "--clean", "--trial"}), 0);
        QCOMPARE(build.stepsOfLastAttempt(), steps);
        QVERIFY(!QFileInfo::exists(stale));
        for (const QString& file : mine)
            QCOMPARE(contentOf(file), "mine");
        VERIFY_LACKS(contentOf(build.folders.log()).split('\n').filter("bazel build").last(), "--disk_cache");
        VERIFY_STATUS(runWheelwright(build.buildArguments() << "--clean"), 2);
    }

    void theLogHoldsTheCommandsAndNoJson() {
        NotedBuild build;
        build.plan.build.environment["HF_TOKEN"] = "hunter2-is-long";
        build.plan.build.flags << "--copt=-DMINE=a b";
        VERIFY_STATUS(build.build(), 0);
        const QString log = contentOf(build.folders.log());
        VERIFY_CONTAINS(log, "# In " + build.source + " with ");
        VERIFY_CONTAINS(log, "HF_TOKEN='***'");
        VERIFY_CONTAINS(log, "\nVERIFIED matmul: /device:CPU:0\n");
        VERIFY_LACKS(log, "hunter2");
        VERIFY_LACKS(log, "{\"");

        const QStringList exporting{"env",
                                    "LANGUAGE=pl",
                                    WHEELWRIGHT_PROGRAM,
                                    "export",
                                    build.folders.build,
                                    "--format=markdown",
                                    "-o",
                                    "-"};
        VERIFY_LACKS(runCommand(exporting).out, "**Outcome:**");
        const QString english = runCommand(exporting + QStringList{"--english"}).out;
        VERIFY_CONTAINS(english, "**Outcome:** Done");
        const QString command = english.section("**Bazel command:**", 1).section("```", 1, 1);
        VERIFY_CONTAINS(command, "/bin/bazel build ");
        VERIFY_CONTAINS(command, "'--copt=-DMINE=a b' //tensorflow/tools/pip_package:build_pip_package\n");
    }

    void ourJsonIsKeptOutWhereverItIsCut() {
        const Sandbox sandbox;
        const QByteArray printed =
            "VERY\nVERIFIED {\"check\": \"gpus\", \"passed\": false, \"detail\": \"0\"}\n"
            "TRIAL {\"stage\": \"wheel\"}\nAsk? ";
        for (const qsizetype size : {1, 7, 1000}) {
            QStringList lines;
            const QString file = sandbox.path(QString::number(size));
            BuildLog log(file, {}, [&](const QString& line, qint64) { lines << line; });
            for (qsizetype at = 0; at < printed.size(); at += size)
                log.write(printed.mid(at, size));
            QCOMPARE(contentOf(file), "VERY\nNOT VERIFIED gpus: 0\nAsk? ");
            QVERIFY(parseVerification(lines.value(1)));
        }
    }
};

QTEST_GUILESS_MAIN(RevisingTest)
#include "revising_test.moc"
