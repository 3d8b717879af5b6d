#pragma once

#include "diagnosis/pattern_filter.h"
#include "diagnosis/plain_line.h"

#include <QRegularExpression>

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
    Rejection,  // a compiler's error, which no build gets past
    Complaint,  // another error in a tool's words
};

class LineClassifier {
public:
    LineClassifier();

    // Also puts a line with a foreign message into English, which the same pass over it finds.
    LineKind kindOf(PlainLine& line);

private:
    struct Marker {
        LineKind kind;
        QRegularExpression pattern;
        std::string text; // where the pattern is only this, perhaps after ^
        bool anchored = false;
    };

    std::vector<Marker> m_markers;
    PatternFilter m_filter;
};

} // namespace wheelwright
