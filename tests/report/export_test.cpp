#include "base/archive.h"
#include "base/zip_writer.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "record/journal.h"
#include "report/bundle.h"
#include "report/export.h"
#include "report/recorded_build.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QBuffer>

using namespace wheelwright;

class ExportTest : public QObject {
    Q_OBJECT

    static QString exported(const ExportRequest& request) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        exportTo(request, buffer, "memory");
        return QString::fromUtf8(buffer.data());
    }

    static QString zipOf(const QString& path, const QMap<QString, QByteArray>& members) {
        QFile file(path);
        file.open(QIODevice::WriteOnly);
        ZipWriter zip(file, path);
        for (const auto& [name, content] : members.asKeyValueRange()) {
            zip.startMember(name);
            zip.write(content);
        }
        zip.finish();
        return path;
    }

private slots:

    void textIsWhatATerminalShowed() {
        const Sandbox sandbox;
        const QString log = sandbox.write("a.log", "\xef\xbb\xbf\x1b[1m한글\x1b[0m\r\n\n10%\r50%\r\x1b[K\n"
                                                   "ERROR: drawn over\r[1 / 2] on\nbad \xff byte\ncut");
        const QString expected = "한글\n\n50%\nERROR: drawn over\n[1 / 2] on\nbad \ufffd byte\ncut\n";
        QCOMPARE(exported({log}), expected);
        VERIFY_STATUS(runCommand({"gzip", log}), 0);
        QCOMPARE(exported({log + ".gz"}), expected);
    }

    void rangesGiveWholeLines() {
        const Sandbox sandbox;
        const QString log = sandbox.write("a.log", "one\nTOKEN=hunter2\nthree\nfour\nfive\n");
        QCOMPARE(exported({log, ExportFormat::Text, {{11, 18}, {24, 29}}}), "TOKEN=***\nfour\n");
        const QString html = exported({log, ExportFormat::Html, {{24, 29}}});
        VERIFY_CONTAINS(html, "data-line=\"4\" class=\"gap\">four</div>");
        VERIFY_LACKS(html, "three");
    }

    // Secrets and multi-byte characters fill the line, so some of them fall on a chunk boundary.
    void aVeryLongLineStaysWholeAndScrubbed() {
        const Sandbox sandbox;
        const int times = 70'000;
        const QString log = sandbox.write(
            "a.log", QByteArray("한글 Authorization: Basic hun\x1b[0mter2 ").repeated(times) + "\nend\n");
        QVERIFY(exported({log}) == QString("한글 Authorization: *** ").repeated(times) + "\nend\n");
    }

    // A long line is scrubbed in parts. Here the first part ends at each byte of a colour code in turn.
    void aSecretIsFoundWhenAChunkEndsInsideAColourCode() {
        const Sandbox sandbox;
        const QByteArray secret = " TOK\x1b[0;1mEN=hunter2";
        for (qsizetype inFirstPart = 4; inFirstPart < 12; ++inFirstPart) {
            const QByteArray before(mebibyte + qint64{256} * 1024 - inFirstPart, '.');
            QVERIFY(exported({sandbox.write("a.log", before + secret)}) == before + " TOKEN=***\n");
        }
    }

    void noFormatHoldsASecretOrAName() {
        const Sandbox sandbox;
        const Folders folders = recordFailedBuild(sandbox.path("build"));
        for (const QString& format : exportFormatIds()) {
            const QString output = sandbox.path("out." + format);
            VERIFY_STATUS(runCommand({"env", "-u", "DISPLAY", "USER=alice", WHEELWRIGHT_PROGRAM, "export",
                                      folders.build, "--format", format, "-o", output, "--anonymous"}),
                          0);
            QString content = contentOf(output);
            if (format == "bundle") {
                extractArchive(output, sandbox.path("members"));
                for (const QFileInfo& member : QDir(sandbox.path("members")).entryInfoList(QDir::Files))
                    content += contentOf(member.filePath());
            }
            VERIFY_CONTAINS(content, "Killed signal terminated program cc1plus");
            VERIFY_LACKS(content, "hunter2");
            VERIFY_LACKS(content, "alice");
        }
    }

    void htmlStandsAloneAndKeepsTextAsText() {
        const Sandbox sandbox;
        const Folders folders = recordFailedBuild(sandbox.path("build"));
        const QString page = exported({folders.build, ExportFormat::Html});
        VERIFY_CONTAINS(page, "<h1>tensorflow 2.14.1</h1>");
        VERIFY_CONTAINS(page, "<a href=\"#L8\">");
        VERIFY_CONTAINS(page, "id=\"L8\" data-line=\"8\" class=\"blamed\"");
        VERIFY_CONTAINS(page, QRegularExpression("<span class=\"f\\d+\">ERROR:"));
        VERIFY_CONTAINS(page, "jobs = 8");
        VERIFY_LACKS(page, QRegularExpression("src=|<link|<script|href=\"[^#]"));

        const QString marked =
            exported({sandbox.write("a.log", "ERROR: </div><script>a&b</script>\n"), ExportFormat::Html});
        VERIFY_LACKS(marked, "<script");
        VERIFY_CONTAINS(marked, "&lt;script&gt;a&amp;b");
    }

    void markdownFitsAnIssue() {
        const Sandbox sandbox;
        const QByteArray noise =
            ("ERROR: " + QByteArray("넓다 ").repeated(900) + "\n```\n" + QByteArray(300, '`') + '\n')
                .repeated(100);
        const QString log =
            sandbox.write("a.log", noise + "gcc: fatal error: Killed signal terminated program cc1plus\n" +
                                       QByteArray("later\n").repeated(3000) + "the last line\n");
        for (const LogRanges& ranges : {LogRanges(), LogRanges{{0, 10 * mebibyte}}}) {
            const QString text = exported({log, ExportFormat::Markdown, ranges});
            QVERIFY(text.toUtf8().size() <= 65'536);
            VERIFY_CONTAINS(text, "301  gcc: fatal error: Killed");
            VERIFY_CONTAINS(text, "the last line");
            const QStringList block = text.section("### Log\n\n", 1).trimmed().split('\n');
            QCOMPARE(block.filter(QRegularExpression("^ {0,3}`")),
                     (QStringList{block.last() + "text", block.last()}));
        }
        const QString own =
            exported({recordFailedBuild(sandbox.path("build")).build, ExportFormat::Markdown});
        for (const char* part : {"**Cause:**", "Remedy:", "**Processor:**", "```toml\nformat = 1", "3 of 4"})
            VERIFY_CONTAINS(own, part);
        VERIFY_CONTAINS(own, "big.cc; 75s");
        VERIFY_LACKS(own, "big.cc; 20s");
    }

    void aBundleOpensAsTheBuild() {
        const Sandbox sandbox;
        const QString bundle = sandbox.path("b.zip");
        exportToFile({recordFailedBuild(sandbox.path("build")).build, ExportFormat::Bundle}, bundle);
        QVERIFY(isBundle(bundle));
        const Folders opened{openBundle(bundle)};
        QVERIFY(isBuildFolder(opened.build) && isOpenedBundle(opened.build));
        QCOMPARE(openBundle(bundle), opened.build);

        JournalReader reader{opened.journal()};
        reader.catchUp();
        const QByteArray log = readFile(opened.log(), mebibyte);
        QCOMPARE(reader.state.step(StepKind::Compile)->logOffset, log.indexOf("INFO: Analyzed"));
        QCOMPARE(reader.state.failure.line->offset, log.indexOf("gcc: fatal"));
        QCOMPARE(reader.state.socket, "");
        const Plan plan = loadPlan(opened.plan(), builtInCatalog());
        QCOMPARE(plan.build.flags,
                 (QStringList{"--remote_header=x-tag=***", "--bes_header", "x-id=***", "--config=opt"}));
        QCOMPARE(plan.build.environment,
                 (QMap<QString, QString>{{"TMPDIR", "/scratch"}, {"my_api_key", "***"}}));
        VERIFY_CONTAINS(contentOf(opened.script()), "DB_PASSWORD='***' PROXY_PASSWORD=\"$GIVEN\"");
        QCOMPARE(exported({bundle, ExportFormat::Markdown}),
                 exported({sandbox.path("build"), ExportFormat::Markdown}));
    }

    void aBareLogMakesABundleToo() {
        const Sandbox sandbox;
        const QString log = sandbox.write("a.log", "ERROR: no such thing\n");
        QVERIFY(!isBundle(log));
        exportToFile({log, ExportFormat::Bundle}, sandbox.path("b"));
        QVERIFY(isBuildFolder(openBundle(sandbox.path("b"))));
        QCOMPARE(exported({sandbox.path("b"), ExportFormat::Html}), exported({log, ExportFormat::Html}));
    }

    void onlyKnownFilesAreUnpackedFromABundle() {
        const Sandbox sandbox;
        const QString manifest = "tf-wheelwright-bundle.json";
        const QString repacked = zipOf(sandbox.path("a.zip"), {{"top/bin/bazel", "#!/bin/sh"},
                                                               {"top/build.log", "line\n"},
                                                               {"top/" + manifest, "{\"format\": 1}"}});
        QVERIFY(isBundle(repacked));
        QCOMPARE(QDir(openBundle(repacked)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"build.log", "journal.jsonl", "plan.toml", manifest}));
        VERIFY_CONTAINS(errorFrom([&] {
                            openBundle(zipOf(sandbox.path("b.zip"), {{manifest, "{\"format\": 2}"}}));
                        }),
                        "newer");
        QCOMPARE(exported({zipOf(sandbox.path("c.zip"), {{"a.log", "line\n"}})}), "line\n");

        exportToFile({recordFailedBuild(sandbox.path("build")).build, ExportFormat::Bundle},
                     sandbox.path("d.zip"));
        const QByteArray packed = readFile(sandbox.path("d.zip"), mebibyte);
        VERIFY_CONTAINS(
            errorFrom([&] { exported({sandbox.write("cut.zip", packed.first(packed.size() / 2))}); }),
            "Cannot unpack");
    }

    void aCancelledExportLeavesWhatWasThere() {
        const Sandbox sandbox;
        const QString log = sandbox.write("a.log", QByteArray("a line of the log\n").repeated(40'000));
        const QString output = sandbox.write("out/file", "earlier");
        for (const auto format :
             {ExportFormat::Text, ExportFormat::Html, ExportFormat::Markdown, ExportFormat::Bundle}) {
            const auto cancelLate = [](double share) {
                if (share > 0.6)
                    throw std::range_error("cancelled");
            };
            QVERIFY_THROWS_EXCEPTION(std::range_error, exportToFile({log, format}, output, cancelLate));
            QCOMPARE(contentOf(output), "earlier");
            QCOMPARE(QDir(sandbox.path("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"file"});
        }
    }

    void anExportNeverReplacesAFileOfABuild() {
        const Sandbox sandbox;
        const Folders folders = recordFailedBuild(sandbox.path("build"));
        recordFailedBuild(sandbox.path("other"));
        for (const char* name : {"build/wheel/a.whl", "build/source/d/a.cc", "disk/bin/activate"})
            sandbox.write(name, "kept");
        QVERIFY(QFile::link(sandbox.path("disk"), folders.newEnvironment()));
        QVERIFY(QFile::link(sandbox.path("build/source/d"), sandbox.path("deep")));
        QVERIFY(QFile::link(folders.lock(), sandbox.path("dangling")));
        for (const QString& source : {folders.build, folders.log()}) {
            for (const char* name : {"build/wheel/a.whl", "deep/a.cc", "deep/../../journal.jsonl", "dangling",
                                     "disk/bin/activate", "build/./runner.log", "other/plan.toml"})
                VERIFY_CONTAINS(errorFrom([&] { exportToFile({source}, sandbox.path() + '/' + name); }),
                                "Choose another file");
        }
        QCOMPARE(contentOf(sandbox.path("build/wheel/a.whl")), "kept");
        for (const char* name : {"build/report.txt", "build/report.txt", "build/wheel/report.txt"})
            QCOMPARE(errorFrom([&] { exportToFile({folders.build}, sandbox.path(name)); }), "");
    }

    void theCommandRefusesBadInput() {
        const Sandbox sandbox;
        const Folders folders = recordFailedBuild(sandbox.path("build"));
        const QString before = contentOf(folders.log());
        const QString out = sandbox.path("out");
        QVERIFY(QFile::link(folders.log(), sandbox.path("link")));
        const QList<std::pair<QStringList, QString>> cases{
            {{folders.log(), "--format", "text", "-o", sandbox.path("link")}, "being exported"},
            {{folders.build, "--format", "bundle", "-o", folders.plan()}, "being exported"},
            {{folders.build, "--format", "text", "-o", sandbox.path("home")}, "not a regular file"},
            {{folders.build, "--format", "text", "-o", out + "/deeper"}, "Cannot write"},
            {{folders.build, "--format", "pdf", "-o", out}, "text, html, markdown, bundle"},
            {{folders.build, "--format", "text"}, "-o"},
            {{sandbox.path("missing"), "--format", "html", "-o", out}, "Cannot read"},
            {{sandbox.path("home"), "--format", "text", "-o", out}, "is a folder"}};
        for (const auto& [arguments, complaint] : cases) {
            const CommandResult result = runWheelwright(QStringList{"export"} + arguments);
            VERIFY_STATUS(result, 2);
            VERIFY_CONTAINS(result.err, complaint);
        }
        QCOMPARE(contentOf(folders.log()), before);
        QVERIFY(!QFileInfo::exists(out));
    }

    void theCommandWorksInAPipe() {
        const Sandbox sandbox;
        const CommandResult result =
            runCommand({"sh", "-c", "echo TOKEN=hunter2 | \"$0\" export /dev/stdin --format HTML -o -",
                        WHEELWRIGHT_PROGRAM});
        VERIFY_STATUS(result, 0);
        VERIFY_CONTAINS(result.out, "data-line=\"1\">TOKEN=***</div>");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
