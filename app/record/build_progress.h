#pragma once

#include "log/progress.h"

// The values that both the journal's events and a BuildState hold. Times are in milliseconds.
namespace wheelwright {

enum class Status { Waiting, Running, Succeeded, Failed, Stopped, Interrupted };

enum class Phase { Starting, Fetching, Analysing, Compiling, Linking };

enum class PauseReason { None, User, Disk };

struct Transfer {
    QString file;
    qint64 received = 0;
    qint64 total = 0;
};

struct SlowFile {
    QString name;
    qint64 elapsed = 0;
};

// How far the compile has come. Work is measured as the time that the recipes expect the actions to take.
struct WorkDone {
    ActionCount count; // its total is zero if only the work is known
    qint64 work = 0;
    qint64 workTotal = 0; // zero if only Bazel's own count is known

    double share() const;
};

// The time until Bazel is done.
struct Estimate {
    qint64 low = 0;
    qint64 likely = 0;
    qint64 high = 0;
};

// The number of jobs, after the governor has changed it.
struct Jobs {
    int now = 0;
    bool raised = false;
    int retries = 0;

    static constexpr int retryLimit = 10;
};

// The values of PATH and LD_LIBRARY_PATH. A variable that is not set has none.
struct SearchPaths {
    std::optional<QString> programs;
    std::optional<QString> libraries;
};

QString statusName(Status status);
QString jobsText(const Jobs& jobs);
QString pauseText(PauseReason reason);

} // namespace wheelwright
