// The remote cache and executor. Every server here is the test's own, on loopback.
#include "base/files.h"
#include "net/secrets.h"
#include "resolve/remote.h"
#include "runner/remote_access.h"
#include "support/keyring.h"
#include "support/planned.h"
#include "support/remote_servers.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

namespace {

constexpr auto storeRemoteOption = "--store-password-of";

CommandResult storeInKeyring(const QString& address) {
    return runCommand({QCoreApplication::applicationFilePath(), storeRemoteOption, address});
}

void setSecretVariable(const Plan::Remote& remote, const QByteArray& secret) {
    qputenv(qPrintable(serverOf(remote).endpoint.passwordVariable()), secret);
}

QByteArrayList passwordSpellings() {
    return serverOf(withLogin("http://localhost"), NginxCache::password).endpoint.secrets() << "s3cret";
}

// Builds, and all the while reads the arguments and the environment of each of the build's processes.
struct WatchedBuild {
    explicit WatchedBuild(const SmallBuild& build) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            for (const qint64 pid : build.processes().keys())
                seen << LocalHost().read(QString("/proc/%1/cmdline").arg(pid))
                     << LocalHost().read(QString("/proc/%1/environ").arg(pid));
        });
        timer.start(200);
        result = build.build();
    }

    CommandResult result;
    QSet<QString> seen;
};

// Looks inside archives too, such as Bazel's profile.
QString filesWithPassword(const QString& folder) {
    const QTemporaryDir elsewhere;
    writeFile(elsewhere.filePath("patterns"), passwordSpellings().join('\n'));
    const QString search = R"(grep -rlaF -D skip -f "$0" "$1"
        find "$1" -type f -name '*.gz' -exec zgrep -laF -f "$0" {} +)";
    return runCommand({"sh", "-c", search, elsewhere.filePath("patterns"), folder}).all();
}

} // namespace

class RemoteTest : public QObject {
    Q_OBJECT

private slots:

    void spellsFlagsForEachBazel() {
        const Plan::Remote http{.cache = " HTTPS://Cache.invalid/tf/\n", .instance = "x", .upload = false};
        QCOMPARE(remoteFlags(http, "0.24.1").join(' '),
                 "--remote_http_cache=https://cache.invalid/tf --remote_upload_local_results=false");
        QCOMPARE(remoteFlags(http, "6.1.0").first(), "--remote_cache=https://cache.invalid/tf");

        const Plan::Remote grpc{{}, "grpcs://build.invalid/", "main", "me", {}, "/ca", "/me", "/key", true,
                                80};
        QCOMPARE(remoteFlags(grpc, "0.24.1").join(' '),
                 "--remote_executor=build.invalid:443 --tls_enabled --remote_instance_name=main "
                 "--tls_certificate=/ca --remote_upload_local_results=true --spawn_strategy=standalone "
                 "--genrule_strategy=standalone --strategy=Genrule=standalone --strategy=CppCompile=remote "
                 "--jobs=80");
        QCOMPARE(remoteFlags(grpc, "7.4.1").join(' '),
                 "--remote_executor=grpcs://build.invalid:443 --remote_instance_name=main "
                 "--tls_certificate=/ca --tls_client_certificate=/me --tls_client_key=/key "
                 "--remote_upload_local_results=true --spawn_strategy=standalone "
                 "--genrule_strategy=standalone --strategy=Genrule=standalone "
                 "--strategy=CppCompile=remote,local --jobs=80");
        QCOMPARE(remoteFlags({.user = "me", .jobs = 80}, "7.4.1"), QStringList());
    }

