// Nothing of the user's is lost, and nothing is called verified that was not run. With a script in place of
// Bazel.
#include "base/files.h"
#include "support/small_build.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace wheelwright;

namespace {

struct QuickBuild : SmallBuild {
    explicit QuickBuild(const QByteArray& beforeCompiling = {}) {
        useReadyEnvironment();
        useStandInBazel(beforeCompiling);
        plan.build.memoryMb = 1024;
    }

    void useArchive() { plan.source = {SourceKind::Archive, sandbox.write("source.tgz", tarball())}; }

    // Gives the file of a wheel with one module.
    QString makeWheel(const QString& name, const QString& module, const QString& folder) const {
        const QString info = "unpacked-" + name + '/' + name + "-1.0.dist-info/";
        sandbox.write("unpacked-" + name + '/' + module + "/__init__.py", "__version__ = '1.0'\n");
        sandbox.write(info + "METADATA",
                      "Metadata-Version: 2.1\nName: " + name.toUtf8() + "\nVersion: 1.0\n");
        sandbox.write(info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
        makeFolder(folder);
        runCommand({"/usr/bin/python3", "-m", "wheel", "pack", "-d", folder, "unpacked-" + name},
                   sandbox.path());
        return folder + '/' + name + "-1.0-py3-none-any.whl";
    }

    QString versionOf(const QString& module, const QString& environment) const {
        return runCommand(
                   {environment + "/bin/python", "-c", "import " + module + " as m; print(m.__version__)"})
            .all()
            .trimmed();
    }

    QJsonObject report() const {
        return QJsonDocument::fromJson(contentOf(folders.report()).toUtf8()).object();
    }
};

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:

    void theUsersTensorFlowOutlivesAFaultyWheelAndAFailedInstall() {
        const QuickBuild build;
        const QString environment = build.plan.installInto;
        VERIFY_STATUS(
            runCommand({environment + "/bin/python", "-m", "pip", "install",
                        build.makeWheel("tensorflow_cpu", "tensorflow", build.sandbox.path("old"))}),
            0);
        const auto listing = [&] {
            return runCommand({"sh", "-c", "find . ! -path '*__pycache__*' | sort"}, environment).out;
        };
        const QString before = listing();
        build.edit(smallKernel, "sum +=", "sum -=");
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Verify);
        QCOMPARE(build.versionOf("tensorflow", environment), "1.0");

        build.edit(smallKernel, "sum -=", "sum +=");
        const QString refusal = "import sys\nassert not sys.prefix.endswith('/environment')";
        build.edit("tensorflow/__init__.py", {}, refusal);
        VERIFY_STATUS(build.resume(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Install);
        QCOMPARE(build.versionOf("tensorflow", environment), "1.0");
        QCOMPARE(listing(), before);

        build.edit("tensorflow/__init__.py", refusal, "");
        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.versionOf("tensorflow", environment), "2.14.1");
        VERIFY_LACKS(listing(), "tensorflow_cpu");
    }

    void aGoodWheelOutlivesAFailedRebuild() {
        const QuickBuild build;
        VERIFY_STATUS(build.build(), 0);
        const Artifact good = *build.state().wheel;
        const QString report = contentOf(build.folders.report());
        build.edit(smallKernel, "sum +=", "sum -=");
        VERIFY_STATUS(build.resume(), 1);
        QCOMPARE(sha256OfFile(good.path), good.sha256);
        QCOMPARE(contentOf(build.folders.report()), report);
    }

