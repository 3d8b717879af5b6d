#include "record/estimate.h"

#include "base/error.h"
#include "base/version.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr qint64 leastEvidenceMs = 60'000;

Estimate around(double likely, double spread) {
    return {qRound64(likely / spread), qRound64(likely), qRound64(likely * spread)};
}

const Pace& startOfLastFifths(const QList<Pace>& pace, int fifths) {
    const qint64 start = pace.last().time * (5 - fifths) / 5;
    return *std::ranges::find_if(pace, [start](const Pace& point) { return point.time >= start; });
}

// The time or CPU time at which `done` actions were done.
double spentAt(const QList<Pace>& pace, qint64 done, qint64 Pace::*spent) {
    const auto after = std::ranges::find_if(pace, [done](const Pace& point) { return point.done >= done; });
    if (after == pace.end() || after == pace.begin())
        return static_cast<double>((after == pace.end() ? pace.last() : *after).*spent);
    const Pace& before = *(after - 1);
    return static_cast<double>(before.*spent) +
           static_cast<double>(((*after).*spent - before.*spent) * (done - before.done)) /
               static_cast<double>(after->done - before.done);
}

// The earlier build tells how the work is spread over the actions, and this one how fast it goes now.
std::optional<double> leftByShape(const Pace& from, const Pace& now, const QList<Pace>& earlier) {
    // Unlike the clock's time, CPU time is much the same with any jobs and beside any other load.
    const auto spent = earlier.last().cpuTime > 0 ? &Pace::cpuTime : &Pace::time;
    const double spentThen = spentAt(earlier, now.done, spent);
    const double takenThen = spentThen - spentAt(earlier, from.done, spent);
    if (takenThen <= 0)
        return std::nullopt;
    return (static_cast<double>(earlier.last().*spent) - spentThen) *
           static_cast<double>(now.time - from.time) / takenThen;
}

} // namespace

std::optional<Estimate> estimateRemaining(const QList<Pace>& sofar, const QList<Pace>& earlier) {
    if (sofar.isEmpty() || sofar.last().time < leastEvidenceMs)
        return std::nullopt;
    // Early actions are cheap and a resumed build's are free, so only the last stretch sets the speed.
    const Pace& now = sofar.last();
    const Pace& from = startOfLastFifths(sofar, 2);
    const auto taken = static_cast<double>(now.time - from.time);
    if (now.done <= from.done)
        return std::nullopt;

    if (!earlier.isEmpty() && std::abs(earlier.last().total - now.total) * 10 <= now.total) {
        // Here each action's cost is known, so a longer stretch can even out the machine's swings.
        if (const auto left = leftByShape(startOfLastFifths(sofar, 3), now, earlier))
            return around(*left, 1.5); // other flags alone have moved the later files' cost by a sixth
    }
    // An old Bazel's total stays just ahead of its count, and so says nothing.
    if (now.total - from.total > (now.done - from.done) / 2)
        return std::nullopt;
    return around(
        static_cast<double>(now.total - now.done) * taken / static_cast<double>(now.done - from.done), 2);
}

QList<Pace> earlierPace(const BuildState& build, const QList<BuildSummary>& past) {
    QList<Pace> chosen;
    for (const BuildSummary& summary : past) {
        const BuildState& other = summary.state;
        const bool isAlike =
            other.status == Status::Succeeded && other.compileRuns == 1 && other.package == build.package &&
            inRange(other.tensorflow, versionPrefix(build.tensorflow, 2)) && !other.pace.isEmpty();
        // A far shorter one took its files from a cache.
        if (isAlike && (chosen.isEmpty() || other.pace.last().time > 3 * chosen.last().time))
            chosen = other.pace;
    }
    return chosen;
}

QString estimateText(const std::optional<Estimate>& estimate) {
    if (!estimate)
        return Tr::tr("The time left is not known yet.");
    const auto minutes = [](qint64 milliseconds) { return static_cast<int>(milliseconds / 60'000); };
    const int low = std::max(1, minutes(estimate->low));
    const int high = minutes(estimate->high) + 1;
    if (high <= 2)
        return Tr::tr("A minute or two are left.");
    if (low < 60)
        return Tr::tr("About %1 to %n minute(s) are left.", nullptr, high).arg(low);
    return Tr::tr("About %1 to %n hour(s) are left.", nullptr, high / 60 + 1).arg(low / 60);
}

} // namespace wheelwright
