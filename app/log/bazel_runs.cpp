#include "log/bazel_runs.h"

namespace wheelwright {

void noteInRuns(QList<BazelRun>& runs, qint64 line, LineRole role) {
    constexpr qsizetype runLimit = 200; // any further runs are merged into the last one
    const bool hasEnded = !runs.isEmpty() && runs.last().succeeded.has_value();
    const bool wasCutShort = !runs.isEmpty() && runs.last().analysedAt && role == LineRole::BazelStarts;
    const bool isVerdict = role == LineRole::BazelSucceeded || role == LineRole::BazelFailed;
    if (runs.isEmpty())
        runs << BazelRun{};
    else if (((hasEnded && !isVerdict) || wasCutShort) && runs.size() < runLimit)
        runs << BazelRun{line};

    BazelRun& run = runs.last();
    if (isVerdict)
        run.succeeded = role == LineRole::BazelSucceeded;
    else if (role == LineRole::BazelAnalysed && !run.analysedAt)
        run.analysedAt = line;
}

} // namespace wheelwright
