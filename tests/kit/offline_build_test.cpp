// Makes a kit from loopback servers, and builds from it with real Bazel when they are gone.
#include "base/files.h"
#include "machine/probes.h"
#include "net/network_settings.h"
#include "plan/kit_manifest.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

namespace {

// The small workspace in git. It needs a Bazel to be fetched, two wheels, a patch, three archives and a git
// repository, each of which adds to what the result computes.
class OnlineBuild : public SmallBuild {
public:
    OnlineBuild() {
        useReadyEnvironment();
        const Bazel installed = inspectBazel(LocalHost(), plan.tools.bazel).value_or(Bazel());
        const QByteArray version = installed.version.toUtf8();
        const QString bazel = QString("/github.com/bazelbuild/bazel/releases/download/%1/bazel-%1-linux-%2")
                                  .arg(version, QSysInfo::currentCpuArchitecture());
        files[bazel] = "#!/bin/sh\nexec " + installed.program.toUtf8() + " \"$@\"\n";
        files[bazel + ".sha256"] = sha256Of(files[bazel]);
        plan.tools.bazel.clear();
        sandbox.write("home/data/tf-wheelwright/recipes/tools.toml",
                      "format = 1\nrequirement = [{ id = 'builder', name = 'builder' }]\n");
        const QString recipe = dataFolder() + "/recipes/small-workspace.toml";
        edit(recipe, "like = \"2.14\"", "like = \"2.14\", bazel = \"" + version + '"');

        plan.build.environment["PIP_FIND_LINKS"] = addWheel("builder") + ' ' + addWheel("needed");
        plan.build.environment["UPLOAD_TOKEN"] = "s3cret-0123456789";
        sandbox.write("workspace/tensorflow/tools/pip_package/setup.py",
                      "from setuptools import setup\nsetup(install_requires=['needed'])\n");
        edit("tensorflow/tools/pip_package/build_pip_package.sh", "'Version: 2.14.1'",
             "'Version: 2.14.1' 'Requires-Dist: needed'");

        addRepositories();
        plan.patchFiles << sandbox.write("mine.patch", "--- /dev/null\n+++ b/tensorflow/patched.h\n"
                                                       "@@ -0,0 +1 @@\n+#define PATCHED 16\n");
        edit(
            "tensorflow/BUILD", R"(matmul.cc"],)",
            R"(matmul.cc", "patched.h"], deps = ["@first//:lib", "@second//:lib", "@unchecked//:lib", "@cloned//:lib"],)");
        edit(smallKernel, {},
             "#include \"first.h\"\n#include \"second.h\"\n#include \"unchecked.h\"\n#include \"cloned.h\"\n"
             "#include \"tensorflow/patched.h\"\nstatic_assert(first + second + unchecked + cloned + PATCHED "
             "== 31, \"\");");
        plan.source = {
            .kind = SourceKind::Git, .repository = source, .ref = "main", .commit = commitAll(source)};
        edit("configure", {}, "exit 1"); // the branch has moved on since the plan was saved
        commitAll(source);
    }

    CommandResult makeKit() const { return runWheelwright({"kit", savePlan(), "-o", sandbox.path("kit")}); }

    std::unique_ptr<LoopbackServer> server = std::make_unique<LoopbackServer>();
    QMap<QString, QByteArray> files; // all that the server should have

private:
    QString addWheel(const QByteArray& name) {
        const QString info = name + '/' + name + "-1.0.dist-info/";
        sandbox.write(name + '/' + name + ".py", {});
        sandbox.write(info + "METADATA", "Metadata-Version: 2.1\nName: " + name + "\nVersion: 1.0\n");
        sandbox.write(info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
        runCommand({"/usr/bin/python3", "-m", "wheel", "pack", name}, sandbox.path());
        const QString wheel = '/' + name + "-1.0-py3-none-any.whl";
        files[wheel] = readFile(sandbox.path() + wheel, mebibyte);
        return server->url(wheel);
    }

    void writeLibrary(const QByteArray& name, const QByteArray& value) const {
        sandbox.write(name + '/' + name + ".h", "constexpr int " + name + " = " + value + ";\n");
        sandbox.write(name + "/BUILD", "cc_library(name = 'lib', hdrs = ['" + name +
                                           ".h'], visibility = ['//visibility:public'])\n");
        sandbox.write(name + "/WORKSPACE", {});
    }

    // All have one file name, as many of TensorFlow's have.
    QString archiveRule(const QString& name, bool hasChecksum) {
        runCommand({"tar", "-czf", name + ".tgz", name}, sandbox.path());
        const QByteArray content = readFile(sandbox.path(name + ".tgz"), mebibyte);
        files['/' + name + ".invalid/v1.tar.gz"] = content;
        return QString("http_archive(name = '%1', strip_prefix = '%1', sha256 = '%2', urls = "
                       "['https://%1.invalid/v1.tar.gz'])\n")
            .arg(name, hasChecksum ? sha256Of(content) : QByteArray());
    }

    static QString commitAll(const QString& folder) {
        return runCommand({"sh", "-c",
                           "git init -qb main 2>/dev/null; git add -A; git -c user.name=Test -c "
                           "user.email=test@example.org commit -qm Test; git rev-parse HEAD"},
                          folder)
            .out.trimmed();
    }

    void addRepositories() {
        const QString loadArchive = "load('@bazel_tools//tools/build_defs/repo:http.bzl', 'http_archive')\n";
        for (const auto& [name, value] :
             {std::pair{"first", "1"}, {"second", "2"}, {"unchecked", "4"}, {"cloned", "8"}})
            writeLibrary(name, value);
        // Only the first archive names the second.
        sandbox.write("first/deps.bzl",
                      (loadArchive + "def deps():\n    " + archiveRule("second", true)).toUtf8());
        edit("WORKSPACE", {},
             loadArchive + archiveRule("first", true) + archiveRule("unchecked", false) +
                 "load('@first//:deps.bzl', 'deps')\ndeps()\n"
                 "load('@bazel_tools//tools/build_defs/repo:git.bzl', 'git_repository')\n" +
                 QString("git_repository(name = 'cloned', remote = '%1', commit = '%2')")
                     .arg(sandbox.path("cloned"), commitAll(sandbox.path("cloned"))));
    }
};

} // namespace