    void findsWhatWillNotWork_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("severity");
        const auto row = [](const char* keys, const char* id, const char* severity = "blocker") {
            QTest::newRow(keys) << QString(keys).replace("; ", "\n") << id << severity;
        };
        row("cache = 'https://me:s3cret@a.invalid'", "remote-setting");
        row("cache = 'https://me:s3cret/#@a.invalid'", "remote-setting");
        row("cache = 'https://a.invalid/?token=s3cret'", "remote-setting");
        row("cache = 'a.invalid:9092'", "remote-setting");
        row("cache = 'grpc://a.invalid/path'", "remote-setting");
        row("executor = 'https://a.invalid'", "remote-setting");
        row("cache = 'https://a.invalid'; api_key_header = 'x-key=s3cret'", "remote-setting");
        row("cache = 'https://a.invalid'; api_key_header = 'x-key'; user = 'me'", "remote-login");
        row("cache = 'https://a.invalid'; client_key = '/key'", "remote-tls");
        row("cache = 'https://a.invalid'; executor = 'grpcs://a.invalid'", "remote-http-with-executor");
        row("cache = 'http://a.invalid'; user = 'me'", "remote-unencrypted", "warning");
        row("cache = 'http://[::1]:8080'; user = 'me'", "remote-unencrypted", "none");
        row("executor = 'grpcs://a.invalid'", "remote-workers", "note");
    }

    void findsWhatWillNotWork() {
        QFETCH(QString, keys);
        QFETCH(QString, id);
        const Planned planned(planFor("2.14.1", "[remote]\n" + keys), soundMachine());
        QTEST(planned.severity(id), "severity");
        QVERIFY(planned.blockers().isEmpty() || planned.blockers() == QStringList{id});
        VERIFY_LACKS(QJsonDocument(toJson(planned.found)).toJson() + planned.commands("compile"), "s3cret");
    }

    void refusesASecretInFlagsAnOldBazelAndAMissingFile() {
        Plan plan = planFor("1.7.0", "[remote]\ncache = 'https://a.invalid'\ncertificate = '/no/such.pem'");
        plan.build.flags << "--remote_header=x-buildbuddy-api-key=s3cret";
        Machine machine = soundMachine();
        machine.survey.paths["/no/such.pem"] = {};
        const Planned planned(plan, machine);
        for (const char* id : {"remote-secret-in-flags", "remote-bazel", "remote-tls"})
            QCOMPARE(planned.severity(id), "blocker");
    }

    void tiesASecretToItsServer() {
        const auto names = [](const Plan::Remote& remote) {
            const Endpoint endpoint = serverOf(remote).endpoint;
            return QSet<QString>{endpoint.entry, endpoint.passwordVariable()};
        };
        const QSet<QString> ours = names(withLogin("https://a.b.invalid/tf"));
        QCOMPARE(names(withLogin("https://A.b.invalid:443/other/")), ours);
        for (const char* other :
             {"https://a-b.invalid/tf", "https://a.b.invalid:8443/tf", "http://a.b.invalid:443/tf"})
            QVERIFY(!names(withLogin(other)).intersects(ours));
        QVERIFY(!names(withKey("https://a.b.invalid/tf")).intersects(ours));
    }

    void testsAnHttpCache() {
        const NginxCache nginx;
        const auto at = [&](const char* path) { return nginx.url("http", path); };
        QCOMPARE(outcomeOf(withLogin(at("/cache")), NginxCache::password),
                 "works: " + at("/cache") + " stored a test file and gave it back.");
        VERIFY_CONTAINS(outcomeOf(withLogin(at("/cache")), "wrong"),
                        "refused: " + at("/cache") + " did not accept");
        VERIFY_CONTAINS(outcomeOf({at("/cache")}), "refused: " + at("/cache") + " wants a user");
        VERIFY_CONTAINS(outcomeOf(withLogin(at("/read-only")), NginxCache::password), "limited");
        VERIFY_CONTAINS(outcomeOf(withKey(at("/keyed")), QString(NginxCache::key) + "\r\n"), "works");
        VERIFY_CONTAINS(outcomeOf(withKey(at("/keyed")), "wrong"), "refused");
        VERIFY_CONTAINS(outcomeOf(withKey(at("/keyed")), "two\nlines"), "not one line");
        VERIFY_CONTAINS(outcomeOf({at("/website")}), "not as a cache");
        VERIFY_CONTAINS(outcomeOf({at("/moved")}), "HTTP 307");
        VERIFY_CONTAINS(outcomeOf({.cache = at("/open"), .upload = false}), "works");
        QCOMPARE(nginx.requests().filter("PUT /open"), QStringList());

        Plan::Remote secure = withTls({nginx.url("https", "/open")}, nginx);
        VERIFY_CONTAINS(outcomeOf(secure), "works");
        secure.clientKey = nginx.certificate();
        VERIFY_CONTAINS(outcomeOf(secure), "holds no unencrypted RSA or EC key");
        VERIFY_CONTAINS(outcomeOf({secure.cache}), "self-signed");
    }

    void testsAGrpcServer() {
        const NginxCache nginx;
        nginx.setCapabilities(cacheCapabilities);
        VERIFY_CONTAINS(outcomeOf(withKey(nginx.url("grpc")), NginxCache::key), "works");
        VERIFY_CONTAINS(outcomeOf(withTls(withKey(nginx.url("grpcs")), nginx), NginxCache::key), "works");
        VERIFY_CONTAINS(outcomeOf(withKey(nginx.url("grpc")), "wrong"), "refused");

        const Plan::Remote executor{.executor = nginx.url("grpc"), .apiKeyHeader = NginxCache::keyHeader};
        VERIFY_CONTAINS(outcomeOf(executor, NginxCache::key), "does not run actions");
        nginx.setCapabilities(cacheCapabilities + QByteArray::fromHex("1204 0801 1001"));
        VERIFY_CONTAINS(outcomeOf(executor, NginxCache::key), "works");
        nginx.setCapabilities(QByteArray::fromHex("1204 0801 1001 2204 0802 1001"));
        VERIFY_CONTAINS(outcomeOf(executor, NginxCache::key), "not in version 2.0");
    }

    void aSecondBuildGetsItsActionsAndThePasswordIsNowhere() {
        const NginxCache nginx;
        SmallBuild build;
        build.useReadyEnvironment();
        const Keyring keyring(build.sandbox);
        build.plan.remote = withLogin(nginx.url("http", "/cache"));
        build.plan.build.flags = {"--announce_rc", "--subcommands",
                                  "--build_event_json_file=" + build.sandbox.path("events.json")};
        VERIFY_STATUS(storeInKeyring(build.plan.remote.cache), 0);

        const WatchedBuild first(build);
        VERIFY_STATUS(first.result, 0);
        VERIFY_LACKS(first.result.out, "cache hit");
        const qsizetype uploads = nginx.requests().filter("PUT /cache/ac/").size();
        QVERIFY(uploads > 0);
        QCOMPARE(filesWithPassword(build.sandbox.path()), "");

        build.folders.build = build.sandbox.path("second");
        build.plan.remote.upload = false;
        const WatchedBuild second(build);
        VERIFY_STATUS(second.result, 0);
        VERIFY_CONTAINS(second.result.out, QString::number(uploads) + " remote cache hit");
        QCOMPARE(nginx.requests().filter("PUT /cache/ac/").size(), uploads);
        QCOMPARE(nginx.requests().filter(" 401 "), QStringList());
        QVERIFY(build.state().notices.isEmpty());

        for (const QString format : {"text", "html", "markdown", "bundle"}) {
            const QString file = build.sandbox.path("export." + format);
            VERIFY_STATUS(runWheelwright({"export", build.folders.build, "--format", format, "-o", file}), 0);
        }
        VERIFY_STATUS(runCommand({"/usr/bin/python3", "-m", "zipfile", "-e", "export.bundle", "bundle"},
                                 build.sandbox.path()),
                      0);
        const QString shown = (first.seen + second.seen).values().join('\n') + first.result.all() +
                              second.result.all() + runWheelwright({"script", build.savePlan()}).all();
        VERIFY_CONTAINS(shown, "--remote_cache=http://127.0.0.1:");
        for (const QByteArray& spelling : passwordSpellings())
            QVERIFY(!shown.contains(spelling));
        QCOMPARE(filesWithPassword(build.sandbox.path()), "");
    }

    void saysSoWhenTheKeyringIsMissingOrLocked() {
        const NginxCache nginx;
        SmallBuild build;
        build.useStandInBazel();
        build.plan.remote = withLogin(nginx.url("http", "/cache"));
        const QString variable = serverOf(build.plan.remote).endpoint.passwordVariable();
        const CommandResult missing = build.build();
        VERIFY_STATUS(missing, 1);
        VERIFY_CONTAINS(missing.err, "the keychain is missing, is locked");
        VERIFY_CONTAINS(missing.err, variable);

        const Keyring keyring(build.sandbox);
        VERIFY_STATUS(storeInKeyring(nginx.url("https", "/cache")), 0);
        VERIFY_CONTAINS(build.resume().err, "does not have it"); // that one is another server's
        VERIFY_STATUS(storeInKeyring(build.plan.remote.cache), 0);
        keyring.lock();
        VERIFY_CONTAINS(build.resume().err, "Unlock the keychain");
        QCOMPARE(nginx.requests(), QStringList());

        keyring.stopAnswering();
        const int attempts = build.state().attempts;
        QProcess runner;
        runner.start(WHEELWRIGHT_PROGRAM, {"build", build.folders.build});
        QVERIFY(eventually([&] { return build.state().attempts > attempts; }));
        runner.terminate();
        resultOf(runner);
        QCOMPARE(build.state().status, Status::Stopped);
    }

    void aWrongPasswordEndsTheBuildBeforeItsFirstStep() {
        const NginxCache nginx;
        SmallBuild build;
        build.useStandInBazel();
        build.plan.remote = withLogin(nginx.url("http", "/cache"));
        setSecretVariable(build.plan.remote, "wrong");
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "did not accept the password");
        QCOMPARE(build.stepsOfLastAttempt(), QStringList());
    }

    void givesNoticeOfACacheThatIsDownOrTurnsBazelAway() {
        const Sandbox sandbox;
        Plan plan = planFor("2.14.1");
        plan.remote.cache = NginxCache().url("http");
        const Planned planned(plan, soundMachine());
        Journal journal(sandbox.path("journal"));
        RemoteAccess access(planned.setup, journal);
        VERIFY_CONTAINS(journal.state().notices["remote-cache"].text(), "Connection refused");
        const Run build = planned.runs("compile").last();
        QCOMPARE(access.authorised(build).command, build.command);

        access.readLine("WARNING: Download from https://a.invalid/x.zip failed: GET returned 403 Forbidden");
        QVERIFY(!journal.state().notices.contains("remote-refused"));
        access.readLine("WARNING: Remote Cache: 401 Unauthorized");
        VERIFY_CONTAINS(journal.state().notices["remote-refused"].text(), "refused a request from Bazel");
    }
};

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == storeRemoteOption) {
        storePassword(serverOf(withLogin(arguments.value(2)), NginxCache::password).endpoint,
                      QCoreApplication::instance(),
                      [](const QString& complaint) { QCoreApplication::exit(complaint.isEmpty() ? 0 : 3); });
        return QCoreApplication::exec();
    }
    RemoteTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "remote_test.moc"
