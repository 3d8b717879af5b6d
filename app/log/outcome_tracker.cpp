#include "log/outcome_tracker.h"

#include "log/log_reader.h"

namespace wheelwright {

void readEveryRedraw(const QString& path, qint64 offset, const std::function<void(const NumberedLine&)>& see,
                     const std::function<void(double share)>& progress) {
    LogReader reader(path);
    qint64 number = 1;
    while (reader.offset() < offset) {
        const QByteArrayView skipped = reader.read(offset - reader.offset());
        if (skipped.isEmpty())
            break;
        number += std::ranges::count(skipped, '\n');
        if (progress)
            progress(reader.shareRead());
    }
    const auto seeRedraws = [&](const RawLine& line) {
        splitAt('\r', line.bytes, [&](QByteArrayView redraw, bool /*isEnded*/) {
            see({redraw, number, line.offset + line.skipped + (redraw.data() - line.bytes.data())});
        });
        ++number;
    };
    LineCutter cutter(reader.offset());
    for (QByteArrayView chunk = reader.read(); !chunk.isEmpty(); chunk = reader.read()) {
        cutter.feed(chunk, seeRedraws);
        if (progress)
            progress(reader.shareRead());
    }
    seeRedraws(cutter.unfinished());
}

bool OutcomeTracker::clearsEarlierErrors(LineKind kind) const {
    const bool hasEnded = m_ending == Outcome::Interrupted || m_ending == Outcome::Failed;
    switch (kind) {
    case LineKind::Start:
        return hasEnded || !m_report;
    case LineKind::Progress:
        // Other actions still finish after one has failed, so progress clears only errors that Bazel did not
        // report. Old Bazel versions report a failed compile after the compiler's message, and may print
        // progress in between.
        return !hasEnded && !m_report && m_compilerErrors == 0;
    case LineKind::BuildDone:
        return true;
    case LineKind::StepDone:
        return m_ending != Outcome::Failed && !m_reportIsOfTool;
    case LineKind::Interruption:
        return !hasEnded && !m_report;
    default:
        return false;
    }
}

bool OutcomeTracker::follow(LineKind kind, const NumberedLine& line) {
    const bool hasMovedOn = clearsEarlierErrors(kind);
    if (hasMovedOn)
        *this = {};
    if (m_ending == Outcome::Interrupted) // later errors are caused by the interruption
        return hasMovedOn;
    const auto keepFirst = [&](std::optional<LogLine>& kept) {
        if (!kept)
            kept = LogLine{cleanLine(line.raw), line.offset};
    };
    switch (kind) {
    case LineKind::BuildDone:
    case LineKind::StepDone:
        if (hasMovedOn)
            m_ending = Outcome::Succeeded;
        break;
    case LineKind::Interruption:
        if (m_ending != Outcome::Failed)
            m_ending = Outcome::Interrupted;
        break;
    case LineKind::BuildFailed:
    case LineKind::Crash:
        m_ending = Outcome::Failed;
        keepFirst(m_verdict);
        break;
    case LineKind::ToolReport:
    case LineKind::Report:
        if (!m_report) {
            m_reportIsOfTool = kind == LineKind::ToolReport;
            m_possibleError.reset(); // it was not fatal, since Bazel continued
        }
        keepFirst(m_report);
        break;
    case LineKind::CompilerError:
        ++m_compilerErrors;
        [[fallthrough]];
    case LineKind::ToolError:
        keepFirst(m_toolError);
        break;
    case LineKind::PossibleError:
        keepFirst(m_possibleError);
        break;
    default:
        break;
    }
    return hasMovedOn;
}

std::optional<LogLine> OutcomeTracker::preferredError(const std::optional<LogLine>& toolMessage) const {
    if (toolMessage && (!m_report || m_reportIsOfTool))
        return toolMessage;
    return m_report ? m_report : m_verdict;
}

std::optional<LogLine> OutcomeTracker::firstError() const {
    return preferredError(m_toolError);
}

std::optional<LogLine> OutcomeTracker::likeliestError() const {
    return preferredError(m_toolError ? m_toolError : m_possibleError);
}

} // namespace wheelwright
