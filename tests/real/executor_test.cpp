// The small workspace on a real executor: Bazel's remote worker, from tests/real/prepare-executor.
#include "base/error.h"
#include "base/files.h"
#include "support/remote_servers.h"
#include "support/traced_build.h"

#include <QTcpServer>
#include <QTest>

#include <csignal>

using namespace wheelwright;

namespace {

class Executor {
public:
    Executor() {
        QTcpServer holder;
        holder.listen(QHostAddress::LocalHost);
        m_port = QString::number(holder.serverPort());
    }

    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;

    ~Executor() { kill(); }

    QString address() const { return "grpc://127.0.0.1:" + m_port; }

    // `prefix` is a command that runs the rest of its arguments.
    void start(const QStringList& prefix = {}) {
        m_process.setStandardErrorFile(m_folder.filePath("log"));
        m_process.start("env", prefix + QStringList{TESTS_FOLDER "/../build/real/inputs/executor",
                                                    m_folder.path(), m_port});
        QString outcome;
        eventually([&] {
            outcome = outcomeOf({.executor = address()});
            return m_process.state() == QProcess::NotRunning || !outcome.contains("Connection refused");
        });
        if (!outcome.startsWith("works"))
            throw Error("The executor does not work. Run this with tests/run --real. " + outcome +
                        contentOf(m_folder.filePath("log")));
    }

    void kill() {
        m_process.kill();
        m_process.waitForFinished();
    }

    void signal(int number) const {
        if (const auto pid = static_cast<pid_t>(m_process.processId()); pid > 0)
            ::kill(pid, number);
    }

private:
    QTemporaryDir m_folder;
    QString m_port;
    QProcess m_process;
};

QString noticeOf(const SmallBuild& build, const QString& id) {
    return build.state().notices.value(id).text();
}

} // namespace

class ExecutorTest : public QObject {
    Q_OBJECT

private slots:

    void aLostExecutorCostsNoFinishedWork_data() {
        QTest::addColumn<bool>("isSilent");
        QTest::newRow("killed") << false;
        QTest::newRow("silent") << true;
    }

    void aLostExecutorCostsNoFinishedWork() {
        QFETCH(bool, isSilent);
        Executor executor;
        executor.start();
        TracedBuild build;
        build.plan.build.jobs = 1;
        build.plan.remote = {.executor = executor.address(),
                             .apiKeyHeader = "x-key"}; // so, through the relay
        qputenv(qPrintable(serverOf(build.plan.remote).endpoint.passwordVariable()), "s3cret-key");
        QProcess runner;
        const auto reaches = [&](int count) {
            eventually(
                [&] { return build.compiled().size() >= count || runner.state() == QProcess::NotRunning; });
            return build.compiled().size() == count;
        };
        build.allow(1);
        runner.start(WHEELWRIGHT_PROGRAM, build.buildArguments());
        QVERIFY2(reaches(2), runner.peek(mebibyte).right(900).constData());

        executor.signal(isSilent ? SIGSTOP : SIGKILL);
        QVERIFY2(reaches(3), runner.peek(mebibyte).right(900).constData());
        VERIFY_CONTAINS(noticeOf(build, "remote-outage"), "goes on without the remote server");
        build.allow(3);
        QVERIFY(reaches(4));

        executor.kill();
        executor.start();
        QVERIFY2(reaches(5), runner.peek(mebibyte).right(900).constData());
        build.allow(100);
        VERIFY_STATUS(resultOf(runner), 0);
        VERIFY_CONTAINS(noticeOf(build, "remote-outage"), "using it again");
        QCOMPARE(build.installedMark(), "1111");

        // Waiting for the executor is never recorded as ten or more seconds of standstill.
        QVERIFY(!contentOf(build.folders.journal()).contains(QRegularExpression(R"("idle":\d{5})")));

        // Only the two compilations that were cut short were repeated.
        const QStringList compiled = build.compiled();
        QCOMPARE(compiled.size(), TracedBuild::fileCount + 2);
        QCOMPARE(compiled.filter("here "), compiled.mid(2, 2));
    }

    void aWorkerWithAnotherHeaderCompilesNothing() {
        TracedBuild build;
        const QString header = build.sandbox.path("include/site.h");
        Executor executor;
        executor.start({"unshare", "--map-root-user", "--mount", "sh", "-c",
                        R"(mount --bind "$0" "$1" && shift && exec "$@")",
                        build.sandbox.write("workers.h", "#define HEADER 2\n"), header});
        build.plan.remote.executor = executor.address();
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(build.installedMark(), "1111");
        QCOMPARE(build.compiled().filter("worker "), QStringList());
        VERIFY_CONTAINS(noticeOf(build, "remote-worker-differs"), header);
    }

    void aCompileErrorIsReportedFromThisMachine() {
        Executor executor;
        executor.start();
        TracedBuild build;
        build.edit(smallKernel, {}, "int broken = no_such_name;");
        build.plan.remote.executor = executor.address();
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.compiled().filter("matmul"),
                 (QStringList{"worker core/kernels/matmul.cc", "here core/kernels/matmul.cc"}));
        VERIFY_CONTAINS(noticeOf(build, "remote-outage"), "tries again without the server");
    }
};

QTEST_GUILESS_MAIN(ExecutorTest)
#include "executor_test.moc"
