// What the command line says when one of the wizard's own builds fails.
#include "base/files.h"
#include "diagnosis/build_diagnosis.h"
#include "diagnosis/user_changes.h"
#include "net/network_settings.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

namespace {

Diagnosis inTheWindow(const SmallBuild& build) {
    return diagnoseBuild(build.folders, build.state(), Interface::Window).diagnoses.value(0);
}

} // namespace

class OwnBuildTest : public QObject {
    Q_OBJECT

private slots:

    void remediesNameTheControlsOfEachInterface() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.plan.options["mkl"] = "1";
        build.useStandInBazel(
            "echo 'ERROR: /s/BUILD:1:1: Compiling a.cc failed: (Exit 1)'\n"
            "echo 'external/local_xla/xla/service/cpu/onednn_matmul.cc:1:2: error: no matching "
            "function for call'; exit 1");
        VERIFY_CONTAINS(build.build().err, "set options.mkl = false; then resume the build");
        VERIFY_CONTAINS(runWheelwright({"diagnose", build.folders.build}).out, "set options.mkl = false");
        const QString remedy = inTheWindow(build).remedy;
        VERIFY_CONTAINS(remedy, "Press “Turn MKL off”");
        VERIFY_CONTAINS(remedy, "see “oneDNN (MKL)”, “Version”.");
        VERIFY_CONTAINS(runWheelwright({"diagnose", build.folders.log()}).out, "without --config=mkl");

        build.plan.options["mkl"] = "0";
        VERIFY_LACKS(build.build().err, "options.mkl");
        QVERIFY(!inTheWindow(build).fix);
    }

    void aPatchThatIsSwitchedOffIsNamedFirst() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel(
            "echo 'tensorflow/python/lib/core/bfloat16.cc:634:36: error: no match for call'; exit 1");
        VERIFY_LACKS(build.build().err, "switched off");
        build.plan.disabledPatches << "numpy-bfloat16";
        VERIFY_CONTAINS(build.build().err, "Remedy: One of the wizard's patches is switched off. In the "
                                           "build's plan.toml, remove patches.disabled;");
        Plan plan = build.plan;
        applyFix(plan, inTheWindow(build).fix.value_or(Fix()));
        QVERIFY(plan.disabledPatches.isEmpty());
    }

    void aMirrorThatLacksTheFileIsRecognised() {
        SmallBuild build;
        build.useStandInBazel();
        build.plan.source = {};
        const LoopbackServer mirror;
        NetworkSettings{.mirror = {"mirror", mirror.url()}}.save();
        const QString printed = build.build().err;
        VERIFY_CONTAINS(printed, "[file-not-on-server] The server does not have the file " + mirror.url());
        VERIFY_CONTAINS(printed, "[mirror]");
        VERIFY_CONTAINS(inTheWindow(build).remedy, "mirror is named in Settings");
    }

    void anErrorInAnEditedFileIsBlamedOnTheEdit() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("echo 'ERROR: BUILD:1:1: Compiling failed: (Exit 1)'\ng++ -I. -fsyntax-only " +
                              smallKernel.toUtf8() + "; exit 1");
        build.plan.source = {SourceKind::Archive, build.sandbox.write("source.tgz", build.tarball())};
        VERIFY_LACKS(build.build().err, "own-change-faulty");

        writeFile(build.folders.source() + '/' + smallKernel, "std::vector<int> mine;\n");
        VERIFY_CONTAINS(build.resume().err, "[own-change-faulty] The error is in " + smallKernel);
        const LogDiagnosis log = diagnoseBuild(build.folders, build.state(), Interface::Window);
        for (const Diagnosis& diagnosis : log.diagnoses)
            QVERIFY2(!diagnosis.fix, qPrintable(diagnosis.id));
    }

    void tellsTheUsersChangesFromOtherFaults_data() {
        QTest::addColumn<bool>("isOwnFolder");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("hasButton");
        const QByteArray lacksInclude = ":1:2: error: 'numeric_limits' is not a member of 'std'";
        QTest::newRow("in the patch")
            << false << "./tensorflow/a.h" + lacksInclude << "own-change-faulty" << false;
        QTest::newRow("in what includes it")
            << false << QByteArray("tensorflow/b.cc:1:2: error: 'x' was not declared in this scope")
            << "own-change-faulty" << false;
        QTest::newRow("in a build file")
            << false << QByteArray("ERROR: /b/source/tensorflow/BUILD:3:1: name 'x' is not defined")
            << "own-change-faulty" << false;
        QTest::newRow("elsewhere") << false << "external/ruy/a.h" + lacksInclude << "missing-standard-include"
                                   << true;
        QTest::newRow("no fault of the code")
            << false << QByteArray("tensorflow/a.h:1:2: fatal error: error writing: No space left on device")
            << "disk-full" << false;
        QTest::newRow("in the user's folder")
            << true << "tensorflow/b.cc" + lacksInclude << "missing-standard-include" << false;
    }

    void tellsTheUsersChangesFromOtherFaults() {
        QFETCH(bool, isOwnFolder);
        QFETCH(QByteArray, line);
        const Sandbox sandbox;
        Plan plan;
        plan.source.kind = isOwnFolder ? SourceKind::Folder : SourceKind::Release;
        plan.patchFiles << sandbox.write("mine.patch",
                                         "--- a/tensorflow/a.h\r\n+++ b/tensorflow/a.h\t2026-01-01\r\n"
                                         "--- a/tensorflow/BUILD\r\n+++ b/tensorflow/BUILD\r\n");
        const Folders folders{"/b"};
        LogDiagnosis log = diagnoseLog(sandbox.write("build.log", line));
        blameUserChanges(log, filesChangedByUser(folders, plan), folders, plan);
        QTEST(log.diagnoses.value(0).id, "id");
        QTEST(log.diagnoses.value(0).fix.has_value(), "hasButton");
    }
};

QTEST_GUILESS_MAIN(OwnBuildTest)
#include "own_build_test.moc"
