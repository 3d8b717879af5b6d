#pragma once

#include "support/small_build.h"

namespace wheelwright {

// The small build with a compiler and a system header of its own, which both leave a mark in the library and
// in a tool that the build runs. WHEELWRIGHT_TEST_BAZEL names another Bazel than the system's.
struct TracedBuild : SmallBuild {
    static constexpr int fileCount = 4;

    TracedBuild() {
        useReadyEnvironment();
        if (qEnvironmentVariableIsSet("WHEELWRIGHT_TEST_BAZEL")) {
            plan.tools.bazel = qEnvironmentVariable("WHEELWRIGHT_TEST_BAZEL");
            plan.overriddenFindings << "bazel-version";
            edit("configure.py", "check=True", "check=False"); // an old Bazel has no --version
        }
        plan.build.memoryMb = 2048;
        plan.tools.compiler = sandbox.path("bin/gcc");
        sandbox.write("compiled", "");
        setCompiler(1);
        setHeader(1);
        edit(".bazelrc", {}, "build --spawn_strategy=standalone"); // as TensorFlow has it
        sandbox.write("workspace/tensorflow/tool.cc", R"(#include <site.h>
#include <stdio.h>
int main() { printf("#define TOOL %d\n", 10 * COMPILER + HEADER); })");
        sandbox.write("workspace/tensorflow/mark.cc", R"(#include <site.h>
#include "tensorflow/tool.h"
extern "C" int mark() { return 100 * TOOL + 10 * COMPILER + HEADER; })");
        sandbox.write("workspace/tensorflow/other.cc", "int other() { return 0; }\n");
        edit("tensorflow/BUILD", "matmul.cc\"", "matmul.cc\", 'mark.cc', 'other.cc', 'tool.h'");
        edit("tensorflow/BUILD", {},
             "cc_binary(name='tool', srcs=['tool.cc'])\n"
             "genrule(name='header', outs=['tool.h'], tools=[':tool'], cmd='$(location :tool) >$@')");
    }

    // It records each compilation, and holds back those beyond the number that allow() has given.
    void setCompiler(int digit) const {
        const QString script = R"sh(home=%1
file=$(echo "$*" | sed -n 's|.* -c tensorflow/\([^ ]*\).*|\1|p')
if [ -n "$file" ]; then
    place=here
    [ -z "${BAZEL_REMOTE_PLATFORM+set}" ] || place=worker
    echo "$place $file" >>"$home/compiled"
    turn=$(wc -l <"$home/compiled")
    while [ -f "$home/allowed" ] && [ "$(cat "$home/allowed")" -lt "$turn" ]; do sleep 0.2; done
fi
exec /usr/bin/gcc -isystem "$home/include" -DCOMPILER=%2 "$@")sh";
        sandbox.writeProgram("bin/gcc", script.arg(sandbox.path()).arg(digit).toUtf8());
    }

    void setHeader(int digit) const {
        sandbox.write("include/site.h", "#define HEADER " + QByteArray::number(digit) + '\n');
    }

    void allow(int count) const { sandbox.write("allowed", QByteArray::number(count)); }

    // Each is "here FILE" or "worker FILE".
    QStringList compiled() const {
        return contentOf(sandbox.path("compiled")).split('\n', Qt::SkipEmptyParts);
    }

    // The digits of the compiler and the header, first for the tool and then for the library.
    QString installedMark() const {
        return runCommand({plan.installInto + "/bin/python", "-c",
                           "import tensorflow as t; print(t._kernels.mark())"})
            .all()
            .trimmed();
    }
};

} // namespace wheelwright
