#include "support/small_workspace.h"

#include "base/error.h"
#include "base/files.h"
#include "machine/probes.h"

#include <QDirIterator>

#include <sys/stat.h>

namespace wheelwright {
namespace {

constexpr auto bazel = "/usr/bin/bazel";

QByteArray bazelVersion() {
    static const auto installed = inspectBazel(LocalHost(), bazel);
    if (!installed)
        throw Error("The tests need Bazel. Run scripts/setup --tests.");
    return installed->version.toUtf8();
}

void append(const QString& path, const QString& line) {
    writeFile(path, (contentOf(path) + line + '\n').toUtf8());
}

} // namespace

QString makeSmallWorkspace(const Sandbox& sandbox, Variant variant) {
    const QDir original(TESTS_FOLDER "/workspace");
    for (QDirIterator files(original.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString copy = sandbox.write("workspace/" + original.relativeFilePath(file.filePath()),
                                           readFile(file.filePath(), mebibyte));
        if (file.isExecutable())
            makeExecutable(copy);
    }
    sandbox.write("workspace/.bazelversion", bazelVersion() + '\n');

    // Unlike the real 2.14, it builds with any distribution's Python, NumPy and GCC, unpatched.
    sandbox.write("home/data/tf-wheelwright/recipes/small-workspace.toml", R"(format = 1
release = [{ id = "2.14", like = "2.14", python = "3.9..3.99" }]
requirement = [{ id = "numpy-2.14", name = "numpy", stage = "both" }]
check = [{ id = "numpy-version", when = { package = false }, severity = "note", message = "-", remedy = "-" }]
patch = [{ id = "cache-cstdint-2.11", when = { package = false }, file = "small-workspace.toml", reason = "-" }]
# Served as the release, it cannot have the real archive's checksum.
download = [{ id = "source", tool = "source", url = "https://github.com/tensorflow/tensorflow/archive/refs/tags/v{tensorflow}.tar.gz" }]
)");

    const QDir folder(sandbox.path("workspace"));
    if (variant == Variant::CompileError) {
        append(folder.filePath(smallKernel), "int broken = no_such_name;");
    } else if (variant == Variant::SlowCompile) {
        const QString pipe = sandbox.path("never-written.h");
        mkfifo(QFile::encodeName(pipe).constData(), 0644);
        append(folder.filePath(smallKernel), "#include \"" + pipe + '"');
    } else if (variant == Variant::UnknownPrompt) {
        append(folder.filePath("configure"),
               QString("echo\nread -r -p '%1 ' colour\necho \"${colour:-blue}\" >%2")
                   .arg(smallQuestion, smallAnswerFile));
    }
    return folder.path();
}

Plan smallPlan(const QString& source) {
    return {.tensorflow = "2.14.1",
            .source = {SourceKind::Folder, source},
            .tools = {bazel, "/usr/bin/python3", "/usr/bin/gcc"},
            .pythonEnvironment = "shared",
            // These findings are about the real TensorFlow, which is far larger.
            .overriddenFindings = {"disk-space", "memory"}};
}

} // namespace wheelwright
