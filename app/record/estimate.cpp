#include "record/estimate.h"

#include "base/error.h"
#include "base/version.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr qint64 minute = 60'000;

Estimate around(double likely, double spread) {
    return {qRound64(likely / spread), qRound64(likely), qRound64(likely * spread)};
}

// What a cache or an earlier attempt held comes first and costs nothing, so only a last part sets the speed.
const Pace& startOfLastFifths(const QList<Pace>& pace, int fifths) {
    return *std::ranges::lower_bound(pace, pace.last().time * (5 - fifths) / 5, {}, &Pace::time);
}

double timeAt(const QList<Pace>& pace, qint64 done) {
    const auto after = std::ranges::lower_bound(pace, done, {}, &Pace::done);
    if (after == pace.end() || after == pace.begin())
        return static_cast<double>((after == pace.end() ? pace.last() : *after).time);
    const Pace& before = *(after - 1);
    return static_cast<double>(before.time) + static_cast<double>(after->time - before.time) *
                                                  static_cast<double>(done - before.done) /
                                                  static_cast<double>(after->done - before.done);
}

// The earlier build tells how the time is spread over the work, and this one how fast it goes now.
std::optional<double> timeLeftFromEarlierBuild(const Pace& from, const Pace& now,
                                               const QList<Pace>& earlier) {
    if (earlier.isEmpty() || std::abs(earlier.last().total - now.total) * 10 > now.total)
        return std::nullopt;
    const double takenThen = timeAt(earlier, now.done) - timeAt(earlier, from.done);
    if (takenThen <= 0 || now.time < minute)
        return std::nullopt;
    return (static_cast<double>(earlier.last().time) - timeAt(earlier, now.done)) *
           static_cast<double>(now.time - from.time) / takenThen;
}

int minutesIn(qint64 milliseconds) {
    return static_cast<int>(milliseconds / minute);
}

} // namespace

std::optional<Estimate> estimateRemaining(const QList<Pace>& sofar, const QList<Pace>& earlier, int jobs) {
    if (sofar.isEmpty())
        return std::nullopt;
    const Pace& now = sofar.last();
    if (const auto left = timeLeftFromEarlierBuild(startOfLastFifths(sofar, 3), now, earlier))
        return around(*left, 1.3);
    // The recipes' speed counts as much as the first twentieth of the work would, so that the first
    // few files do not swing the estimate.
    const Pace& from = startOfLastFifths(sofar, 4);
    const double assumedWork = static_cast<double>(now.total) / 20;
    const double speed = (static_cast<double>(now.done - from.done) + assumedWork) /
                         (static_cast<double>(now.time - from.time) + assumedWork / std::max(1, jobs));
    return around(static_cast<double>(now.total - now.done) / speed, now.done * 10 < now.total ? 2 : 1.5);
}

bool isSimilarFinishedBuild(const BuildState& build, const BuildState& other) {
    return other.status == Status::Succeeded && other.package == build.package &&
           inRange(other.tensorflow, versionPrefix(build.tensorflow, 2));
}

QList<Pace> earlierPace(const BuildState& build, const QList<BuildSummary>& past) {
    QList<Pace> chosen;
    for (const BuildSummary& summary : past) {
        const BuildState& other = summary.state;
        const bool isSimilar = isSimilarFinishedBuild(build, other) && !other.pace.isEmpty() &&
                               other.pace.first().done * 10 < other.pace.first().total;
        // A far shorter one took its files from a cache.
        if (isSimilar && (chosen.isEmpty() || other.pace.last().time > 3 * chosen.last().time))
            chosen = other.pace;
    }
    return chosen;
}

QString estimateText(const std::optional<Estimate>& estimate) {
    if (!estimate)
        return Tr::tr("The time left is not known yet.");
    const int low = std::max(1, minutesIn(estimate->low));
    const int high = minutesIn(estimate->high) + 1;
    if (high <= 2)
        return Tr::tr("A minute or two are left.");
    if (low < 60)
        return Tr::tr("About %1 to %n minute(s) are left.", nullptr, high).arg(low);
    return Tr::tr("About %1 to %n hour(s) are left.", nullptr, high / 60 + 1).arg(low / 60);
}

QString briefProgress(const BuildState& state) {
    if (!state.isCompiling() || !state.actions)
        return {};
    const int percent = static_cast<int>(state.shareDone * 100);
    if (!state.timeLeft || state.isPaused())
        return Tr::tr("%1% done").arg(percent);
    const int minutes = minutesIn(state.timeLeft->likely) + 1;
    return (minutes < 100 ? Tr::tr("%1% done, about %n minute(s) left", nullptr, minutes)
                          : Tr::tr("%1% done, about %n hour(s) left", nullptr, (minutes + 30) / 60))
        .arg(percent);
}

QString forecastText(qint64 work, int jobs) {
    // Cores differ in speed, and features in what they add.
    const Estimate time = around(static_cast<double>(work) / std::max(1, jobs), 2);
    const int low = std::max(1, minutesIn(time.low));
    const int high = minutesIn(time.high) + 1;
    return low < 60
               ? Tr::tr("Compiling should take %1 to %n minute(s) on this machine.", nullptr, high).arg(low)
               : Tr::tr("Compiling should take %1 to %n hour(s) on this machine.", nullptr, high / 60 + 1)
                     .arg(low / 60);
}

} // namespace wheelwright
