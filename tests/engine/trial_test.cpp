// Downloading first, the trial compile and true progress, with real Bazel.
// WHEELWRIGHT_TEST_BAZEL names another Bazel than the distribution's.
#include "base/files.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QTest>

using namespace wheelwright;

namespace {

constexpr int bulkCount = 30;

// Many files of one kind, a dependency, a generator and a tool that shares a library with the wheel.
// One command holds a colour code, as the numbers in a large graph do by chance.
struct VariedBuild : SmallBuild {
    VariedBuild() {
        useReadyEnvironment();
        if (qEnvironmentVariableIsSet("WHEELWRIGHT_TEST_BAZEL")) {
            plan.tools.bazel = qEnvironmentVariable("WHEELWRIGHT_TEST_BAZEL");
            plan.overriddenFindings << "bazel-version";
            edit("configure.py", "check=True", "check=False"); // an old Bazel has no --version
        }
        plan.build.memoryMb = 2048;
        plan.build.diskCache = false;
        for (int number = 0; number < bulkCount; ++number)
            sandbox.write(
                QString("workspace/tensorflow/bulk/bulk%1.cc").arg(number),
                QString("#warning compiled-bulk\nint bulk%1() { return 1; }\n").arg(number).toUtf8());
        sandbox.write("workspace/tensorflow/bulk/bfloat16.cc", "int troublesome() { return 1; }\n");
        sandbox.write("workspace/tensorflow/shared.cc",
                      "#warning compiled-shared\nint shared() { return 0; }\n");
        sandbox.write("workspace/tensorflow/tool.cc", "int shared();\nint main() { return shared(); }\n");
        sandbox.write("dependency/WORKSPACE", "");
        sandbox.write("dependency/BUILD",
                      "cc_library(name='lib', srcs=['lib.c'], visibility=['//visibility:public'])");
        sandbox.write("dependency/lib.c",
                      "#ifdef REFUSED\n#error refused-by-dependency\n#endif\nint lib(void) { return 1; }\n");
        edit("WORKSPACE", {},
             "local_repository(name='dependency', path='" + sandbox.path("dependency") + "')");
        edit("tensorflow/BUILD", R"(["core/kernels/matmul.cc"],)",
             "['core/kernels/matmul.cc', 'table.h'] + glob(['bulk/*.cc']), deps=[':shared', "
             "'@dependency//:lib'],");
        edit("tensorflow/BUILD", {}, R"(cc_library(name='shared', srcs=['shared.cc'])
cc_binary(name='tool', srcs=['tool.cc'], deps=[':shared'])
genrule(name='table', outs=['table.h'], tools=[':tool'], cmd='$(location :tool) && touch $@')
genrule(name='notes', outs=['notes.txt'], cmd='echo "\033[0ma" | tr a b >$@', visibility=['//visibility:public']))");
        edit("tensorflow/tools/pip_package/BUILD", "data = [", "data = ['//tensorflow:notes.txt',");
    }

    CommandResult trial() const { return runWheelwright(buildArguments() << "--trial"); }

    qsizetype timesCompiled(const QString& name) const {
        return contentOf(folders.log()).count("warning: #warning compiled-" + name);
    }

    QList<QJsonObject> events(const QString& kind) const {
        QList<QJsonObject> found;
        for (const QString& line : contentOf(folders.journal()).split('\n')) {
            if (const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object();
                event["event"] == kind)
                found << event;
        }
        return found;
    }
};

} // namespace

class TrialTest : public QObject {
    Q_OBJECT

private slots:

