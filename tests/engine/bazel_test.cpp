// Builds of the small workspace by real Bazel.
#include "base/files.h"
#include "machine/probes.h"
#include "net/network_settings.h"
#include "record/build_folder.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <csignal>

using namespace wheelwright;

namespace {

qint64 bazelServer(const SmallBuild& build) {
    return LocalHost().read(build.folders.bazelOutput() + "/server/server.pid.txt").toLongLong();
}

void sendSignal(const QProcess& process, int signal) {
    if (const auto pid = static_cast<pid_t>(process.processId()); pid > 0)
        kill(pid, signal);
}

QStringList filesHolding(const QString& folder, const QByteArrayList& secrets) {
    QStringList found;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const QByteArray content =
            path.endsWith(".gz") ? runCommand({"zcat", path}).out.toUtf8() : readFile(path, 64 * mebibyte);
        for (const QByteArray& secret : secrets) {
            if (content.contains(secret))
                found << path;
        }
    }
    return found;
}

} // namespace

class BazelTest : public QObject {
    Q_OBJECT

private slots:

    void buildsInstallsAndVerifies() {
        SmallBuild build;
        build.plan.build.environment = {{"HF_TOKEN", "hunter2"}, {"INDEX", "https://ada:hunter2@a.invalid"}};
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 0);
        const QStringList all{"source",  "bazel", "python", "configure", "download", "trial",
                              "compile", "wheel", "verify", "audit",     "install"};
        QCOMPARE(build.stepsOfLastAttempt(), all);
        QCOMPARE(build.processes().values(), QStringList());

        const BuildState state = build.state();
        QCOMPARE(state.status, Status::Succeeded);
        for (const StepState& step : state.steps)
            QCOMPARE(step.status, Status::Succeeded);
        QVERIFY(state.memory && state.memory->memory.total > 0);
        QVERIFY(state.wheel);
        const QString wheel = state.wheel->path;
        QCOMPARE(QFileInfo(wheel).path(), build.folders.wheels());
        QCOMPARE(state.wheel->sha256, runCommand({"sha256sum", wheel}).out.left(64));
        VERIFY_CONTAINS(result.out, "SHA-256: " + state.wheel->sha256);
        VERIFY_CONTAINS(contentOf(build.folders.log()), "INFO: Build completed successfully");
        QVERIFY(!contentOf(build.folders.log()).contains("==>"));

