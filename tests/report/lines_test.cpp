#include "report/cache_hits.h"
#include "report/scrubber.h"
#include "report/timings.h"
#include "support/sandbox.h"

#include <QTest>

using namespace wheelwright;

class ReportLinesTest : public QObject {
    Q_OBJECT

    // The text between « and » must be redacted.
    static void addMarked(const QStringList& lines) {
        QTest::addColumn<QString>("marked");
        for (const QString& line : lines)
            QTest::newRow(qPrintable(line)) << line;
    }

private slots:

    void hidesSecretsAndNothingElse_data() {
        const QString tail = "A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6Q7r8";
        addMarked({
            "Downloading https://bob:«s3cret»@mirror.example/a.tgz failed",
            "grpcs://bob@corp.example:«p@ss:w0rd»@cache.example:443 and http://a:«b/c»@d.example/",
            "http://:«s3cret»@proxy.example",
            "git clone https://«" + tail + "»@git.example/x.git",
            "git clone https://«Tok7»@git.example/x.git",
            "HTTPS_PROXY=bob:«s3cret»@proxy.example:3128",
            "curl -fsS -u bob:«s3cret» https://x.example",
            "GET https://b.example/f?X-Amz-Signature=«0a1b»&X-Amz-Expires=60&X-Amz-Credential=«AB%2Fc» 403",
            "https://b.example/f?sv=2020&sig=«a%2Bb»&se=1",
            "https://conda.example/t/«tk-0123456789abcdef»/channel",
            "'build' options: --remote_header=x-tag=«abc» --jobs=4",
            "--remote_header=Authorization=«Basic Ym9iOnB3» //tensorflow:all",
            "--bes_header x-id=«abc» --remote_cache_header=a=«b1»",
            "bazel build '--remote_header=x-tag=«two words»' --remote_exec_header=\"x=«y z»\" -s",
            "> Authorization: «Bearer abc.def» was sent",
            "proxy-authorization:«Basic Ym9iOnB3»",
            "{\"Authorization\": [\"«token abc»\"], \"X-Api-Key\": \"«abc»\"}",
            "curl -H 'x-buildbuddy-api-key: «abc»' -H 'Cookie: «id=1; s=2»' x",
            "  GITHUB_TOKEN=«abc» \\",
            "--action_env=AWS_SECRET_ACCESS_KEY=«a/b+c» --repo_env=PGPASSWORD=«x(y»",
            "export API_KEY=\"«two \\\" words»\" DB_PASS='«it'\\''s»' PATH=/bin",
            "sh -c \"MYSQL_PWD=«a b»\"",
            "\"run PASSWORD=\\\"«a b»\\\" now\"",
            "NPM_TOKEN: «abc»",
            "2024-05-01T12:00:01.5Z NPM_TOKEN:\u00a0«abc»  ",
            "sent the password: «hunter»  ",
            "(12:00:01)   password «s3cret»",
            "export TOKEN=$'«a b»'",
            "aws_secret_access_key = «wJal/K7MD»",
            "password: «correct horse»",
            "login(user='bob', password='«s3cret»')",
            "{\"client_secret\":\"«abc»\",\"id\":\"x\"}",
            "connecting with password=«hunter» token=«abc123»",
            "twine upload --password «s3cret» dist",
            "<password>«s3cret»</password>",
            "machine cache.example login bob password «s3cret»",
            "  password «s3cret»",
            "remote: «ghp_" + tail + "» and «glpat-" + tail + "» and «hf_" + tail + "».",
            "id «AKIA" + QString(16, 'Q') + "», «xoxb-" + tail + "», «eyJ" + tail + '.' + tail + ".sig»",
            "TOK\x1b[1mEN\x1b(B\x1b[m=«ab\x1b[0;31mc» https://bob\x1b[K:«s3\x1b]8;;\acret»@x.example",
            // What compilers, Python and Bazel print in the ordinary way.
            "    token = next()",
            "   12 |   auto token = lexer.next_token2(); int key=3; Secret* secret = nullptr;",
            "a.cc:3:5: error: 'key' was not declared in this scope",
            "a.cc:3:5: error: expected ';' before '}' token",
            "KeyError: 'TF_CUDA_PATHS'",
            "    return sorted(items, key=len) or f(token=token, password=None) or g(token=next(it))",
            "    reduce(group_key=group_key, instance_key=2, set_graph_key=True)",
            "    self._stamp_token = stamp_token",
            "    password = getpass.getpass()",
            "    if (key == kToken || token==other) Authorization::Check(key);",
            "ERROR: Unexpected token: '(' in //xla/token:lib_v2 at token.cc:12:3",
            "PWD=/proc/self/cwd MONKEY=banana SSH_AUTH_SOCK=/tmp/agent TOKEN_FILE=/run/t USE_AUTH=1",
            "PROXY_PASSWORD=\"${GIVEN}\" --remote_header=x-key=$KEY",
            "bash: MY_TOKEN: unbound variable",
            "http://mirror.example:8080/npm/@scope/x docker://image:tag@sha256:0a ssh://git@host.example/r",
            "sha256 = \"9dfff0627def4e999f66a80d0fb57fd0651d12d525dcd67d6c24f1e9bca72b93\"",
            "Compiling tensorflow/core/kernels/task-0123456789abcdefghijklmn.cc; 3s local",
        });
    }

