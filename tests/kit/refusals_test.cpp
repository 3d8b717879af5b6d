// What is refused before a kit is made, and before anything is built from one.
#include "base/files.h"
#include "bazel/downloads.h"
#include "plan/kit_manifest.h"
#include "resolve/kit.h"
#include "support/planned.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

namespace {

// Its tools are named by their paths, so its kit holds little more than the source.
struct LocalBuild : SmallBuild {
    LocalBuild() {
        useStandInBazel();
        useReadyEnvironment();
        plan.installInto.clear();
        plan.source = {SourceKind::Archive, sandbox.write("source.tar.gz", tarball())};
    }

    CommandResult makeKit() const { return runWheelwright({"kit", savePlan(), "-o", kit.kit}); }

    CommandResult check() const { return runWheelwright({"check", kit.plan()}); }

    KitFolders kit{sandbox.path("kit")};
};

} // namespace

class RefusalsTest : public QObject {
    Q_OBJECT

private slots:

    void aKitThatDoesNotFitIsRefused() {
        const LocalBuild build;
        VERIFY_STATUS(build.makeKit(), 0);
        VERIFY_STATUS(build.check(), 0);
        const auto findingsWith = [&](const QString& file, const std::function<void()>& change) {
            const QByteArray before = readFile(file, mebibyte);
            change();
            const CommandResult checked = build.check();
            const CommandResult built =
                runWheelwright({"build", build.kit.plan(), "--folder", build.folders.build});
            writeFile(file, before);
            const bool isRefused =
                checked.status == 1 && built.status == 1 && !QFileInfo::exists(build.folders.build);
            return isRefused ? checked.out : "not refused";
        };
        const auto withManifest = [&](const std::function<void(KitManifest&)>& change) {
            return findingsWith(build.kit.manifest(), [&] {
                KitManifest manifest = readKitManifest(build.kit.manifest());
                change(manifest);
                writeKitManifest(build.kit.manifest(), manifest);
            });
        };
        const QString archive = build.kit.source() + "/source.tar.gz";
        VERIFY_CONTAINS(findingsWith(archive, [&] { QFile::remove(archive); }), "[kit-incomplete]");
        VERIFY_CONTAINS(
            findingsWith(archive, [&] { writeFile(archive, QByteArray(QFileInfo(archive).size(), 'x')); }),
            "source/source.tar.gz\n");
        VERIFY_CONTAINS(
            findingsWith(build.kit.manifest(), [&] { writeFile(build.kit.manifest(), "{\"format\":"); }),
            "[kit-unreadable]");
        VERIFY_CONTAINS(withManifest([](KitManifest& manifest) { manifest.files["../outside"] = {}; }),
                        "[kit-unreadable]");
        VERIFY_CONTAINS(withManifest([](KitManifest& manifest) { manifest.madeFor["arch"] = "s390x"; }),
                        "made for s390x");
        VERIFY_CONTAINS(withManifest([](KitManifest& manifest) { manifest.glibc = "2.999"; }),
                        "need glibc 2.999");
        VERIFY_CONTAINS(
            findingsWith(build.kit.plan(),
                         [&] { build.edit(build.kit.plan(), "monolithic = false", "monolithic = true"); }),
            "options.monolithic is “0” in the kit and “1” here");

        build.edit(build.kit.plan(), "[build]\n", "[build]\njobs = 1\n");
        VERIFY_STATUS(build.check(), 0);
        VERIFY_CONTAINS(build.makeKit().err, "holds other files");
    }

    void whatCannotBeCarriedIsRefusedAtOnce() {
        LocalBuild build;
        build.plan.source = {SourceKind::Folder, build.source};
        build.plan.container.image = "debian:12";
        const CommandResult refused = build.makeKit();
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.err, "cannot carry a source folder");
        VERIFY_CONTAINS(refused.err, "cannot carry a container image");
        QVERIFY(!QFileInfo::exists(build.kit.kit));
    }

    void anEmptyFolderOfArchivesIsABlocker() {
        LocalBuild build;
        build.plan.build.distdir = build.sandbox.path("archives");
        makeFolder(build.plan.build.distdir);
        const CommandResult checked = runWheelwright({"check", build.savePlan()});
        VERIFY_STATUS(checked, 1);
        VERIFY_CONTAINS(checked.out, "[distdir-empty]");
    }

    void aCommitMustBeWhole() {
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorFrom([] { planFor("2.14.1", "source = { commit = 'abc123' }"); }),
                        "40 hexadecimal");
    }

    void cudaComesFromTheKitEvenWhereItIsInstalled() {
        const Sandbox sandbox;
        Machine machine = soundMachine();
        addCuda(machine, "12.2", "8.9.4");
        Plan plan = planFor("2.15.1", "configure = { TF_NEED_CUDA = true }");
        QVERIFY(!Planned(plan, machine).setup.toolkit);
        plan.build.kit = "/kit";
        const Planned planned(plan, withoutKitTools(machine, plan, builtInCatalog(), exampleFolders()));
        VERIFY_CONTAINS(planned.commands("toolchain"), "/kit-channel cuda-version=12.2");
        VERIFY_CONTAINS(planned.commands("toolchain"), "ln -sfT /kit/conda ");
        QCOMPARE(planned.downloads(), QStringList());
        for (const char* step : {"toolchain", "python", "download", "compile", "verify", "install"}) {
            for (const Run& run : planned.runs(step))
                QVERIFY2(!run.usesNetwork, qPrintable(run.command.join(' ')));
        }
    }

    void aFailedRepositoryIsFoundInEachBazelsWords() {
        const QString dependent = "ERROR: /s/BUILD:1:1: no such package '@llvm-project//': llvm-raw failed";
        QCOMPARE(failedRepositoriesIn({dependent}), QStringList{"llvm-project"});
        QCOMPARE(failedRepositoriesIn({"ERROR: no such package '@@pypi_numpy//': failed"}),
                 QStringList{"pypi_numpy"});
        QCOMPARE(failedRepositoriesIn(
                     {"ERROR: An error occurred during the fetch of repository 'llvm-raw':", dependent}),
                 QStringList{"llvm-raw"});
    }
};

QTEST_GUILESS_MAIN(RefusalsTest)
#include "refusals_test.moc"
