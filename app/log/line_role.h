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

// A line's kind says what it means for the outcome of the build. See OutcomeTracker.
enum class LineKind : quint8 {
    Other,
    Start,        // a Bazel command begins, or begins to compile
    Progress,     // Bazel has moved on to other actions
    BuildDone,    // Bazel succeeded
    StepDone,     // configure, packaging or pip succeeded
    Interruption, // the user stopped the build
    BuildFailed,  // Bazel or configure gave up
    Crash,        // Bazel's server is gone
    Ignorable,    // a note, quoted source or a known harmless message, which is never evidence
    Warning,
    PossibleError, // it looks like an error, but successful builds print such lines too
    ToolReport,    // Bazel says that a tool failed; the tool's own message follows
    Report,        // an error message of Bazel or pip
    CompilerError, // always fatal to the build
    ToolError,     // an error message of any other tool
};

struct LineClass {
    LineRole role = LineRole::Plain;
    LineKind kind = LineKind::Other;
    qsizetype messageAt = 0; // where the message starts, after its location; used to group repeats
};

// Whether the line tells that the build has failed.
bool isFailure(LineKind kind);

// For a line that has been through cleanBytes().
LineClass classifyLine(QByteArrayView line);

} // namespace wheelwright