    void editsAndAdditionsSurviveANewArchive() {
        QuickBuild build;
        build.useArchive();
        build.plan.installInto.clear();
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(build.report()["source"].toObject().value("sha256").toString(),
                 sha256OfFile(build.plan.source.path));
        const QString packages =
            QDir(build.folders.newEnvironment() + "/lib").entryList({"python*"}).value(0) + "/site-packages";
        const QStringList added{build.sandbox.write("build/source/my_op.cc", "mine"),
                                build.sandbox.write("build/wheel/repaired.whl", "mine"),
                                build.sandbox.write("build/venv/lib/" + packages + "/mine.py", "mine")};
        build.edit(build.folders.source() + '/' + smallKernel, {}, "// mine");
        build.sandbox.write("workspace/newer", "yes");
        build.useArchive();

        VERIFY_STATUS(build.resume(), 0);
        for (const QString& file : added)
            QCOMPARE(contentOf(file), "mine");
        QCOMPARE(contentOf(build.folders.source() + "/newer"), "yes");
        VERIFY_CONTAINS(contentOf(build.folders.source() + '/' + smallKernel), "// mine");
        QCOMPARE(build.report()["source"].toObject().value("edited").toArray(),
                 (QJsonArray{"my_op.cc", smallKernel}));

        VERIFY_STATUS(runCommand({"touch", "-d", "tomorrow", build.plan.source.path}), 0);
        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"compile"});

        build.edit(smallKernel, {}, "// theirs");
        build.useArchive();
        VERIFY_STATUS(build.resume(), 1);
        VERIFY_CONTAINS(build.state().failure.reason.text(), smallKernel);
        VERIFY_CONTAINS(contentOf(build.folders.source() + "-before-2/" + smallKernel), "// mine");
    }

    void followsAMovedBranchAndResumesWithoutItsRepository() {
        QuickBuild build;
        const auto git = [&](const QString& commands) {
            return runCommand({"sh", "-ec", commands}, build.source);
        };
        VERIFY_STATUS(git("git init -qb work; git config user.name Test; git config user.email "
                          "test@example.invalid; git add .; git commit -qm first"),
                      0);
        build.plan.source = {.kind = SourceKind::Git, .repository = build.source, .ref = "work"};
        VERIFY_STATUS(build.build(), 0);
        VERIFY_STATUS(git("touch later; git add .; git commit -qm second"), 0);
        VERIFY_STATUS(build.resume(), 0);
        QVERIFY(QFileInfo::exists(build.folders.source() + "/later"));
        QCOMPARE(build.report()["source"].toObject().value("commit").toString(),
                 git("git rev-parse HEAD").out.trimmed());

        movePath(build.source + "/.git", build.sandbox.path("away"));
        const CommandResult offline = build.resume();
        VERIFY_STATUS(offline, 0);
        VERIFY_CONTAINS(offline.out, "could not be checked");
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"compile"});
    }

    void theWheelsRequirementsAreFetchedBeforeCompiling() {
        QuickBuild build;
        build.plan.installInto.clear();
        build.plan.build.distdir = build.sandbox.path("archives");
        const QString needed = build.makeWheel("needed", "needed", build.plan.build.distdir);
        build.sandbox.write("workspace/tensorflow/tools/pip_package/setup.py",
                            "import sys, setuptools\nsetuptools.setup(install_requires=['needed' if "
                            "sys.version_info[0] > 2 else 'old'])\n");
        build.edit("tensorflow/tools/pip_package/build_pip_package.sh", "'Version: 2.14.1'",
                   "'Version: 2.14.1' 'Requires-Dist: needed'");
        makeExecutable(build.source + "/tensorflow/tools/pip_package/build_pip_package.sh");
        VERIFY_STATUS(runWheelwright(build.buildArguments() << "--trial"), 0);
        QVERIFY(QFile::rename(needed, needed + ".unused")); // an empty folder of archives is a blocker

        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.versionOf("needed", build.folders.newEnvironment()), "1.0");
        QVERIFY(build.report()["packages"].toArray().contains(
            QJsonObject{{"name", "needed"}, {"version", "1.0"}}));
    }

    void aWheelForANewerCpuIsNotCalledVerified() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The CPUs that this names are x86-64.");
        QuickBuild build;
        build.plan.overriddenFindings << "cpu-instructions"; // only the real 2.14 runs itself as it builds
        build.plan.target.enable << (contentOf("/proc/cpuinfo").contains(" avx512f") ? "xop" : "avx512f");
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 0);
        VERIFY_LACKS(result.out, "and verified");
        VERIFY_CONTAINS(result.out, "but not run on the hardware");
        // The stand-in compiles for any CPU, so this one can play the target.
        const CommandResult there = runCommand(
            {"sh", build.folders.wheels() + "/verify/run.sh", build.plan.installInto + "/bin/python"});
        VERIFY_STATUS(there, 0);
        VERIFY_CONTAINS(there.out, R"("check": "matmul", "detail": "/device:CPU:0", "passed": true)");
    }
};

QTEST_GUILESS_MAIN(KeepingTest)
#include "keeping_test.moc"
