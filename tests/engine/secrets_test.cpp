// What the tools are given, and what is left on the disk of it.
#include "base/files.h"
#include "machine/process_tree.h"
#include "net/network_settings.h"
#include "report/plan_secrets.h"
#include "runner/process.h"
#include "support/small_build.h"

#include <QTest>

#include <csignal>

using namespace wheelwright;

namespace {

// Sets variables of this process, which the runner inherits, for as long as it lives.
class Inherited {
public:
    explicit Inherited(const QMap<QByteArray, QByteArray>& variables) : m_names(variables.keys()) {
        for (const QByteArray& name : std::as_const(m_names))
            qputenv(name.constData(), variables[name]);
    }

    Inherited(const Inherited&) = delete;
    Inherited& operator=(const Inherited&) = delete;

    ~Inherited() {
        for (const QByteArray& name : std::as_const(m_names))
            qunsetenv(name.constData());
    }

private:
    QByteArrayList m_names;
};

// Every secret here has this in it.
QStringList filesWithSecrets(const QStringList& folders) {
    return runCommand(QStringList{"grep", "-rl", "S3cret"} + folders).all().split('\n', Qt::SkipEmptyParts);
}

QString outputOf(const Run& run, const QStringList& container = {}) {
    const Control control;
    Process process(run, {}, control, container);
    QByteArray output;
    QObject::connect(&process, &Process::printed, [&](const QByteArray& bytes) { output += bytes; });
    process.runOrThrow();
    return output;
}

// Git's own CGI program behind a login, since a shallow clone needs more than files. Prints its port.
constexpr auto gitServer = R"(
import base64, http.server, os, subprocess, sys
class Git(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers['Authorization'] != 'Basic ' + base64.b64encode(b'S3cret=Git:').decode():
            self.wfile.write(b'HTTP/1.0 401 No\r\nWWW-Authenticate: Basic realm="git"\r\n\r\n')
            return
        path, _, query = self.path.partition('?')
        request = dict(os.environ, GIT_PROJECT_ROOT=sys.argv[1], GIT_HTTP_EXPORT_ALL='1', PATH_INFO=path,
                       QUERY_STRING=query, REQUEST_METHOD=self.command,
                       CONTENT_TYPE=self.headers.get('Content-Type', ''))
        body = self.rfile.read(int(self.headers.get('Content-Length', 0)))
        answer = subprocess.run(['git', 'http-backend'], input=body, env=request, stdout=subprocess.PIPE)
        self.wfile.write(b'HTTP/1.0 200 OK\r\n' + answer.stdout)
    do_POST = do_GET
server = http.server.HTTPServer(('127.0.0.1', 0), Git)
print(server.server_port, flush=True)
server.serve_forever())";

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:

    void aToolGetsOnlyWhatItNeeds() {
        const Inherited inherited({{"AWS_SECRET_ACCESS_KEY", "S3cret"},
                                   {"NAMED_LIKE_NOTHING", "S3cret"},
                                   {"TF_WHEELWRIGHT_PROXY_PASSWORD", "S3cret"},
                                   {"CUDA_VISIBLE_DEVICES", "1"},
                                   {"https_proxy", "http://me:login@proxy.invalid:1"},
                                   {"PIP_INDEX_URL", "https://login@index.invalid"},
                                   {"SSH_AUTH_SOCK", "/login"}});
        const QString offline = outputOf({{"env"}});
        VERIFY_CONTAINS(offline, "CUDA_VISIBLE_DEVICES=1");
        QCOMPARE(offline.count(QRegularExpression("S3cret|[:/]login")), 0);
        const QString online = outputOf({.command = {"env"}, .usesNetwork = true});
        QCOMPARE(online.count(QRegularExpression("[:/]login")), 3);
        VERIFY_LACKS(online, "S3cret");

        const QString asked = outputOf({{"sh", "-c", "env", "--repo_env=NAMED_LIKE_NOTHING",
                                         "--repo_env=TF_WHEELWRIGHT_PROXY_PASSWORD"}});
        QCOMPARE(asked.split('\n').filter("S3cret"), QStringList{"NAMED_LIKE_NOTHING=S3cret"});
    }

    void aContainerEngineIsOnlyToldASecretsName() {
        const Sandbox sandbox;
        const QString engine = sandbox.writeProgram("engine", R"(echo "$@"; echo "has $A_TOKEN")");
        const QString output =
            outputOf({.command = {"true"}, .environment = {{"A_TOKEN", "S3cret"}, {"TMPDIR", "/big"}}},
                     {engine, "image"});
        VERIFY_CONTAINS(output, "--env=TMPDIR=/big --env=A_TOKEN image");
        QCOMPARE(output.split('\n').filter("S3cret"), QStringList{"has S3cret"});
    }

