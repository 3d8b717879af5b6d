// Downloads. Every server here is the test's own, on loopback.
#include "base/files.h"
#include "net/downloader.h"
#include "steps/tool_steps.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QLocalSocket>
#include <QTest>

using namespace wheelwright;

namespace {

struct Bench {
    Bench() {
        cutOffFromDesktopAndNetwork(sandbox);
        for (int number = 0; content.size() < 600'000; ++number)
            content += QByteArray::number(number) + '\n';
        server.files["/file"] = content;
        download.sha256 = sha256Of(content);
    }

    // Gives what went wrong, or nothing.
    QString fetch() {
        return errorFrom([this] {
            Downloader(settings, control).fetch(download, [this](qint64 received, qint64 total) {
                progress << std::pair(received, total);
            });
        });
    }

    bool hasFile() const {
        return QFileInfo::exists(download.file) && readFile(download.file, mebibyte) == content;
    }

    QString part() const { return download.file + ".part"; }

    Sandbox sandbox;
    LoopbackServer server;
    Control control;
    NetworkSettings settings;
    QByteArray content;
    Download download{server.url("/file"), sandbox.path("cache/file")};
    QList<std::pair<qint64, qint64>> progress;
};

} // namespace

class DownloaderTest : public QObject {
    Q_OBJECT

private slots:

    void downloadsOnceWithProgress() {
        Bench bench;
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
        QVERIFY(std::ranges::is_sorted(bench.progress));
        QCOMPARE(bench.progress.last().first, bench.content.size());
        QCOMPARE(bench.progress.first().second, bench.content.size());
        QCOMPARE(QDir(bench.sandbox.path("cache")).entryList(QDir::Files), QStringList{"file"});
        QCOMPARE(bench.fetch(), "");
        QCOMPARE(bench.server.requests.size(), 1);
    }

    void takesAFileFromTheFolderOfArchivesAndStillChecksIt() {
        Bench bench;
        bench.server.files.clear();
        bench.sandbox.write("archives/file.sha256", bench.download.sha256.toUtf8() + "  file\r\n");
        bench.download.sha256.clear();
        bench.download.sha256Url = bench.server.url("/file.sha256");
        bench.download.localFolder = bench.sandbox.path("archives");
        const QString theirs = bench.sandbox.write("archives/file", "damaged");
        VERIFY_CONTAINS(bench.fetch(), theirs + " was not used");
        bench.sandbox.write("archives/file", bench.content);
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
    }

    void replacesACachedFileThatIsDamaged() {
        Bench bench;
        bench.sandbox.write("cache/file", "damaged");
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
    }

    void replacesADamagedFileThatHasNoChecksum() {
        Bench bench;
        bench.download.sha256.clear();
        bench.sandbox.write("cache/file", "of unknown origin");
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
        QCOMPARE(bench.fetch(), "");
        QCOMPARE(bench.server.requests.size(), 1);
        bench.sandbox.write("cache/file", "damaged");
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
    }

    void aFolderOfArchivesServesItsOwnPlanAlone() {
        Bench bench;
        const DownloadSite site{{}, "source", bench.download.url, "{source.pin}"};
        const Folders folders{bench.sandbox.path("build")};
        const auto use = [&](const DownloadSite& from, const QString& distdir) {
            bench.download = downloadFrom(
                from, {{"source.pin", sha256Of(bench.content)}, {"build.distdir", distdir}}, folders);
            return bench.fetch();
        };
        const QString own = bench.sandbox.write("archives/file", "private");
        QCOMPARE(use(site, bench.sandbox.path("archives")), "");
        QCOMPARE(contentOf(bench.download.file), "private");
        writeFile(own, "corrected");
        QCOMPARE(contentOf(bench.download.file), "corrected");

        QCOMPARE(use(site, {}), "");
        QVERIFY(bench.hasFile());
        // A checksum of the user's own does hold for the folder's file.
        VERIFY_CONTAINS(use({{}, "source", site.url, sha256Of("other")}, bench.sandbox.path("archives")),
                        own + " was not used");

        QCOMPARE(use(site, bench.sandbox.path("archives")), "");
        QFile::remove(own);
        QCOMPARE(use(site, bench.sandbox.path("archives")), "");
        QVERIFY(bench.hasFile() && !QFileInfo::exists(own));
        QCOMPARE(bench.server.requests.size(), 1);
    }

