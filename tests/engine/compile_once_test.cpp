// The patches that let TensorFlow's generators share the wheel's objects, with real Bazel.
// WHEELWRIGHT_TEST_BAZEL names another Bazel than the distribution's.
#include "base/files.h"
#include "support/planned.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

namespace {

// Each rule runs a program that loads the wheel's shared library, and has the lines that the patches change.
constexpr auto runProgram = R"(
def _run(ctx, program, libraries):
    out = ctx.actions.declare_file(ctx.label.name + ".txt")
    ctx.actions.run(outputs = [out], inputs = libraries, executable = program, arguments = [out.path])
    return [DefaultInfo(files = depset([out]))]
)";

constexpr auto opRules = R"(
def tf_binary_additional_srcs():
    return ["//tensorflow:libtensorflow_framework.so.2"]

def cc_wrapper(name, tool, srcs = []):
    native.genrule(
        srcs = srcs,
        tools = [":" + tool] + tf_binary_additional_srcs(),
        name = name, outs = [name + ".txt"], cmd = "$(location :%s) $@" % tool,
    )

def _offsets(ctx):
    return _run(ctx, ctx.executable._offset_counter, ctx.files.tf_binary_additional_srcs)

offsets = rule(
    _offsets,
    attrs = {
        "tf_binary_additional_srcs": attr.label_list(
            cfg = "exec",
            mandatory = True,
            allow_files = True,
        ),
        "_offset_counter": attr.label(
            cfg = "exec",
            executable = True,
            default = "//tensorflow:generator",
        ),
    },
)

def py_wrapper(name, tool_name, api_def_srcs = [], extra_srcs = []):
    native.genrule(
        srcs = api_def_srcs + extra_srcs,
        tools = [tool_name] + tf_binary_additional_srcs(),
        name = name, outs = [name + ".txt"], cmd = "$(location %s) $@" % tool_name,
    )
)";

constexpr auto kernelRule = R"(
def _kernel(ctx):
    return _run(ctx, ctx.executable._tool, [ctx.file._tfso])

kernel = rule(
    _kernel,
    attrs = {
        "_tfso": attr.label(
            default = Label("//tensorflow:libtensorflow_framework.so.2"),
            cfg = "exec",
            allow_single_file = True,
        ),
        "_tool": attr.label(
            executable = True,
            default = "//tensorflow:generator",
            cfg = "exec",
        ),
        "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
    },
)
)";

constexpr auto generatingTargets = R"(
load(":tensorflow.bzl", "cc_wrapper", "offsets", "py_wrapper", "tf_binary_additional_srcs")
load(":core/kernels/mlir_generated/build_defs.bzl", "kernel")
package(default_visibility = ["//visibility:public"])
cc_library(name = "ops", srcs = ["ops.cc"], alwayslink = True)
cc_binary(name = "libtensorflow_framework.so.2", srcs = ["framework.cc"], linkshared = True)
cc_binary(name = "generator", srcs = ["generator.cc"] + tf_binary_additional_srcs(), deps = [":ops"])
cc_binary(name = "libwheel.so", deps = [":ops"], linkshared = True)
cc_wrapper("cc", "generator")
py_wrapper("py", "generator")
offsets(name = "offsets", tf_binary_additional_srcs = tf_binary_additional_srcs())
kernel(name = "kernel")
filegroup(name = "generated", srcs = ["cc", "py", "offsets", "kernel", "libwheel.so"] + tf_binary_additional_srcs())
)";

struct GeneratingBuild : SmallBuild {
    GeneratingBuild() {
        useReadyEnvironment();
        plan.tools.bazel = qEnvironmentVariable("WHEELWRIGHT_TEST_BAZEL", plan.tools.bazel);
        plan.overriddenFindings << "bazel-version";
        plan.build.flags << "--distinct_host_configuration=true"; // as Bazel 6 always does
        plan.build.memoryMb = 2048;
        plan.build.diskCache = false;
        sandbox.write("workspace/tensorflow/tensorflow.bzl", QByteArray(runProgram) + opRules);
        sandbox.write("workspace/tensorflow/core/kernels/mlir_generated/build_defs.bzl",
                      QByteArray(runProgram) + kernelRule);
        sandbox.write("workspace/tensorflow/ops.cc", "#warning compiled-ops\n");
        sandbox.write("workspace/tensorflow/framework.cc",
                      "#warning compiled-framework\nconst char* text() { return \"from the library\"; }\n");
        sandbox.write("workspace/tensorflow/generator.cc",
                      "#include <stdio.h>\nconst char* text();\n"
                      "int main(int, char** argv) { return fputs(text(), fopen(argv[1], \"w\")) < 0; }\n");
        edit("tensorflow/BUILD", "exports_files(", generatingTargets + QString("exports_files("));
        edit("tensorflow/tools/pip_package/BUILD", "data = [", "data = ['//tensorflow:generated',");

        // The same patches, but for a build without CUDA.
        QString recipe = "format = 1\n";
        for (const QString id : {"share-kernel-generator", "share-kernel-generator-library"}) {
            sandbox.write("home/data/tf-wheelwright/patches/" + id + ".patch",
                          readFile(":/patches/" + id + ".patch", mebibyte));
            recipe +=
                QString("[[patch]]\nid = '%1'\nfile = '%1.patch'\nreason = '-'\noptional = true\n").arg(id);
        }
        sandbox.write("home/data/tf-wheelwright/patches/kernels.toml", recipe.toUtf8());
    }

