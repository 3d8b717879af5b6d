#include "log/first_error.h"

#include "base/error.h"
#include "log/foreign_wording.h"
#include "log/log_reader.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

class ErrorSearch {
public:
    void see(const QString& text, qint64 offset) {
        static const QRegularExpression complaint(
            R"((^|: )(fatal )?(error|Error|fatal)( ?\w{0,8})?: |^[\w.]*(Error|Exception)\b|undefined (reference|symbol))"
            R"(|No such file or directory|not found$|No space left|Illegal instruction|Segmentation fault|Hunk #\d+ FAILED)"
            R"(|^nvcc fatal|java\.lang\.\w+Error|not found \(required by|relocation truncated|^Could not find )");
        static const QRegularExpression report(
            R"(^(\([\d:]{8}\) )?(ERROR: |FATAL: |Server terminated abruptly))");
        static const QRegularExpression aside(
            R"(^(\([\d:]{8}\) )?(WARNING|INFO|DEBUG|warning)\b|: (warning|note): |^\s+\d* \||^Error in fail: *$)");
        static const QRegularExpression toolFailed(
            R"(failed:? \((Exit|Killed|Segmentation|Aborted|Illegal)|An error occurred during the fetch)"
            R"(|error while parsing \.d file)");
        if (m_settled || text.trimmed().isEmpty())
            return;
        m_last = {text, offset};
        if (text.contains(report)) {
            // Bazel goes on after some complaints, so only one that follows its report is the cause.
            if (!m_report) {
                m_report = m_last;
                m_complaint.reset();
                m_settled = !text.contains(toolFailed);
            }
        } else if (!m_complaint) {
            // Bazel's progress is most of a log, and always in English.
            if (const QString english = text.startsWith('[') ? text : inEnglish(text);
                english.contains(complaint) && !english.contains(aside))
                m_complaint = m_last;
        }
    }

    std::optional<LogLine> result() const { return m_complaint ? m_complaint : m_report ? m_report : m_last; }

private:
    std::optional<LogLine> m_report;
    std::optional<LogLine> m_complaint;
    std::optional<LogLine> m_last;
    bool m_settled = false;
};

} // namespace

std::optional<LogLine> firstError(const QString& logPath, qint64 offset) {
    ErrorSearch search;
    try {
        readLines(logPath, offset, [&](const QString& text, qint64 at) { search.see(text, at); });
    } catch (const Error&) {
        return std::nullopt;
    }
    return search.result();
}

} // namespace wheelwright
