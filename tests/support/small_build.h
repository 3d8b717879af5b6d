#pragma once

#include "record/build_monitor.h"
#include "support/run_command.h"
#include "support/small_workspace.h"

namespace wheelwright {

// Keeps this process and its children from the user's display, keychain, proxy and package index.
void cutOffFromDesktopAndNetwork(const Sandbox& sandbox);

// The small workspace, its plan and its build folder, built through the real program.
class SmallBuild {
public:
    explicit SmallBuild(Variant variant = Variant::Sound);
    SmallBuild(const SmallBuild&) = delete;
    SmallBuild& operator=(const SmallBuild&) = delete;
    ~SmallBuild(); // ends what a failed test has left running

    // These two save most of a build's time, for tests that are about something else.
    void useReadyEnvironment();
    // A script that compiles the workspace as Bazel would, after running `first`. It gives no action graph.
    void useStandInBazel(const QByteArray& first = {});

    // `file` is absolute, or relative to the workspace. With no `from`, `to` is added as a line.
    void edit(const QString& file, const QString& from, const QString& to) const;

    QString savePlan() const;
    QStringList buildArguments() const;

    CommandResult build() const { return runWheelwright(buildArguments()); }

    CommandResult resume() const { return runWheelwright({"build", folders.build}); }

    // Starts the runner in the way that the window does.
    void launch(BuildMonitor& monitor) const;

    BuildState state() const;
    QStringList stepsOfLastAttempt() const; // those that it started
    QByteArray tarball() const;             // of the workspace, in a top folder

    // The names, by id, of the processes that work in the sandbox or were given a path in it.
    QMap<qint64, QString> processes() const;
    qint64 compiler() const; // the one at work on smallKernel, or zero
    // Waits for a compiler whose id is not `gone`. Returns zero if the build ends first.
    qint64 waitForCompiler(qint64 gone = 0) const;

    Sandbox sandbox;
    QString source;
    Plan plan;
    Folders folders;
};

} // namespace wheelwright
