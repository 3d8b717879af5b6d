// Single actions, as the runner performs them and, where both must agree, as the exported script does.
#include "base/files.h"
#include "runner/performer.h"
#include "steps/script.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

namespace {

const QString awkwardText = "it's \"$(touch ran)\" `touch ran` $HOME \\n ~ * {} 한글\nsecond line\n";

struct Bench {
    Bench() { cutOffFromDesktopAndNetwork(sandbox); }

    // Both give what went wrong, or nothing.
    QString byRunner(const Action& action) {
        return errorFrom([&] { std::visit(performer, action); });
    }

    QString byScript(const Action& action) const {
        const QString script =
            contentOf(":/resources/scripts/script_prelude.sh") + stepCommands({{}, {action}});
        const CommandResult result =
            runCommand({"bash", sandbox.write("step.sh", script.toUtf8())}, sandbox.path());
        return result.status == 0 ? QString() : "failed: " + result.all();
    }

    QString perform(const Action& action) {
        QFETCH(bool, exported);
        return exported ? byScript(action) : byRunner(action);
    }

    Configure configure(const QString& bash) const {
        sandbox.write("configure", bash.toUtf8());
        return {{{"bash", "./configure"}, sandbox.path()}, sandbox.path("result")};
    }

    ApplyPatch patch(const QByteArray& diff) const {
        return {sandbox.write("mend.patch", diff), sandbox.path("tree")};
    }

    QString read(const QString& name) const { return contentOf(sandbox.path(name)); }

    Sandbox sandbox;
    Folders folders{sandbox.path()};
    Control control;
    Journal journal{folders.journal()};
    BuildLog log{folders.log(), {}, [](const QString&, qint64) {}};
    Performer performer{folders, {}, control, journal, log};
};

void bothWays() {
    QTest::addColumn<bool>("exported");
    QTest::newRow("runner") << false;
    QTest::newRow("script") << true;
}

} // namespace

class ActionsTest : public QObject {
    Q_OBJECT

private slots:

    void configureThatWritesNothingFails_data() { bothWays(); }

    void configureThatWritesNothingFails() {
        Bench bench;
        const Configure configure = bench.configure("echo 'Please upgrade your Bazel.'; exit 0");
        VERIFY_CONTAINS(bench.perform(configure), configure.result);
        bench.sandbox.write("result", "from an earlier run");
        VERIFY_CONTAINS(bench.perform(configure), configure.result);
    }

    void configureThatDropsAnAnswerFails_data() { bothWays(); }

    void configureThatDropsAnAnswerFails() {
        Bench bench;
        Configure configure = bench.configure("sleep 0.02; echo 'build --copt=-O2 --config=cuda' >result");
        configure.expectations = {{"CC_OPT_FLAGS", "--copt=-O2"}, {"TF_NEED_ROCM", "--config=rocm", false}};
        QCOMPARE(bench.perform(configure), "");
        configure.expectations = {{"CC_OPT_FLAGS", "--copt=-mavx"}};
        VERIFY_CONTAINS(bench.perform(configure), "--copt=-mavx");
        configure.expectations = {{"TF_NEED_CUDA", "--config=cuda", false}};
        VERIFY_CONTAINS(bench.perform(configure), "--config=cuda");
    }