    void theScriptGivesToolsNoMore() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("env; exit 7");
        build.plan.build.flags << "--repo_env=WANTED";
        const Inherited inherited({{"AWS_SECRET_ACCESS_KEY", "S3cret"}, {"WANTED", "yes"}});
        const QString script = runWheelwright({"script", build.savePlan()}).out;
        const CommandResult result =
            runCommand({"bash", build.sandbox.write("build.sh", script.toUtf8()), build.folders.build});
        VERIFY_STATUS(result, 7);
        VERIFY_CONTAINS(result.out, "WANTED=yes");
        VERIFY_LACKS(result.all(), "S3cret");
    }

    void anOrdinaryWordIsHiddenOnlyWhereItIsTheSecret() {
        const Plan plan{.source = {.repository = "https://tensorflow@git.invalid/a"},
                        .build = {.environment = {{"A_TOKEN", "cc"}}}};
        QCOMPARE(secretsGivenToTools(plan, {}), (QByteArrayList{"=cc", "tensorflow@"}));
    }

    void onlyThePrivatePlanKeepsItsSecrets() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel(R"(echo "$@"; env; echo "alone: $A_TOKEN $ASKED_TOKEN")");
        VERIFY_STATUS(runCommand({"sh", "-ec", R"(
            git init -q; git add .; git -c user.name=T -c user.email=t@example.invalid commit -qm first
            git tag v2.14.1)"},
                                 build.source),
                      0);
        QProcess server;
        server.start("/usr/bin/python3", {"-c", gitServer, build.source});
        const auto endServer = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead(patienceMs));
        const QString address = "127.0.0.1:" + server.readLine().trimmed() + "/.git";
        build.plan.source = {.kind = SourceKind::Git, .repository = "http://S3cret=Git:@" + address};
        build.plan.build.flags = {"--repo_env=GITHUB_TOKEN=S3cretFlag", "--repo_env=ASKED_TOKEN",
                                  "--copt=-DAPI_KEY=S3cretOption", "--define=DB_PASS=two S3cret words"};
        build.plan.build.environment = {{"A_TOKEN", "S3cretVariable"},
                                        {"https_proxy", "bob:S3cretProxy@127.0.0.1:9"},
                                        {"PIP_EXTRA_INDEX_URL", "http://127.0.0.1:9/?token=S3cretQuery"}};
        const Inherited inherited(
            {{"ASKED_TOKEN", "S3cretAsked"}, {"PIP_INDEX_URL", "http://me:S3cretIndex@127.0.0.1:9/"}});

        const CommandResult result = build.build();
        VERIFY_STATUS(result, 0);
        VERIFY_LACKS(result.all(), "S3cret");
        VERIFY_CONTAINS(contentOf(build.folders.log()), "alone: *** ***");
        VERIFY_CONTAINS(contentOf(build.folders.source() + "/.git/config"), "http://" + address);
        const QString exports = build.sandbox.path("exports");
        makeFolder(exports);
        for (const QString format : {"text", "html", "markdown", "bundle"})
            VERIFY_STATUS(runWheelwright({"export", build.folders.build, "--format", format, "-o",
                                          exports + '/' + format}),
                          0);
        VERIFY_STATUS(runCommand({"unzip", "-q", "bundle"}, exports), 0);
        QCOMPARE(filesWithSecrets({build.folders.build, build.sandbox.path("home"), exports}),
                 QStringList{build.folders.plan()});
        QCOMPARE(runCommand({"stat", "-c", "%a", build.folders.build, build.folders.plan()}).out,
                 "700\n600\n");
        VERIFY_STATUS(build.resume(), 0);
    }

    void aKilledRunnerLeavesNoSecretAndNoPausedBazel() {
        SmallBuild build(Variant::SlowCompile);
        build.useReadyEnvironment();
        NetworkSettings{{"proxy", QUrl("http://127.0.0.1:9"), "me"}}.save();
        build.plan.build.flags << "--repo_env=GITHUB_TOKEN=S3cretFlag";
        const Inherited inherited(
            {{"TF_WHEELWRIGHT_PROXY_PASSWORD", "S3cretProxy"}, {"AWS_SECRET_ACCESS_KEY", "S3cretKey"}});
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        const qint64 compiler = build.waitForCompiler();
        QVERIFY2(compiler > 0, qPrintable(contentOf(build.folders.log())));
        QVERIFY(eventually([&] {
            monitor.setPaused(true);
            return runCommand({"grep", "-q", "^State:.T", QString("/proc/%1/status").arg(compiler)}).status ==
                   0;
        }));
        QVERIFY(bazelServerOf(build.folders.bazelOutput()) > 0);

        const QList<qint64> runners = build.processes().keys("tf-wheelwright");
        QCOMPARE(runners.size(), 1);
        QCOMPARE(kill(static_cast<pid_t>(runners.first()), SIGKILL), 0);
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
        QCOMPARE(filesWithSecrets({build.folders.build, build.source, build.sandbox.path("home")}),
                 QStringList{build.folders.plan()});
    }

    void aKilledRunnerLeavesNoChildOfAnotherTool() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.sandbox.write("workspace/configure", "sleep 600 & wait");
        build.useStandInBazel();
        QProcess runner;
        runner.start(WHEELWRIGHT_PROGRAM, build.buildArguments());
        QVERIFY(eventually([&] { return build.processes().values().contains("sleep"); }));
        runner.kill();
        runner.waitForFinished();
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
    }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "secrets_test.moc"
