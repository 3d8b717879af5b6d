#include "log/build_course.h"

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
        const std::string_view bytes(line.bytes.data(), line.bytes.size());
        for (size_t from = 0; from < bytes.size();) {
            const size_t end = std::min(bytes.find('\r', from), bytes.size());
            see({QByteArrayView(&bytes[from], qsizetype(end - from)), number,
                 line.offset + line.skipped + qint64(from)});
            from = end + 1;
        }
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

bool BuildCourse::getsPast(LineKind kind) const {
    const bool hasEnded = m_ending == Outcome::Interrupted || m_ending == Outcome::Failed;
    switch (kind) {
    case LineKind::Start:
        return hasEnded || !m_report;
    case LineKind::Progress:
        // Other actions finish after one has failed, so only what Bazel never reported is past.
        // Old versions report a compiler's failure after its message, and may redraw in between.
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

bool BuildCourse::follow(LineKind kind, const NumberedLine& line) {
    const bool isPast = getsPast(kind);
    if (isPast)
        *this = {};
    if (m_ending == Outcome::Interrupted) // whatever dies now dies of that
        return isPast;
    const auto keepFirst = [&](std::optional<LogLine>& kept) {
        if (!kept)
            kept = LogLine{cleanLine(line.raw), line.offset};
    };
    switch (kind) {
    case LineKind::BuildDone:
    case LineKind::StepDone:
        if (isPast)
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
            m_suspect.reset(); // Bazel went on after it
        }
        keepFirst(m_report);
        break;
    case LineKind::CompilerError:
        ++m_compilerErrors;
        [[fallthrough]];
    case LineKind::ToolError:
        keepFirst(m_toolError);
        break;
    case LineKind::Suspect:
        keepFirst(m_suspect);
        break;
    default:
        break;
    }
    return isPast;
}

std::optional<LogLine> BuildCourse::chosenWith(const std::optional<LogLine>& toolMessage) const {
    if (toolMessage && (!m_report || m_reportIsOfTool))
        return toolMessage;
    return m_report ? m_report : m_verdict;
}

std::optional<LogLine> BuildCourse::firstError() const {
    return chosenWith(m_toolError);
}

std::optional<LogLine> BuildCourse::likeliestError() const {
    return chosenWith(m_toolError ? m_toolError : m_suspect);
}

} // namespace wheelwright