    void knownPromptsAreTyped_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("Bash")
            << R"(read -r -p 'Which size? ' a; read -r -p 'Which shape? [round] ' b; echo "$a,$b" >result)";
        QTest::newRow("Python")
            << R"(python3 -c 'a = input("Which size? "); b = input("Which shape?\n[round]:\n")
print(a, b, sep=",", file=open("result", "w"))')";
    }

    void knownPromptsAreTyped() {
        QFETCH(QString, script);
        Bench bench;
        Configure configure = bench.configure(script);
        configure.prompts = {{"SHAPE", "Which shape", "네모 $(x)"}, {"SIZE", "Which size", "3"}};
        QCOMPARE(bench.byRunner(configure), "");
        QCOMPARE(bench.read("result"), "3,네모 $(x)\n");
        VERIFY_CONTAINS(bench.read("build.log"), "Which size? 3\n");
    }

    // The pauses sweep across the runner's polling, so some prompts appear while it is looking.
    void aPromptAfterASilenceIsNotMistakenForTheOneBefore() {
        Bench bench;
        Configure configure = bench.configure(
            R"(for n in {10..29}; do sleep 0.$((140 + n * 3)); read -r -p "Number $n? " a; echo "$a" >>result; done)");
        QString expected;
        for (int number = 10; number < 30; ++number) {
            const QString text = QString::number(number);
            configure.prompts << Configure::Prompt{'N' + text, "Number " + text, text};
            expected += text + '\n';
        }
        QCOMPARE(bench.byRunner(configure), "");
        QCOMPARE(bench.read("result"), expected);
        QVERIFY(!bench.read("journal.jsonl").contains("question"));
    }

    void aRefusedAnswerEndsConfigure() {
        Bench bench;
        Configure configure =
            bench.configure("while :; do read -r -p 'Where is CUDA? ' a; echo Invalid.; done");
        configure.prompts = {{"CUDA_PATH", "Where is CUDA", "/opt/none"}};
        QCOMPARE(bench.byRunner(configure), "configure refused “/opt/none” as the answer for CUDA_PATH.");
    }

    void anUnknownPromptThatRefusesItsDefaultEndsConfigure() {
        Bench bench;
        VERIFY_CONTAINS(bench.byRunner(bench.configure("while :; do read -r -p 'Your name: ' a; done")),
                        "does not accept the default for this question: Your name:");
    }

    void aPatchIsAppliedOnce_data() {
        QTest::addColumn<bool>("exported");
        QTest::addColumn<QByteArray>("hunk");
        QTest::addColumn<QString>("patched");
        for (const bool exported : {false, true}) {
            const char* by = exported ? "script" : "runner";
            QTest::addRow("%s adds", by)
                << exported << QByteArray("@@ -2,2 +2,3 @@\n b\n+new\n c\n") << "a\nb\nnew\nc\nd\ne\n";
            QTest::addRow("%s removes", by)
                << exported << QByteArray("@@ -2,3 +2,2 @@\n b\n-c\n d\n") << "a\nb\nd\ne\n";
            QTest::addRow("%s adds where the context has drifted", by)
                << exported << QByteArray("@@ -1,4 +1,5 @@\n old\n b\n+new\n c\n d\n")
                << "a\nb\nnew\nc\nd\ne\n";
        }
    }

    void aPatchIsAppliedOnce() {
        QFETCH(QByteArray, hunk);
        QFETCH(QString, patched);
        Bench bench;
        bench.sandbox.write("tree/file", "a\nb\nc\nd\ne\n");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(bench.perform(bench.patch("--- a/file\n+++ b/file\n" + hunk)), "");
            QCOMPARE(bench.read("tree/file"), patched);
        }
        QCOMPARE(QDir(bench.sandbox.path("tree")).entryList(QDir::Files), QStringList{"file"});
    }

    void aPatchThatDoesNotFitChangesNothing_data() { bothWays(); }

    void aPatchThatDoesNotFitChangesNothing() {
        Bench bench;
        bench.sandbox.write("tree/one", "a\n");
        bench.sandbox.write("tree/two", "b\n");
        VERIFY_CONTAINS(bench.perform(bench.patch("--- a/one\n+++ b/one\n@@ -1 +1 @@\n-a\n+A\n"
                                                  "--- a/two\n+++ b/two\n@@ -1 +1 @@\n-other\n+B\n")),
                        "does not fit");
        QCOMPARE(bench.read("tree/one") + bench.read("tree/two"), "a\nb\n");
        QCOMPARE(QDir(bench.sandbox.path("tree")).entryList(QDir::Files), (QStringList{"one", "two"}));
    }

    void anOptionalPatchIsAppliedOnlyIfItFitsExactly_data() { bothWays(); }

    void anOptionalPatchIsAppliedOnlyIfItFitsExactly() {
        Bench bench;
        ApplyPatch patch = bench.patch("--- a/one\n+++ b/one\n@@ -1,3 +1,3 @@\n a\n-b\n+B\n c\n");
        patch.isOptional = true;
        const QDir records(patchRecords(patch.folder));
        bench.sandbox.write("tree/one", "other\nb\nc\n");
        QCOMPARE(bench.perform(patch), "");
        QCOMPARE(bench.read("tree/one"), "other\nb\nc\n");
        QVERIFY(!records.exists());
        QFETCH(bool, exported);
        QVERIFY(exported || contentOf(bench.folders.log()).contains("optional patch mend does not fit"));

        bench.sandbox.write("tree/one", "a\nb\nc\n");
        QCOMPARE(bench.perform(patch) + bench.perform(patch), "");
        QCOMPARE(bench.read("tree/one"), "a\nB\nc\n");
        QCOMPARE(records.entryList(QDir::Files).size(), 1);
    }

    void textStaysText_data() { bothWays(); }

    void textStaysText() {
        Bench bench;
        const QString folder = bench.sandbox.path("it's a \"$(touch ran)\" 폴더");
        const QString program =
            bench.sandbox.writeProgram("it's $(touch ran) 도구", R"(printf '%s|' "$NOTE" "$@" >given)");
        QCOMPARE(bench.perform(WriteFile{folder + "/note", awkwardText}), "");
        QCOMPARE(contentOf(folder + "/note"), awkwardText);

        QCOMPARE(bench.perform(WriteLauncher{folder + "/launcher", program, {awkwardText, ""}}), "");
        QCOMPARE(bench.perform(Run{{"launcher", "last one"}, folder, {{"NOTE", awkwardText}}, {folder}}), "");
        QCOMPARE(contentOf(folder + "/given"), awkwardText + '|' + awkwardText + "||last one|");
        QCOMPARE(bench.perform(Run{{folder + "/launcher", "--version"}, folder}), "");
        QCOMPARE(contentOf(folder + "/given"), "|--version|");
        QVERIFY(!QFileInfo::exists(folder + "/ran") && !QFileInfo::exists(bench.sandbox.path("ran")));
    }

    void aCommandIsMarkedDoneOnlyWhenItSucceeds_data() { bothWays(); }

    void aCommandIsMarkedDoneOnlyWhenItSucceeds() {
        Bench bench;
        const Run run{.command = {"sh", "-c", "echo >>runs; test -e ready"},
                      .doneMarker = bench.sandbox.path("done")};
        QVERIFY(!bench.perform(run).isEmpty());
        bench.sandbox.write("ready", "");
        QCOMPARE(bench.perform(run), "");
        QCOMPARE(bench.perform(run), "");
        QCOMPARE(bench.read("runs"), "\n\n");
    }

    void theNewestWheelIsCollected_data() { bothWays(); }

    void theNewestWheelIsCollected() {
        Bench bench;
        const CollectWheel collect{bench.sandbox.path("out"), bench.sandbox.path("wheel")};
        bench.sandbox.write("wheel/earlier.whl", "kept until there is a new one");
        VERIFY_CONTAINS(bench.perform(collect), "here is no wheel in " + collect.from);
        QCOMPARE(QDir(collect.to).entryList(QDir::Files), QStringList{"earlier.whl"});

        bench.sandbox.write("out/a-1.dist-info/METADATA", "Name: a\nVersion: 1\n");
        VERIFY_STATUS(runCommand({"sh", "-ec", "zip -qr a-1.whl a-1.dist-info; touch -d yesterday z-0.whl"},
                                 collect.from),
                      0);
        QCOMPARE(bench.perform(collect), "");
        QCOMPARE(QDir(collect.to).entryList(QDir::Files), QStringList{"a-1.whl"});
    }

    void aDownloadNeedsItsChecksum_data() { bothWays(); }

    void aDownloadNeedsItsChecksum() {
        Bench bench;
        LoopbackServer server;
        server.files = {{"/tool", "tampered"}, {"/tool.sha256", sha256Of("genuine").toUpper() + "  tool\n"}};
        const Download download{
            server.url("/tool"), bench.sandbox.path("cache/tool"), {}, server.url("/tool.sha256")};
        VERIFY_CONTAINS(bench.perform(download), download.url);
        QCOMPARE(QDir(bench.sandbox.path("cache")).entryList(QDir::Files), QStringList());

        server.files["/tool"] = "genuine";
        server.knowsRanges = false;
        bench.sandbox.write("cache/tool.part", "gen");
        QCOMPARE(bench.perform(download), "");
        QCOMPARE(contentOf(download.file), "genuine");
    }

    void aDownloadIsReusedOnlyByItsContent_data() { bothWays(); }

    void aDownloadIsReusedOnlyByItsContent() {
        Bench bench;
        LoopbackServer server;
        server.files = {{"/tool", "genuine"}};
        Download download{server.url("/tool"), bench.sandbox.write("cache/tool", "of unknown origin")};
        for (int round = 0; round < 2; ++round)
            QCOMPARE(bench.perform(download), "");
        QCOMPARE(contentOf(download.file), "genuine");
        QCOMPARE(server.requests.size(), 1);

        download = {download.url, download.file, sha256Of("genuine"), {}, bench.sandbox.path("own"), true};
        const QString own = bench.sandbox.write("own/tool", "mine");
        QCOMPARE(bench.perform(download), "");
        QCOMPARE(contentOf(download.file), "mine");
        QFile::remove(own);
        QCOMPARE(bench.perform(download), "");
        QCOMPARE(contentOf(download.file), "genuine");
    }

    void aFailingCommandIsNamed() {
        Bench bench;
        QCOMPARE(bench.byRunner(Run{{"no-such-tool"}}),
                 "The program no-such-tool is not installed, or is not on PATH.");
        VERIFY_CONTAINS(bench.byRunner(Run{{bench.sandbox.write("plain", "")}}),
                        "Cannot start " + bench.sandbox.path("plain"));
        QCOMPARE(bench.byRunner(Run{{"sh", "-c", "kill -KILL $$"}}), "sh was ended by a signal: Killed.");
        QCOMPARE(bench.byRunner(Run{{"false", "now", "--loudly"}}), "false now ended with status 1.");
    }

    void aCommandThatReadsItsInputDoesNotHang() {
        Bench bench;
        QCOMPARE(bench.byRunner(Run{{"sh", "-c", "cat; echo out; echo err >&2"}}), "");
        QCOMPARE(bench.read("build.log"),
                 "# In " + bench.sandbox.path() + "\nbuild$ sh -c 'cat; echo out; echo err >&2'\nout\nerr\n");
    }

    void theScriptRefusesAFolderWithOtherFiles() {
        const Bench bench;
        const QString mine = bench.sandbox.write("documents/source/thesis", "mine");
        const QString prelude = contentOf(":/resources/scripts/script_prelude.sh");
        const CommandResult result =
            runCommand({"bash", "-c", prelude + "enter_build_folder documents; empty_folder source"},
                       bench.sandbox.path());
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "holds other files");
        QCOMPARE(contentOf(mine), "mine");
    }
};

QTEST_GUILESS_MAIN(ActionsTest)
#include "actions_test.moc"
