// Real Bazel in real Podman, on the image that tests/real/prepare-container makes.
#include "base/files.h"
#include "net/network_settings.h"
#include "resolve/container_image.h"
#include "support/loopback_server.h"
#include "support/planned.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

#include <csignal>

using namespace wheelwright;

class ContainerTest : public QObject {
    Q_OBJECT

    static constexpr auto image = "localhost/wheelwright-test";

    static QString containersLeft() { return runCommand({"podman", "ps", "--all", "--quiet"}).all(); }

    static bool isHeld(qint64 pid) {
        return LocalHost().read(QString("/proc/%1/status").arg(pid)).contains("(stopped)");
    }

    // With no tools named, they can only come from detection inside.
    static void moveIntoContainer(SmallBuild& build) {
        build.plan.container.image = image;
        build.plan.tools = {};
    }

private slots:

    void initTestCase() {
        const QString folder = BUILD_FOLDER "/real/container/";
        QVERIFY2(QFile::exists(folder + "containers.conf"),
                 "Run this with tests/run --real, which prepares its image.");
        if (QFile::exists(folder + "skipped"))
            QSKIP(qPrintable(contentOf(folder + "skipped")));
        qputenv("CONTAINERS_CONF", QFile::encodeName(folder + "containers.conf"));
        qputenv("CONTAINERS_STORAGE_CONF", QFile::encodeName(folder + "storage.conf"));
    }

    void checksInsideTheImage() {
        SmallBuild build;
        moveIntoContainer(build);
        build.plan.tools.compiler = build.sandbox.writeProgram("outside/gcc", "exec gcc \"$@\"");
        const CommandResult outside = runWheelwright({"check", build.savePlan()});
        VERIFY_STATUS(outside, 1);
        VERIFY_CONTAINS(outside.out, build.plan.tools.compiler);

        build.plan.container.image = "localhost/no-such-image";
        VERIFY_CONTAINS(runWheelwright({"check", build.savePlan(), "--json"}).out, "container-image-missing");
        QVERIFY(eventually([] { return containersLeft().isEmpty(); }));
    }

    void pausesStopsResumesAndOutlivesAKilledCompiler() {
        SmallBuild build(Variant::SlowCompile);
        moveIntoContainer(build);
        build.plan.build.jobs = 2;
        // Only the source is mounted, so the header that never comes must lie there.
        QVERIFY(QDir().rename(build.sandbox.path("never-written.h"), build.source + "/never-written.h"));
        const QString kernel = build.source + '/' + smallKernel;
        writeFile(kernel,
                  contentOf(kernel).replace("/never-written.h", "/workspace/never-written.h").toUtf8());
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(eventually(
            [&] { return (build.compiler() > 0 && monitor.state().actions) || monitor.state().hasEnded(); }));
        const qint64 compiler = build.compiler();
        QVERIFY2(compiler > 0,
                 qPrintable(monitor.state().failure.reason.text() + contentOf(build.folders.log())));
        QVERIFY(QFile::symLinkTarget(QString("/proc/%1/ns/mnt").arg(compiler)).section('/', -1) !=
                QFile::symLinkTarget("/proc/self/ns/mnt").section('/', -1));

        monitor.setPaused(true);
        QVERIFY(eventually([&] { return isHeld(compiler); }));
        monitor.setPaused(false);
        QVERIFY(eventually([&] { return !isHeld(compiler); }));
        kill(static_cast<pid_t>(compiler), SIGKILL);
        QVERIFY(eventually([&] { return monitor.state().jobs && build.compiler() > 0; }));

        monitor.stop();
        QVERIFY(eventually([&] { return monitor.state().hasEnded() && build.processes().isEmpty(); }));
        QCOMPARE(monitor.state().status, Status::Stopped);
        VERIFY_CONTAINS(contentOf(build.folders.log()), "build interrupted");
        QCOMPARE(containersLeft(), "");

        makeSmallWorkspace(build.sandbox);
        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt().first(), "trial");
        QCOMPARE(readWheel(newestWheelIn(build.folders.wheels())).version, "2.14.1");
        QVERIFY(build.state().verifications.last().passed);
        QCOMPARE(containersLeft(), "");
    }

    void theExportedContainerfileBuildsTheWheelAlone() {
        SmallBuild build;
        moveIntoContainer(build);
        makeFolder(build.sandbox.path("export"));
        WizardDriver driver;
        driver.session().openPlan(build.plan);
        driver.nextUntil(Wizard::Review);
        driver.waitUntilChecked();
        driver.screenshot("container-review");
        const QString exported = build.sandbox.path("export/Containerfile");
        driver.clickAndPickFile("export-containerfile", exported);
        QCOMPARE(contentOf(exported), runWheelwright({"script", build.savePlan(), "--containerfile"}).out);
        const QString tag = "localhost/wheelwright-export";
        const auto removeImage = qScopeGuard([&] { runCommand({"podman", "rmi", tag}); });
        VERIFY_STATUS(
            runCommand({"podman", "build", "--network=host", "--tag=" + tag, build.sandbox.path("export")}),
            0);
        makeFolder(build.folders.build);
        VERIFY_STATUS(runCommand({"podman", "run", "--rm", "--network=host",
                                  "--volume=" + build.folders.build + ":/build",
                                  "--volume=" + build.source + ':' + build.source, tag}),
                      0);
        QCOMPARE(readWheel(newestWheelIn(build.folders.wheels())).version, "2.14.1");
    }

    void theExportedScriptEntersTheContainer() {
        SmallBuild build;
        moveIntoContainer(build);
        build.sandbox.write("workspace/configure", "echo \"inside: $container\"; exit 7");
        const QString script =
            build.sandbox.write("build.sh", runWheelwright({"script", build.savePlan()}).out.toUtf8());
        const CommandResult result = runCommand({"bash", script, build.folders.build});
        VERIFY_STATUS(result, 7);
        VERIFY_CONTAINS(result.out, "inside: podman");
    }

    void generatesAnImageWithTheReleasesBazel() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The addresses here are those of x86-64.");
        SmallBuild build;
        moveIntoContainer(build);
        build.plan.container = {generatedImage, image};
        build.sandbox.write("workspace/configure", "bazel --version; exit 7");
        QFile::remove(build.source + "/.bazelversion");
        const QString bazel = "/github.com/bazelbuild/bazel/releases/download/6.1.0/bazel-6.1.0-linux-x86_64";
        const QByteArray program = "#!/bin/sh\necho bazel 6.1.0\n";
        LoopbackServer server;
        server.files = {{bazel, program}, {bazel + ".sha256", sha256Of("something else") + "  bazel\n"}};
        NetworkSettings{.mirror = {"mirror", server.url()}}.save();
        const QString generated = containerImage(build.plan, "x86_64", builtInCatalog()).name;
        const auto removeImage = qScopeGuard([&] { runCommand({"podman", "rmi", generated}); });

        VERIFY_CONTAINS(build.build().all(), "did NOT match");
        server.files[bazel + ".sha256"] = sha256Of(program) + "  bazel\n";
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Configure);
        VERIFY_CONTAINS(contentOf(build.folders.log()), "bazel 6.1.0");
        VERIFY_CONTAINS(contentOf(build.folders.plan()), "/usr/local/bin/bazel");
    }
};

QTEST_MAIN(ContainerTest)
#include "container_test.moc"