    void aReleaseIsHeldToThePackagersChecksum() {
        SmallBuild build;
        build.useStandInBazel();
        build.plan.source = {};
        const QString recipe = dataFolder() + "/recipes/small-workspace.toml";
        writeFile(recipe, contentOf(recipe).remove(QRegularExpression("\ndownload = .*")).toUtf8());
        LoopbackServer mirror;
        mirror.files["/github.com/tensorflow/tensorflow/archive/refs/tags/v2.14.1.tar.gz"] = build.tarball();
        NetworkSettings{.mirror = {"mirror", mirror.url()}}.save();
        VERIFY_CONTAINS(build.build().err,
                        "should be 6b31ed347ed7a03c45b906aa41628ac91c3db7c84cb816971400d470e58ba494");
    }

    void aTokenInAnAddressIsInNoPathOrMessage() {
        Bench bench;
        const QString url = bench.server.url("/none?token=s3cret").replace("://", "://me:s3cret@");
        bench.download = downloadFrom({{}, "source", url}, {}, {bench.sandbox.path("build")});
        VERIFY_LACKS(bench.download.file, "s3cret");
        QCOMPARE(bench.fetch(),
                 "Cannot download " + bench.server.url("/none") + ": the server answered 404 Not Found.");
    }

    void goesOnAfterEachCut() {
        Bench bench;
        bench.server.cutAfter = 130'000;
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
        QCOMPARE(bench.server.requests.last().headers["range"], "bytes=520000-");
        QCOMPARE(bench.progress.last().second, bench.content.size());
    }

    void keepsWhatArrivedForTheNextTry() {
        Bench bench;
        bench.server.neverPast = 200'000;
        VERIFY_CONTAINS(bench.fetch(), "Cannot download " + bench.download.url);
        QVERIFY(!QFileInfo::exists(bench.download.file));
        QCOMPARE(QFileInfo(bench.part()).size(), 200'000);

        bench.server.neverPast = -1;
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
        QCOMPARE(bench.server.requests.last().headers["range"], "bytes=200000-");
    }

    void beginsAgainWhereTheServerHasNoRanges() {
        Bench bench;
        bench.server.knowsRanges = false;
        bench.download.sha256.clear(); // so that nothing else would catch a doubled beginning
        bench.sandbox.write("cache/file.part", bench.content.left(1000));
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
    }

    void beginsAgainWhenThePartIsNotOfThisFile_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("longer") << 700'000;
        QTest::newRow("shorter") << 1000;
    }

    void beginsAgainWhenThePartIsNotOfThisFile() {
        QFETCH(int, size);
        Bench bench;
        bench.sandbox.write("cache/file.part", QByteArray(size, 'x'));
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
    }

    void stopsInTheMiddleAndKeepsThePart() {
        Bench bench;
        bench.server.cutAfter = 400'000;
        bench.server.stalls = true;
        QLocalSocket window;
        window.connectToServer(bench.control.socketPath());
        Downloader downloader(bench.settings, bench.control);
        const auto askToStop = [&](qint64, qint64) { window.write("{\"command\":\"stop\"}\n"); };
        QVERIFY_THROWS_EXCEPTION(Stopped, downloader.fetch(bench.download, askToStop));
        QVERIFY(QFileInfo(bench.part()).size() > 0);
        QVERIFY(!QFileInfo::exists(bench.download.file));
    }

    void refusesABadChecksum() {
        Bench bench;
        bench.server.files["/file"] = "something else";
        const QString error = bench.fetch();
        VERIFY_CONTAINS(error, sha256Of("something else"));
        VERIFY_CONTAINS(error, bench.download.sha256);
        QCOMPARE(QDir(bench.sandbox.path("cache")).entryList(QDir::Files), QStringList());
    }

