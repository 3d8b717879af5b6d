#pragma once

#include <QByteArrayView>

namespace wheelwright {

// The one classifier of log lines. A line's role says how the log window shows it.
enum class LineRole : quint8 {
    Plain,
    Progress,
    Warning,
    Error,
    Loading, // progress that also tells that Bazel has started
    BazelStarts,
    BazelAnalysed,
    BazelSucceeded,
    BazelFailed,
};

// A line's kind says what it means for the course of the build. See BuildCourse.
enum class LineKind : quint8 {
    Other,
    Start,        // a Bazel command begins, or begins to compile
    Progress,     // Bazel has moved on to other actions
    BuildDone,    // Bazel succeeded
    StepDone,     // configure, packaging or pip succeeded
    Interruption, // the user stopped the build
    BuildFailed,  // Bazel or configure gave up
    Crash,        // Bazel's server is gone
    Aside,        // a note, quoted source or a known harmless message, which is never evidence
    Warning,
    Suspect,       // it reads like a fault, but builds that succeed print such lines too
    ToolReport,    // Bazel says that a tool failed; the tool's own message follows
    Report,        // an error message of Bazel or pip
    CompilerError, // no build gets past one
    ToolError,     // an error message of any other tool
};

struct LineReading {
    LineRole role = LineRole::Plain;
    LineKind kind = LineKind::Other;
    qsizetype messageAt = 0; // in an error or a warning: what its repeats have in common runs from here
};

// Whether the line tells that the build has failed.
bool isFailure(LineKind kind);

// For a line that has been through cleanBytes().
LineReading classifyLine(QByteArrayView line);

} // namespace wheelwright