    void triesASampleThatCountsAndCompilesEachFileOnce() {
        const VariedBuild build;
        const CommandResult tried = build.trial();
        VERIFY_STATUS(tried, 0);
        VERIFY_CONTAINS(tried.out, "The trial compile has passed.");
        const BuildState stopped = build.state();
        QVERIFY(stopped.endedAtTrial && stopped.canBeLeftAlone() && stopped.timeLeft);
        QCOMPARE(build.stepsOfLastAttempt().mid(build.stepsOfLastAttempt().size() - 2),
                 (QStringList{"download", "trial"}));
        QVERIFY(build.timesCompiled("bulk") <= 1);
        QVERIFY2(stopped.shareDone > 0.02 && stopped.shareDone < 0.4,
                 qPrintable(QString::number(stopped.shareDone)));

        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt(), (QStringList{"compile", "wheel", "verify", "audit", "install"}));
        QCOMPARE(build.timesCompiled("bulk"), bulkCount);
        QCOMPARE(build.timesCompiled("shared"), 1);
        const QList<QJsonObject> counts = build.events("actions");
        qint64 work = 0;
        for (const QJsonObject& count : counts) {
            QCOMPARE(count["total"], counts.first()["total"]);
            QVERIFY(count["work"].toInteger() >= work * 9 / 10);
            work = count["work"].toInteger();
        }
        QVERIFY(counts.first()["total"].toInt() > bulkCount);
        QVERIFY(build.state().shareDone > 0.99);
    }

    // As TensorFlow reaches gRPC's plugin: a rule names the output file of the rule that uses the tool.
    void triesAToolThatLiesBehindAnOutputFile() {
        if (qEnvironmentVariableIsSet("WHEELWRIGHT_TEST_BAZEL"))
            QSKIP("Before Bazel 3.1, an aspect cannot follow an output file.");
        VariedBuild build;
        build.sandbox.write("workspace/tensorflow/plugin.cc", "#error broken-plugin\n");
        build.edit("tensorflow/BUILD", {},
                   "cc_binary(name='plugin', srcs=['plugin.cc'])\n"
                   "genrule(name='plain', outs=['plain.txt'], cmd='touch $@')\n"
                   "genrule(name='stubs', outs=['stubs.txt'], srcs=['plain.txt'], exec_tools=[':plugin'], "
                   "cmd='touch $@', visibility=['//visibility:public'])");
        build.edit("tensorflow/tools/pip_package/BUILD", "data = [", "data = ['//tensorflow:stubs.txt',");
        const CommandResult tried = build.trial();
        VERIFY_STATUS(tried, 1);
        VERIFY_CONTAINS(tried.all(), "broken-plugin");
    }

    void aLateFailureComesInTheTrial() {
        VariedBuild build;
        const auto failure = [&] {
            const CommandResult result = build.trial();
            return result.status == 1 && build.state().failure.step == StepKind::Trial
                       ? result.all()
                       : "no failure in the trial";
        };
        build.edit("tensorflow/bulk/bfloat16.cc", "return 1", "return no_such_name");
        VERIFY_CONTAINS(failure(), "no_such_name");
        build.edit("tensorflow/bulk/bfloat16.cc", "no_such_name", "1");

        build.edit("tensorflow/BUILD", "| tr a b", "| no-such-tool");
        VERIFY_CONTAINS(failure(), "no-such-tool: command not found");
        build.edit("tensorflow/BUILD", "| no-such-tool", "");

        build.plan.build.flags << "--copt=-DREFUSED";
        VERIFY_CONTAINS(failure(), "refused-by-dependency");
        QVERIFY(build.timesCompiled("bulk") <= 3);
    }

    void namesAllThatIsMissingAndThenNeedsNoNetwork() {
        VariedBuild build;
        auto server = std::make_unique<LoopbackServer>();
        VERIFY_STATUS(
            runCommand({"tar", "-czf", "dependency.tar.gz", "-C", "dependency", "."}, build.sandbox.path()),
            0);
        const QByteArray archive = readFile(build.sandbox.path("dependency.tar.gz"), mebibyte);
        build.edit("WORKSPACE", {}, "load('@bazel_tools//tools/build_defs/repo:http.bzl', 'http_archive')");
        for (const QString name : {"one", "two"}) {
            build.edit("WORKSPACE", {},
                       QString("http_archive(name='%1', urls=['%2'], sha256='%3')")
                           .arg(name, server->url('/' + name + ".tar.gz"), sha256Of(archive)));
            build.edit("tensorflow/tools/pip_package/BUILD", "data = [", "data = ['@" + name + "//:lib',");
        }
        build.sandbox.write("workspace/tensorflow/tools/pip_package/setup.py",
                            "from setuptools import setup\nsetup(install_requires=['numpy', 'absent-one >= "
                            "2', ['absent-two']])\n"); // 2.14 nests a list like this
        VERIFY_STATUS(build.build(), 1);
        QCOMPARE(build.state().failure.step, StepKind::Download);
        QStringList missing = build.state().failure.reason.text().split('\n').mid(1);
        missing.sort();
        QCOMPARE(missing, (QStringList{"absent-one>=2", "absent-two", server->url("/one.tar.gz"),
                                       server->url("/two.tar.gz")}));
        QCOMPARE(build.timesCompiled("bulk"), 0);

        server->files = {{"/one.tar.gz", archive}, {"/two.tar.gz", archive}};
        build.edit("tensorflow/tools/pip_package/setup.py", ", 'absent-one >= 2', ['absent-two']", "");
        VERIFY_STATUS(runWheelwright({"build", build.folders.build, "--trial"}), 0);
        server.reset();
        VERIFY_STATUS(build.resume(), 0);
    }
};

QTEST_GUILESS_MAIN(TrialTest)
#include "trial_test.moc"
