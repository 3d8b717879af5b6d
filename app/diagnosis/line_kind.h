#pragma once

#include <QString>

namespace wheelwright {

// What a line says about the course of a build, whatever the cause.
enum class LineKind {
    Other,
    Start,        // a Bazel command begins, or begins to compile
    Progress,     // Bazel has moved on
    BuildDone,    // Bazel succeeded
    StepDone,     // configure, packaging or pip succeeded
    Interruption, // the user stopped it
    BuildFailed,  // Bazel's last word on a failure
    Crash,        // Bazel's server is gone
    Aside,        // a note, quoted source or known noise: never evidence
    Warning,
    ToolReport, // Bazel says that a tool failed; the tool's own words follow
    Report,     // an error in Bazel's or pip's own words
    Complaint,  // an error in a tool's words
};

// Without what CI systems, containers and editors put in front, and with one kind of single quote.
QString plainLine(QString line);

LineKind kindOf(const QString& plain);

} // namespace wheelwright
