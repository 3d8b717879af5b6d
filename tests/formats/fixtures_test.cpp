#include "base/files.h"
#include "base/settings.h"
#include "net/network_settings.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "support/planned.h"
#include "support/run_command.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

// What an earlier version has stored still opens, and means the same.
class FixturesTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return TESTS_FOLDER "/formats/1/" + name; }

private slots:

    void aPlanKeepsEveryValue() {
        const Sandbox sandbox;
        const Plan plan = loadPlan(fixture("plan.toml"), builtInCatalog());
        const Plan expected{
            .tensorflow = "2.14.1",
            .package = "tflite-runtime",
            .source = {SourceKind::Git, {}, "https://git.example/tensorflow.git", "r2.14"},
            .tools = {fetchTool, "/usr/bin/python3", "/usr/bin/gcc"},
            .pythonEnvironment = "shared",
            .configure = {{"CC_OPT_FLAGS", "-O2"}, {"TF_NEED_CUDA", "0"}},
            .options = {{"monolithic", "1"}},
            .build =
                {3, 4096, {"--copt=-DA", "--copt=-DB C"}, {{"GREETING", "안녕"}}, "/srv/archives", false},
            .target = {"haswell", {"sse2", "avx"}, {"fma"}, {"avx2"}, "2.31", "3.11"},
            .container = {generatedImage, "debian:12", "podman"},
            .remote = {"https://cache.example", "grpcs://executor.example", "main", "builder", "x-api-key",
                       "/etc/builder/ca.pem", "/etc/builder/client.pem", "/etc/builder/client.key", false,
                       40},
            .installInto = "/opt/environments/lite",
            .disabledPatches = {"cache-cstdint-2.11"},
            .overriddenFindings = {"disk-space"}};
        const QString saved = planToToml(plan, builtInCatalog());
        QVERIFY2(plan == expected, qPrintable(saved));
        QVERIFY(loadPlan(sandbox.write("saved.toml", saved.toUtf8()), builtInCatalog()) == expected);
    }

    void settingsKeepEveryValue() {
        const Sandbox sandbox;
        makeFolder(configFolder());
        copyFile(fixture("settings.ini"), settingsFile());
        QCOMPARE(problemWithSettings(), QString());
        QVERIFY(Settings::load() == (Settings{"en", Theme::Dark, "/srv/builds", "/var/cache/builder"}));
        QCOMPARE(buildsFolder(), "/srv/builds");
        QCOMPARE(cacheFolder(), "/var/cache/builder/tf-wheelwright");

        Settings::load().save(); // which must leave the other half of the file alone
        const NetworkSettings network = NetworkSettings::load();
        QCOMPARE(network.proxy.address, QUrl("http://proxy.example:3128"));
        QCOMPARE(network.proxy.user, "me");
        QCOMPARE(network.mirror.address, QUrl("https://mirror.example/files"));
        QCOMPARE(network.mirror.user, "reader");
    }

    void aBuildFolderIsListedAndRead() {
        const Sandbox sandbox;
        const Folders folders{buildsFolder() + "/old"};
        makeFolder(buildsFolder());
        VERIFY_STATUS(runCommand({"cp", "-r", fixture("build"), folders.build}), 0);
        const QList<BuildSummary> builds = glanceAtBuilds();
        QCOMPARE(builds.size(), 1);
        const BuildState state = readBuild(builds.first().folder)->state;
        QCOMPARE(state.package + ' ' + state.tensorflow, "tensorflow 2.14.1");
        QCOMPARE(state.status, Status::Succeeded);
        QCOMPARE(state.steps.size(), 8);
        for (const StepState& step : state.steps)
            QCOMPARE(step.status, Status::Succeeded);
        QCOMPARE(state.step(StepKind::Compile)->elapsed, 32730);
        QVERIFY(readFile(folders.log(), mebibyte)
                    .mid(state.step(StepKind::Verify)->logOffset)
                    .startsWith("VERIFIED"));
        QVERIFY(state.wheel);
        QCOMPARE(state.wheel->size, 4001);
        QCOMPARE(state.verifications.size(), 4);
        QVERIFY(state.hasVerdict(Verdict::Fits));
        QVERIFY(state.audit->wasRun());
        QCOMPARE(state.audit->needs.glibc, "2.2.5");
        QCOMPARE(loadPlan(folders.plan(), builtInCatalog()).build.jobs, 2);

        const CommandResult diagnosed = runWheelwright({"diagnose", folders.build, "--json"});
        VERIFY_STATUS(diagnosed, 0);
        QVERIFY(diagnosed.out.contains("\"succeeded\""));
        VERIFY_STATUS(
            runWheelwright({"export", folders.build, "--format", "html", "-o", sandbox.path("old.html")}), 0);
        QVERIFY(contentOf(sandbox.path("old.html")).contains("Repacking"));
    }

    void aBuildFolderResumesAndKeepsWhatTheUserAdded() {
        SmallBuild build;
        build.useStandInBazel();
        VERIFY_STATUS(runCommand({"cp", "-r", fixture("build"), build.folders.build}), 0);
        // The fixture's plan names the folders of the machine that made it.
        copyFile(build.savePlan(), build.folders.plan());
        const QString mine = build.sandbox.write("build/wheel/notes.txt", "mine");
        const QString log = contentOf(build.folders.log());
        VERIFY_STATUS(build.resume(), 0);
        const BuildState state = build.state();
        QCOMPARE(state.attempts, 2);
        QCOMPARE(sha256OfFile(state.wheel->path), state.wheel->sha256);
        QVERIFY(contentOf(build.folders.log()).startsWith(log));
        QCOMPARE(contentOf(mine), "mine");
    }
};

QTEST_GUILESS_MAIN(FixturesTest)
#include "fixtures_test.moc"
