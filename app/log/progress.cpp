#include "log/progress.h"

#include <QRegularExpression>

namespace wheelwright {

std::optional<ActionCount> parseProgress(const QString& line) {
    // Thousands are grouped as Java's locale has it; old Bazels begin the line with underscores, and
    // --show_timestamps with the time.
    static const QRegularExpression counts(
        R"(^_*(?:\([\d:]{8}\) )?\[(\d[\d,.'’\h]{0,14}?) / (\d[\d,.'’\h]{0,14})\])"
        R"( ?(?:\[[A-Za-z -]{5}\] )?([^;]{0,300}))");
    static const QRegularExpression separators(R"(\D)");
    const auto match = counts.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return ActionCount{match.captured(1).remove(separators).toLongLong(),
                       match.captured(2).remove(separators).toLongLong(),
                       match.captured(3).section(" ... (", 0, 0)};
}

} // namespace wheelwright