    CommandResult buildFromArchive() {
        plan.source = {SourceKind::Archive, sandbox.write("source.tgz", tarball())};
        return build();
    }

    qsizetype timesCompiled(const QString& name) const {
        return contentOf(folders.log()).count("warning: #warning compiled-" + name);
    }
};

QStringList patchesOf(const Plan& plan, const Machine& machine) {
    const Planned planned(plan, machine);
    QStringList ids;
    for (const Patch* patch : planned.setup.patches())
        ids << patch->id;
    return ids;
}

QStringList sharingPatches(const Plan& plan, const Machine& machine = soundMachine()) {
    return patchesOf(plan, machine).filter("share-");
}

} // namespace

class CompileOnceTest : public QObject {
    Q_OBJECT

private slots:

    void theGeneratorsRunWithTheWheelsObjects() {
        GeneratingBuild build;
        VERIFY_STATUS(build.buildFromArchive(), 0);
        QCOMPARE(build.timesCompiled("framework"), 1);
        QCOMPARE(build.timesCompiled("ops"), 1);
        for (const QString name : {"cc", "py", "offsets", "kernel"})
            QCOMPARE(contentOf(build.folders.source() + "/bazel-bin/tensorflow/" + name + ".txt"),
                     "from the library");
        VERIFY_CONTAINS(contentOf(build.folders.report()), "share-op-generators");
    }

    void aSourceThatAPatchDoesNotFitIsBuiltWithoutIt() {
        GeneratingBuild build;
        build.edit("tensorflow/tensorflow.bzl", "mandatory = True", "mandatory = False");
        VERIFY_STATUS(build.buildFromArchive(), 0);
        VERIFY_CONTAINS(contentOf(build.folders.log()), "share-op-generators does not fit this source");
        QCOMPARE(contentOf(build.folders.source() + "/tensorflow/tensorflow.bzl"),
                 contentOf(build.source + "/tensorflow/tensorflow.bzl"));
        QVERIFY(build.timesCompiled("framework") > 1);
        VERIFY_LACKS(contentOf(build.folders.report()), "share-op-generators");
    }

    void thePatchesFollowTheReleaseAndTheGpu() {
        const QStringList ops{"share-op-generators"};
        QCOMPARE(sharingPatches(planFor("2.12")), QStringList());
        QCOMPARE(sharingPatches(planFor("2.13")), ops);
        QCOMPARE(sharingPatches(planFor("2.21")), ops);
        Machine machine = soundMachine();
        addCuda(machine, "12.2", "8.9.7");
        const QString cuda = "[configure]\nTF_NEED_CUDA = true";
        QCOMPARE(sharingPatches(planFor("2.15", cuda), machine),
                 (ops + QStringList{"share-kernel-generator", "share-kernel-generator-library"}));
        QCOMPARE(sharingPatches(planFor("2.21", cuda), machine), ops + QStringList{"share-kernel-generator"});
    }

    void generatedKernelsAreLinkedUnderANewerBazel() {
        Machine machine = soundMachine();
        addCuda(machine, "11.8", "8.7.0");
        Plan plan = planFor("2.14", "[configure]\nTF_NEED_CUDA = true");
        QVERIFY(!patchesOf(plan, machine).contains("link-generated-kernels"));
        machine.bazels << Bazel{"6.5.0", "/usr/bin/bazel", "/usr/bin/bazel"};
        plan.tools.bazel = "/usr/bin/bazel";
        QVERIFY(patchesOf(plan, machine).contains("link-generated-kernels"));
    }

    void theToolsStayApart_data() {
        QTest::addColumn<QString>("tables");
        QTest::newRow("newer CPU") << "[configure]\nCC_OPT_FLAGS = '-mavx512fp16'";
        QTest::newRow("newer CPU by a flag") << "[build]\nflags = ['--copt=-mavx512fp16']";
        QTest::newRow("other platform") << "[build]\nflags = ['--config=elinux_aarch64']";
        QTest::newRow("sanitizer") << "[build]\nflags = ['--copt=-fsanitize=address']";
        QTest::newRow("debugging") << "[options]\ndbg = true";
        QTest::newRow("remote execution") << "[remote]\nexecutor = 'grpc://127.0.0.1:8980'";
        QTest::newRow("own folder") << "[source]\nfolder = '/home/ada/tensorflow'";
    }

    void theToolsStayApart() {
        QFETCH(QString, tables);
        Machine machine = soundMachine();
        addCuda(machine, "12.3", "8.9.7");
        Plan plan = planFor("2.17", tables);
        plan.configure["TF_NEED_CUDA"] = "1";
        QCOMPARE(sharingPatches(plan, machine), QStringList());
    }
};

QTEST_GUILESS_MAIN(CompileOnceTest)
#include "compile_once_test.moc"
