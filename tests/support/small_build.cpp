#include "support/small_build.h"

#include "base/error.h"
#include "base/files.h"
#include "machine/detection.h"
#include "machine/process_tree.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "support/planned.h"
#include "survey/preflight.h"

#include <QJsonDocument>

#include <csignal>

namespace wheelwright {
namespace {

void runOrThrow(const QStringList& command) {
    if (const CommandResult result = runCommand(command); result.status != 0)
        throw Error(command.join(' ') + ": " + result.all());
}

// Installing pip takes seconds, so it is done once and copied.
QString environmentToCopy() {
    static const QTemporaryDir folder;
    if (QDir(folder.path()).isEmpty())
        runOrThrow({"/usr/bin/python3", "-m", "venv", "--system-site-packages", folder.path()});
    return folder.path();
}

} // namespace

void cutOffFromDesktopAndNetwork(const Sandbox& sandbox) {
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION",
          "GNOME_KEYRING_CONTROL", "http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY",
          "ALL_PROXY", "TF_WHEELWRIGHT_PROXY_PASSWORD", "TF_WHEELWRIGHT_MIRROR_PASSWORD"})
        qunsetenv(name);
    makeFolder(sandbox.path("run"));
    QFile::setPermissions(sandbox.path("run"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(sandbox.path("run")));
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(sandbox.path("run/no-bus")));
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", qgetenv("DBUS_SESSION_BUS_ADDRESS"));
    qputenv("PIP_NO_INDEX", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
}

SmallBuild::SmallBuild(Variant variant)
    : source(makeSmallWorkspace(sandbox, variant)), plan(smallPlan(source)), folders{sandbox.path("build")} {
    cutOffFromDesktopAndNetwork(sandbox);
}

SmallBuild::~SmallBuild() {
    for (const qint64 pid : processes().keys())
        kill(static_cast<pid_t>(pid), SIGKILL);
}

void SmallBuild::useReadyEnvironment() {
    plan.installInto = sandbox.path("environment");
    runOrThrow({"cp", "-a", environmentToCopy(), plan.installInto});
    plan.tools.python = plan.installInto + "/bin/python";
    plan.pythonEnvironment = "existing";
}

void SmallBuild::useStandInBazel(const QByteArray& first) {
    plan.tools.bazel = sandbox.writeProgram("stand-in/bazel", R"(set -e
[ "$1" != --version ] || exec echo bazel 6.1.0
case " $* " in *" --nobuild "* | *" aquery "*) exit 0 ;; esac
)" + first + R"(
mkdir -p "$0-out"
ln -sfn "$0-out" bazel-bin
script=bazel-bin/tensorflow/tools/pip_package/build_pip_package
files=$script.runfiles/small_workspace/tensorflow
mkdir -p $files
cp tensorflow/tools/pip_package/build_pip_package.sh $script
cp tensorflow/__init__.py $files
"$CC" -shared -fPIC -o $files/libkernels.so tensorflow/core/kernels/matmul.cc)");
}

void SmallBuild::edit(const QString& file, const QString& from, const QString& to) const {
    const QString path = QDir(source).filePath(file);
    QString text = contentOf(path);
    if (!from.isEmpty() && !text.contains(from))
        throw Error(path + " lacks " + from);
    writeFile(path, (from.isEmpty() ? text + to + '\n' : text.replace(from, to)).toUtf8());
}

QString SmallBuild::savePlan() const {
    return sandbox.write("plan.toml", planToToml(plan, builtInCatalog()).toUtf8());
}

QStringList SmallBuild::buildArguments() const {
    return {"build", savePlan(), "--folder", folders.build};
}

void SmallBuild::launch(BuildMonitor& monitor) const {
    const LocalHost host;
    prepareBuildFolder(
        preflight(plan, detectMachine(host), Catalog::load(dataFolder()), folders, host).setup);
    monitor.launch(WHEELWRIGHT_PROGRAM, {});
}

BuildState SmallBuild::state() const {
    JournalReader reader{folders.journal()};
    reader.catchUp();
    return reader.state;
}

QStringList SmallBuild::stepsOfLastAttempt() const {
    QStringList started;
    for (const QString& line : contentOf(folders.journal()).split('\n')) {
        const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object();
        if (event["event"] == "started")
            started.clear();
        else if (event["event"] == "step-started")
            started << event["id"].toString();
    }
    return started;
}

QByteArray SmallBuild::tarball() const {
    const QString archive = sandbox.path("packed.tar.gz");
    runOrThrow({"tar", "-czf", archive, "-C", sandbox.path(), QFileInfo(source).fileName()});
    return readFile(archive, mebibyte);
}

qint64 SmallBuild::compiler() const {
    // Bazel first runs the compiler on an empty file to learn its flags, and that run does not count.
    for (const qint64 pid : processes().keys("cc1plus")) {
        if (LocalHost().read(QString("/proc/%1/cmdline").arg(pid)).contains(smallKernel))
            return pid;
    }
    return 0;
}

qint64 SmallBuild::waitForCompiler(qint64 gone) const {
    qint64 pid = 0;
    eventually([&] {
        const qint64 found = compiler();
        pid = found == gone ? 0 : found;
        return pid != 0 || state().hasEnded();
    });
    return pid;
}

QMap<qint64, QString> SmallBuild::processes() const {
    const QString inside = sandbox.path() + '/';
    QMap<qint64, QString> found;
    const ProcessTable table;
    for (const ProcessInfo& process : table.all()) {
        if (QFile::symLinkTarget(QString("/proc/%1/cwd").arg(process.pid)).startsWith(inside) ||
            argumentsOf(process.pid).join(' ').contains(inside))
            found[process.pid] = process.name;
    }
    return found;
}

} // namespace wheelwright
