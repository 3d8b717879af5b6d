// Replays a build's journal and prints how far off the estimate was.
// Usage: bench_estimate JOURNAL [EARLIER_JOURNAL]
#include "record/estimate.h"
#include "record/journal.h"

#include <fmt/format.h>

#include <algorithm>

using namespace wheelwright;

namespace {

QList<Pace> paceIn(const char* journal) {
    JournalReader reader{journal};
    reader.catchUp();
    return reader.state.pace;
}

} // namespace

int main(int argc, char* argv[]) {
    const QList<Pace> pace = argc > 1 ? paceIn(argv[1]) : QList<Pace>();
    const QList<Pace> earlier = argc > 2 ? paceIn(argv[2]) : QList<Pace>();
    QList<double> errors;
    int inside = 0;
    for (qsizetype seen = 1; seen < pace.size(); ++seen) {
        const qint64 left = pace.last().time - pace[seen - 1].time;
        const auto estimate = estimateRemaining(pace.first(seen), earlier);
        if (pace[seen - 1].time * 4 < pace.last().time || !estimate || left == 0)
            continue;
        errors << std::abs(static_cast<double>(estimate->likely - left)) / static_cast<double>(left);
        inside += estimate->low <= left && left <= estimate->high ? 1 : 0;
    }
    if (errors.isEmpty()) {
        fmt::print("Give the journal of a build that compiled for some minutes.\n");
        return 2;
    }
    std::ranges::sort(errors);
    fmt::print("After the first quarter: {} estimates, median error {:.0f}%, {}% inside their range\n",
               errors.size(), 100 * errors[errors.size() / 2], qsizetype{100} * inside / errors.size());
    return 0;
}