    void doesNotGoOnWithoutThePublishedChecksum() {
        Bench bench;
        bench.download.sha256.clear();
        bench.download.sha256Url = bench.server.url("/file.sha256");
        VERIFY_CONTAINS(bench.fetch(), "file.sha256: the server answered 404");
        bench.server.files["/file.sha256"] = "<html>";
        VERIFY_CONTAINS(bench.fetch(), "does not hold a SHA-256");
        QVERIFY(!QFileInfo::exists(bench.download.file));
    }

    void namesAMissingFile() {
        Bench bench;
        bench.server.files.clear();
        QCOMPARE(bench.fetch(),
                 "Cannot download " + bench.download.url + ": the server answered 404 Not Found.");
        QCOMPARE(bench.server.requests.size(), 1);
        QCOMPARE(QFileInfo(bench.part()).size(), 0);
    }

    void namesAFolderThatCannotBeMade() {
        Bench bench;
        bench.sandbox.write("cache", "a file");
        VERIFY_CONTAINS(bench.fetch(), "Cannot create the folder " + bench.sandbox.path("cache"));
    }

    void followsARedirectAndResumesBehindIt() {
        Bench bench;
        bench.server.redirects = {{"/latest", "/v2"}, {"/v2", "/storage"}, {"/storage", "/file"}};
        bench.server.cutAfter = 400'000;
        bench.download.url = bench.server.url("/latest");
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
        QCOMPARE(bench.server.requests.last().headers["range"], "bytes=400000-");
    }

    void givesUpOnARedirectLoop() {
        Bench bench;
        bench.server.redirects["/file"] = "/file";
        VERIFY_CONTAINS(bench.fetch(), "redirects");
    }

    // The test's server is the proxy, so even a request that slipped through would stay on this machine.
    void refusesPlainHttpToAnotherHost() {
        Bench bench;
        bench.settings.proxy.address = bench.server.url();
        bench.download.url = "http://elsewhere.invalid/file";
        VERIFY_CONTAINS(bench.fetch(), "only HTTPS is allowed");
        QCOMPARE(bench.server.connections, 0);

        bench.server.redirects["/latest"] = bench.download.url;
        bench.download.url = bench.server.url("/latest");
        VERIFY_CONTAINS(bench.fetch(), "http://elsewhere.invalid/file: only HTTPS is allowed");
        QCOMPARE(bench.server.requests.size(), 1);
    }

    void logsInToTheProxy() {
        Bench bench;
        LoopbackServer proxy;
        proxy.files = bench.server.files;
        proxy.proxyLogin = "me:p@ss wörd:열쇠";
        bench.settings.proxy = {"proxy", proxy.url(), "me", "wrong"};
        VERIFY_CONTAINS(bench.fetch(), "the proxy wants a user and a password");
        bench.settings.proxy.password = "p@ss wörd:열쇠";
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
        QCOMPARE(proxy.requests.last().target, bench.download.url.toUtf8());
        QCOMPARE(bench.server.connections, 0);
    }

    void logsInToTheMirror() {
        Bench bench;
        bench.server.files = {{"/pub/origin.invalid/file", bench.content}};
        bench.server.login = "me:p@ss wörd:열쇠";
        bench.download.url = "https://origin.invalid/file";
        bench.settings.mirror = {"mirror", bench.server.url("/pub/"), "me", "wrong"};
        VERIFY_CONTAINS(bench.fetch(), "the server wants a user and a password");
        bench.settings.mirror.password = "p@ss wörd:열쇠";
        QCOMPARE(bench.fetch(), "");
        QVERIFY(bench.hasFile());
    }

    void keepsTheMirrorsPasswordFromWhereItRedirects() {
        Bench bench;
        LoopbackServer mirror;
        mirror.login = bench.server.login = "me:s3cret";
        mirror.redirects["/origin.invalid/file"] = bench.server.url("/file");
        bench.download.url = "https://origin.invalid/file";
        bench.settings.mirror = {"mirror", mirror.url(), "me", "s3cret"};
        VERIFY_CONTAINS(bench.fetch(), "wants a user and a password");
        QVERIFY(!bench.server.requests.isEmpty());
        for (const auto& request : std::as_const(bench.server.requests))
            QCOMPARE(request.headers["authorization"], "");
    }
};

QTEST_GUILESS_MAIN(DownloaderTest)
#include "downloader_test.moc"