class OfflineBuildTest : public QObject {
    Q_OBJECT

private slots:

    // With a password for the mirror, the wizard downloads the archives for Bazel.
    void allThatIsMissingIsNamedAtOnce() {
        OnlineBuild online;
        LoopbackServer mirror;
        mirror.login = "me:s3cret-0123456789";
        mirror.files = online.files;
        mirror.files.remove("/second.invalid/v1.tar.gz");
        NetworkSettings{.mirror = {"mirror", mirror.url(), "me"}}.save();
        qputenv("TF_WHEELWRIGHT_MIRROR_PASSWORD", "s3cret-0123456789");
        const CommandResult failed = online.makeKit();
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.err, "/second.invalid/v1.tar.gz: the server answered 404");
        VERIFY_CONTAINS(failed.err, "pip cannot install builder");
        VERIFY_CONTAINS(failed.err, "\nneeded");
        VERIFY_LACKS(failed.err, "first.invalid");
        QVERIFY(!QFileInfo::exists(online.sandbox.path("kit/plan.toml")));
    }

    void aKitBuildsInANewHomeWhenTheServersAreGone() {
        OnlineBuild online;
        online.server->files = online.files;
        NetworkSettings{.mirror = {"mirror", online.server->url()}}.save();
        VERIFY_STATUS(online.makeKit(), 0);
        QStringList carried = readKitManifest(online.sandbox.path("kit/manifest.json")).repositories;
        carried.sort();
        QCOMPARE(carried, (QStringList{"cloned", "unchecked"}));
        VERIFY_STATUS(runCommand({"grep", "-rl", "s3cret", online.sandbox.path("kit")}), 1);

        // The copy is read-only and has lost its permissions, as on a DVD. Nothing else is left.
        const QString recipes = dataFolder() + "/recipes";
        const Sandbox elsewhere;
        cutOffFromDesktopAndNetwork(elsewhere);
        const QString kit = elsewhere.path("my kit");
        makeFolder(dataFolder());
        VERIFY_STATUS(runCommand({"cp", "-r", recipes, dataFolder()}), 0);
        VERIFY_STATUS(runCommand({"cp", "-r", "--no-preserve=mode", online.sandbox.path("kit"), kit}), 0);
        VERIFY_STATUS(runCommand({"find", kit, "-type", "f", "-exec", "chmod", "444", "{}", "+"}), 0);
        online.server.reset();
        for (const char* gone : {"kit", "workspace", "cloned", "mine.patch"})
            removeFolder(online.sandbox.path(gone));
        VERIFY_STATUS(runCommand({"sh", "-c", "rm -r lib/*/site-packages/builder*"}, online.plan.installInto),
                      0);
        const LoopbackServer trap;
        NetworkSettings{{"proxy", trap.url()}, {"mirror", trap.url()}}.save();
        qputenv("https_proxy", trap.url().toUtf8());
        qunsetenv("PIP_NO_INDEX");

        const CommandResult built =
            runWheelwright({"build", kit + "/plan.toml", "--folder", elsewhere.path("build")});
        VERIFY_STATUS(built, 0);
        VERIFY_CONTAINS(built.out, "Built, installed and verified");
        VERIFY_CONTAINS(contentOf(elsewhere.path("build/wheel/report.json")), online.plan.source.commit);
        VERIFY_STATUS(runCommand({online.plan.tools.python, "-c", "import builder, needed, tensorflow"}, "/"),
                      0);
        QCOMPARE(trap.connections, 0);
    }
};

QTEST_GUILESS_MAIN(OfflineBuildTest)
#include "offline_build_test.moc"