    void hidesSecretsAndNothingElse() {
        QFETCH(QString, marked);
        const QString expected = withoutControls(marked).replace(QRegularExpression("«.*?»"), secretMask);
        const Scrubber scrubber;
        QCOMPARE(scrubber.text(marked.remove(u'«').remove(u'»')), expected);
        QCOMPARE(scrubber.text(expected), expected);
    }

    void hidesTheLinesOfAPrivateKey() {
        const QString begin = "-----BEGIN RSA PRIVATE"
                              " KEY-----\n";
        QCOMPARE(Scrubber().text(begin + "MIIEow+/\n12:00:01 AB==\n-----END RSA PRIVATE KEY-----\nDone"),
                 begin + "***\n12:00:01 ***\n-----END RSA PRIVATE KEY-----\nDone");
    }

    void hidesNamesOnlyWhenAsked() {
        const QString line =
            "Alice on lab7.corp.example (lab7): -I/srv/people/alice/x malice /home/bob/.cache/_bazel_bob/1";
        QCOMPARE(Scrubber().text(line), line);
        QCOMPARE(Scrubber(PersonalNames{{"alice"}, "lab7.corp.example", "/srv/people/alice"}).text(line),
                 "user on host (host): -I/home/user/x malice /home/user/.cache/_bazel_user/1");
        const Scrubber ordinary(PersonalNames{{"root"}, "build", "/root"});
        QCOMPARE(ordinary.text("root@build: bazel build, execution root /root/tf, /usr/root, USER=root"),
                 "user@host: bazel build, execution root /home/user/tf, /usr/root, USER=user");
        QCOMPARE(ordinary.text("(venv) bob@laptop:~/tf$ bazel build"), "(venv) user@host:~/tf$ bazel build");
    }

    void countsCacheHits() {
        const auto counted = [](const QString& line) {
            const auto count = parseCacheHits(line);
            return count ? QString("%1+%2").arg(count->hits).arg(count->executed) : "none";
        };
        QCOMPARE(counted("INFO: 0 processes."), "0+0");
        QCOMPARE(counted("INFO: 1 process: 1 internal."), "0+0");
        QCOMPARE(counted("INFO: 12 processes, local."), "0+12");
        QCOMPARE(counted("INFO: 4 processes: 4 remote cache hit."), "4+0");
        QCOMPARE(counted("INFO: 460 processes: 217 internal, 243 linux-sandbox."), "0+243");
        QCOMPARE(
            counted("(12:00:01) INFO: 9 processes: 7 action cache hit, 2 disk cache hit, 6 remote, 1 local."),
            "9+7");
        QCOMPARE(counted("INFO: Killed 3 processes."), "none");
    }

    void findsTheSlowestActions() {
        const Sandbox sandbox;
        const QByteArray log =
            "[1 / 1,200] Compiling a.cc; 4s local ... (2 actions, 1 running)\n"
            "[2 / 1,200] [Sched] Compiling waits.cc; 900s\n"
            "\x1b[32m[3 / 1,200]\x1b[0m Compiling a.cc; 45s remote-cache, linux-sandbox\r\n"
            "    Linking b.so [for tool]; 61s local\n"
            "    Fetching @llvm; fetching 99s\n"
            "INFO: 3 processes: 1 remote cache hit, 2 local.\n";
        const LogTimings timings = readTimings(sandbox.write("log", log));
        QCOMPARE(timings.slowest.size(), 2);
        QCOMPARE(timings.slowest[0].name, "Linking b.so [for tool]");
        QCOMPARE(timings.slowest[1].elapsed, 45'000);
        QCOMPARE(timings.slowest[1].offset, log.indexOf("\x1b[32m"));
        QCOMPARE(timings.runs.size(), 1);
        QCOMPARE(lastCacheHits(sandbox.path("log"), 10)->offset, log.indexOf("INFO"));
    }
};

QTEST_GUILESS_MAIN(ReportLinesTest)
#include "lines_test.moc"