        const QString reportText = contentOf(build.folders.report());
        const QJsonDocument report = QJsonDocument::fromJson(reportText.toUtf8());
        QCOMPARE(report["format"].toInt(), 1);
        VERIFY_CONTAINS(report["plan"].toString(), "HF_TOKEN");
        VERIFY_LACKS(reportText, "hunter2");
        QCOMPARE(report["wheel"]["name"].toString(), "tensorflow");
        QCOMPARE(report["wheel"]["version"].toString(), "2.14.1");
        QCOMPARE(report["wheel"]["sha256"].toString(), state.wheel->sha256);
        QCOMPARE(report["environment"].toString(), build.folders.newEnvironment());
        QStringList passed;
        for (const auto& check : report["verified"].toArray()) {
            if (check.toObject().value("passed").toBool())
                passed << check.toObject().value("check").toString();
        }
        QCOMPARE(passed, (QStringList{"origin", "version", "matmul", "computations", "unused-instructions"}));

        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"compile"}); // which finds nothing to do
        for (const StepState& step : build.state().steps)
            QCOMPARE(step.status, Status::Succeeded);
        QCOMPARE(contentOf(build.folders.report()), reportText);
    }

    void namesACompileErrorAndResumesOnceItIsMended() {
        SmallBuild build(Variant::CompileError);
        build.useReadyEnvironment();
        const CommandResult failed = build.build();
        VERIFY_STATUS(failed, 1);
        const Failure failure = build.state().failure;
        QCOMPARE(failure.step, StepKind::Trial);
        QCOMPARE(failure.reason.text(), "bazel build ended with status 1.");
        QVERIFY(failure.line);
        QVERIFY2(failure.line->text.startsWith(smallKernel + ':'), qPrintable(failure.line->text));
        VERIFY_CONTAINS(failure.line->text, "no_such_name");
        QVERIFY(readFile(build.folders.log(), mebibyte)
                    .mid(failure.line->offset)
                    .startsWith(failure.line->text.toUtf8()));
        VERIFY_CONTAINS(failed.err, failure.line->text);
        QCOMPARE(build.processes().values(), QStringList());

        makeSmallWorkspace(build.sandbox);
        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt(),
                 (QStringList{"trial", "compile", "wheel", "verify", "audit", "install"}));
    }

    void stopFromAWindowLeavesNoProcessAndSparesOthers() {
        SmallBuild build(Variant::SlowCompile);
        build.useReadyEnvironment();
        QProcess bystander;
        bystander.setWorkingDirectory(build.source);
        bystander.start("cat", QStringList());
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY2(build.waitForCompiler() > 0, qPrintable(contentOf(build.folders.log())));
        QVERIFY(build.processes().contains(bazelServer(build)));
        QCOMPARE(QFile::permissions(build.state().socket) & (QFile::WriteGroup | QFile::WriteOther),
                 QFile::Permissions());

        monitor.stop();
        QVERIFY(eventually([&] { return monitor.state().hasEnded() && !BuildLock::isHeld(build.folders); }));
        QCOMPARE(monitor.state().status, Status::Stopped);
        QCOMPARE(monitor.state().step(StepKind::Trial)->status, Status::Stopped);
        QStringList left = build.processes().values();
        left.removeOne("tf-wheelwright"); // which may be taking its last breath
        QCOMPARE(left, QStringList{"cat"});
        bystander.closeWriteChannel();
        VERIFY_STATUS(resultOf(bystander), 0);
    }

    void neitherAKilledRunnerNorCtrlCLeavesAProcess() {
        SmallBuild build(Variant::SlowCompile);
        build.useReadyEnvironment();
        QProcess killed;
        killed.start(WHEELWRIGHT_PROGRAM, build.buildArguments());
        QVERIFY(build.waitForCompiler() > 0);
        sendSignal(killed, SIGKILL);
        VERIFY_STATUS(resultOf(killed), -1);
        QFile::remove(build.state().socket);
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
        const QList<BuildSummary> listed = glanceAtBuilds();
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed.first().state.status, Status::Interrupted);
        QCOMPARE(listed.first().state.failure.step, StepKind::Trial);

        QProcess resumed;
        resumed.start(WHEELWRIGHT_PROGRAM, {"build", build.folders.build});
        QVERIFY(build.waitForCompiler() > 0);
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"trial"});

        sendSignal(resumed, SIGINT);
        const CommandResult result = resultOf(resumed);
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "Stopped during “Trial compile”");
        QCOMPARE(build.state().status, Status::Stopped);
        QCOMPARE(build.processes().values(), QStringList());
    }

    void fetchesSourceAndBazelThroughAProxyAndKeepsItsPasswordOutOfFiles() {
        SmallBuild build;
        build.useReadyEnvironment();
        const QString version = contentOf(build.source + "/.bazelversion").trimmed();
        const QString arch = QSysInfo::currentCpuArchitecture();
        if (arch != "x86_64" && arch != "arm64")
            QSKIP("Bazel has no official binary for this architecture.");
        // A tool that gives away its environment, as some do when they fail.
        const QByteArray launcher = "#!/bin/sh\necho \"proxy: $https_proxy\" >&2\nexec " +
                                    inspectBazel(LocalHost(), build.plan.tools.bazel)->program.toUtf8() +
                                    " \"$@\"\n";
        const QString bazel =
            QString("/github.com/bazelbuild/bazel/releases/download/%1/bazel-%1-linux-%2").arg(version, arch);
        LoopbackServer server;
        server.proxyLogin = "me:s3cret word@9";
        server.files = {
            {"/github.com/tensorflow/tensorflow/archive/refs/tags/v2.14.1.tar.gz", build.tarball()},
            {bazel, launcher},
            {bazel + ".sha256", sha256Of(launcher) + "  bazel\n"}};
        const NetworkSettings network{{"proxy", server.url(), "me", "s3cret word@9"},
                                      {"mirror", server.url()}};
        network.save();
        qputenv("TF_WHEELWRIGHT_PROXY_PASSWORD", "s3cret word@9");
        build.plan.source = {};
        build.plan.tools.bazel = fetchTool;

        const CommandResult result = build.build();
        VERIFY_STATUS(result, 0);
        QCOMPARE(contentOf(build.folders.tools + "/bazel-" + version + "/bin/bazel"), launcher);
        VERIFY_CONTAINS(contentOf(build.folders.log()), "proxy: http://me:***@127.0.0.1");
        QVERIFY(!result.all().contains("s3cret"));
        QCOMPARE(filesHolding(build.sandbox.path(), {"s3cret", server.proxyLogin.toBase64()}), QStringList());
    }

    void exportedScriptBuildsTheWheelAlone() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.plan.source = {SourceKind::Archive, build.sandbox.write("my source's.tar.gz", build.tarball())};
        build.plan.overriddenFindings << "bazel-version";
        const CommandResult exported = runWheelwright({"script", build.savePlan()});
        VERIFY_STATUS(exported, 0);
        QVERIFY(!exported.out.contains(WHEELWRIGHT_PROGRAM));

        const QString script = build.sandbox.write("build.sh", exported.out.toUtf8());
        const CommandResult result = runCommand({"bash", script, "by-script"}, build.sandbox.path());
        VERIFY_STATUS(result, 0);
        VERIFY_CONTAINS(result.out, R"("check": "matmul", "detail": "/device:CPU:0", "passed": true)");
        const QString wheel = newestWheelIn(build.sandbox.path("by-script/wheel"));
        QCOMPARE(readWheel(wheel).version, "2.14.1");
        VERIFY_CONTAINS(result.out, "The wheel is " + wheel);
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
    }
};

QTEST_GUILESS_MAIN(BazelTest)
#include "bazel_test.moc"
