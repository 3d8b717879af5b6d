#include "diagnosis/line_kind.h"

#include "diagnosis/pattern_filter.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

struct Marker {
    LineKind kind;
    QRegularExpression pattern;
};

// The first that matches decides.
QList<Marker> markers() {
    const QList<std::pair<LineKind, QStringList>> table{
        {LineKind::Start,
         {"^Starting local Bazel server", "^INFO: Options provided by", "^INFO: Invocation ID",
          R"(^INFO: Analy[sz]ed (\d+ )?target)", R"(^INFO: Found \d+ (test )?target)"}},
        {LineKind::Progress, {"^INFO: From "}},
        {LineKind::BuildDone, {"^INFO: Build completed successfully"}},
        {LineKind::StepDone,
         {R"(^Target \S+ up-to-date)", "^Configuration finished", "Output wheel file is in",
          "^Successfully installed ", R"(^\[100%\] Built target)"}},
        {LineKind::Interruption,
         {"Bazel caught (interrupt|terminate) signal", "^ERROR: (build|command) interrupted",
          "^KeyboardInterrupt", "^ERROR: Operation cancelled by user", "build stopped: interrupted by user",
          R"(^g?make\S* \*\*\* .*Interrupt$)"}},
        {LineKind::BuildFailed, {"Build did NOT complete", R"(^Target \S+ failed to build)"}},
        {LineKind::Crash, {"^Server terminated abruptly", "^FATAL: bazel (crashed|ran out)"}},
        {LineKind::Aside,
         {": note: ", R"(^raise \w)", R"(^File ".*", line \d)", "^INFO: (?!Elapsed)", "^DEBUG: ", "^Note: ",
          "^ERROR: pip's dependency resolver", "^ERROR: .*but you'll have .* which is incompatible",
          "^ERROR: ld.so: object .* ignored", "one has already been registered"}},
        {LineKind::Warning,
         {"^WARNING", "^warning", R"(^\S+ warning ?(#\S+)?: )", R"(^\S+ \w*Warning: )", "^[WI] tensorflow/",
          "^[WI] external/", "^[WI]0000 "}},
        {LineKind::ToolReport,
         {R"(^ERROR: .*failed:? \((Exit|Killed|Segmentation|Aborted|Illegal))",
          R"(^ERROR: .*(error executing |parsing \.d file|during the fetch|was not created))"}},
        {LineKind::Report, {"^ERROR: ", "^FATAL: "}},
        {LineKind::Complaint,
         {R"((^|: |\d:)(fatal |internal compiler )?error ?(#?\w+)?: )", R"((^|: )[\w.]*Error(: |$))",
          R"(^[\w.]+Exception: )", "^Error in ", "^fatal: ", R"(^\w+ fatal +: )", "undefined reference to",
          R"(^g?make\S* \*\*\* )", "^CMake Error", "^ninja: build stopped", R"(\(core dumped\))",
          "^Segmentation fault", "^F tensorflow/", "^F external/", "^F0000 ", "Configuration Error"}},
    };
    QList<Marker> all;
    for (const auto& [kind, patterns] : table) {
        for (const QString& pattern : patterns)
            all << Marker{kind, QRegularExpression(pattern)};
    }
    return all;
}

class Classifier {
public:
    Classifier() {
        for (int number = 0; number < m_markers.size(); ++number)
            m_filter.add(m_markers[number].pattern.pattern(), number);
    }

    LineKind kindOf(const QString& line) const {
        for (const int number : m_filter.candidates(line)) {
            if (line.contains(m_markers[number].pattern))
                return m_markers[number].kind;
        }
        return LineKind::Other;
    }

private:
    QList<Marker> m_markers = markers();
    PatternFilter m_filter;
};

// Bazel's "[1,022 / 1,201]" is most of a long log, so it is told without a regular expression.
bool isProgress(QStringView line) {
    if (!line.startsWith('['))
        return false;
    const QStringView count = line.left(line.left(32).indexOf(']') + 1);
    return count.contains(u" / ") && count[1].isDigit();
}

} // namespace

QString plainLine(QString line) {
    static const QRegularExpression prefix(
        R"(^(?:\s*+(?:[\[(]?(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d(?:[.,]\d+)?)"
        R"((?:Z| UTC| ?[+-]\d\d:?\d\d)?[\])]?:?(?=\s|$))" // time stamps
        R"(|#\d+ \d+\.\d+|Step #\d+(?: - "[^"]*")?:|\[ *\d+\.\d+s?\]|##\[\w+\]|>(?= )))+)");
    if (line.startsWith(QChar::ByteOrderMark))
        line.remove(0, 1);
    line = std::move(line).trimmed();
    if (line.isEmpty() || isProgress(line))
        return line;
    if (!line.front().isLower())
        line = line.sliced(prefix.match(line).capturedLength()).trimmed();
    return line.replace(u'‘', u'\'').replace(u'’', u'\'').replace(u'`', u'\'').replace(QChar::Nbsp, u' ');
}

LineKind kindOf(const QString& plain) {
    static const Classifier classifier;
    static const QRegularExpression quotedSource(R"(^\d* *\|( |$))");
    if (plain.isEmpty())
        return LineKind::Aside;
    if (isProgress(plain))
        return LineKind::Progress;
    if ((plain.front().isDigit() || plain.front() == '|') && plain.contains(quotedSource))
        return LineKind::Aside;
    return classifier.kindOf(plain);
}

} // namespace wheelwright
