#include "diagnosis/line_kind.h"

#include "log/foreign_wording.h"

namespace wheelwright {
namespace {

constexpr int foreignMark = -1; // in place of a marker's number

// The first that matches decides. Those that a log is full of are plain text, which is quicker.
QList<std::pair<LineKind, QStringList>> markerTable() {
    return {
        {LineKind::Start,
         {"^Starting local Bazel server", "^INFO: Options provided by", "^INFO: Invocation ID",
          R"(^INFO: Analy[sz]ed (\d+ )?target)", R"(^INFO: Found \d+ (test )?target)"}},
        // Configure asks for compute capabilities only once it has accepted every CUDA path.
        {LineKind::Start, {"^Please specify a list of comma-separated "}},
        {LineKind::Progress, {"^INFO: From "}},
        {LineKind::Progress,
         {R"(^build\$ )", "^# In '?/"}}, // a command of our own, whose flags are no symptom
        {LineKind::BuildDone, {"^INFO: Build completed successfully"}},
        {LineKind::StepDone,
         {R"(^Target \S+ up-to-date)", "^Configuration finished", "Output wheel file is in",
          "^Successfully installed ", R"(^\[100%\] Built target)"}},
        {LineKind::Interruption,
         {"Bazel caught (interrupt|terminate) signal", "^ERROR: (build|command) interrupted",
          "^KeyboardInterrupt", "^ERROR: Operation cancelled by user", "build stopped: interrupted by user",
          R"(^g?make\S* \*\*\* .*Interrupt$)"}},
        // Old releases refuse a Bazel, or fail to fetch, and still say that configure has finished.
        {LineKind::BuildFailed,
         {"Build did NOT complete", R"(^Target \S+ failed to build)", "^Please upgrade your bazel",
          "^ERROR: Evaluation of query ", "^ERROR: Loading failed", "^ERROR: package contains errors",
          "^ERROR: .*BuildFileContainsErrorsException", "^ERROR: Analysis of target .* build aborted"}},
        {LineKind::Crash, {"^Server terminated abruptly", "^FATAL: bazel (crashed|ran out)"}},
        {LineKind::Aside,
         {": note: ", R"(^raise \w)", R"(^File ".*", line \d)", "^INFO: (?!Elapsed)", "^DEBUG: ", "^Note: ",
          "^ERROR: pip's dependency resolver", "^ERROR: .*but you'll have .* which is incompatible",
          "^ERROR: ld.so: object .* ignored", "one has already been registered", "^In file included from "}},
        // The linker only warns of the library whose absence then fails the link.
        {LineKind::Other, {", needed by .* not found"}},
        {LineKind::Warning,
         {"^WARNING", "^warning", "^W tensorflow/", "^I tensorflow/", "^W external/", "^I external/",
          "^W0000 ", "^I0000 "}},
        {LineKind::ToolReport,
         {R"(^ERROR: .*failed:? \((Exit|Killed|Segmentation|Aborted|Illegal))",
          R"(^ERROR: .*(error executing |parsing \.d file|during the fetch|was not created))"}},
        {LineKind::Report, {"^ERROR: ", "^FATAL: "}},
        {LineKind::Warning, {": warning: ", R"(^\S+ warning #\S+: )", R"(^\S+ \w*Warning: )"}},
        {LineKind::Rejection, {R"(^\S+(:\d+|\(\d+\)): (fatal )?error: )"}},
        {LineKind::Complaint,
         {R"((^|: |\d:)(fatal |internal compiler )?error: )",
          R"(: (fatal )?error #?\w+: )",
          R"((^|: )[\w.]*Error: )",
          R"(^[\w.]*Error$)",
          R"(^[\w.]+Exception: )",
          "^Error in ",
          "Error response from daemon",
          "^fatal: ",
          R"(^\w+ fatal +: )",
          R"(^\w+ error +: )",
          "undefined reference to",
          R"(^g?make\S* \*\*\* )",
          "^CMake Error",
          "^ninja: build stopped",
          R"(\(core dumped\))",
          "^Segmentation fault",
          "^F tensorflow/",
          "^F external/",
          "^F0000 ",
          "Configuration Error"}},
    };
}

std::string_view afterNumber(std::string_view text) {
    while (!text.empty() && ((text[0] >= '0' && text[0] <= '9') || text[0] == ',' || text[0] == '.'))
        text.remove_prefix(1);
    return text;
}

// Bazel's "[1,022 / 1,201]" is most of a long log, so it is told without a regular expression.
bool isProgress(std::string_view line) {
    return line.starts_with('[') && afterNumber(line.substr(1)).starts_with(" / ");
}

// As in "12 | return x;", under a compiler's message.
bool isQuotedSource(std::string_view line) {
    return afterNumber(line).starts_with(" |");
}

} // namespace

LineClassifier::LineClassifier() {
    for (const auto& [kind, patterns] : markerTable()) {
        for (const QString& pattern : patterns) {
            const bool anchored = pattern.startsWith('^');
            const QString text = pattern.sliced(anchored ? 1 : 0);
            m_filter.add(pattern, int(m_markers.size()));
            m_markers.push_back({kind, QRegularExpression(pattern),
                                 requiredLiteral(pattern) == text ? text.toStdString() : "", anchored});
        }
    }
    for (const std::string_view mark : foreignMarks())
        m_filter.addLiteral(std::string(mark), foreignMark);
}

LineKind LineClassifier::kindOf(PlainLine& line) {
    if (isProgress(line.bytes()))
        return LineKind::Progress;
    if (isQuotedSource(line.bytes()))
        return LineKind::Aside;
    const std::vector<int>* candidates = &m_filter.candidates(line.bytes());
    if (!candidates->empty() && candidates->front() == foreignMark) {
        line.reword(inEnglish(line.text()));
        candidates = &m_filter.candidates(line.bytes());
    }
    for (const int number : *candidates) {
        if (number == foreignMark)
            continue;
        const Marker& marker = m_markers[number];
        if (marker.text.empty() ? line.text().contains(marker.pattern)
                                : !marker.anchored || line.bytes().starts_with(marker.text))
            return marker.kind;
    }
    return LineKind::Other;
}

} // namespace wheelwright
