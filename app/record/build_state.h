#pragma once

#include "artifact/wheel.h"
#include "base/message.h"
#include "log/first_error.h"
#include "log/progress.h"
#include "plan/step_kind.h"
#include "record/journal_clock.h"
#include "record/memory_sample.h"

namespace wheelwright {

enum class Status { Waiting, Running, Succeeded, Failed, Stopped, Interrupted };

QString statusId(Status status);
QString statusName(Status status);

struct StepState {
    StepKind kind = StepKind::Preflight;
    Status status = Status::Waiting;
    QString fingerprint;  // of what it did, once it has succeeded
    qint64 startedAt = 0; // times are in milliseconds
    qint64 elapsed = 0;
    qint64 logOffset = 0;
};

// A step of one attempt, as it lies in the log.
struct LogSection {
    int attempt = 0; // from 1
    StepState step;
};

// How long the log was at a moment.
struct LogMark {
    qint64 time = 0;
    qint64 offset = 0;
};

struct Transfer {
    QString file;
    qint64 received = 0;
    qint64 total = 0;
};

struct Failure {
    StepKind step = StepKind::Preflight;
    Message reason;
    std::optional<LogLine> line;
};

enum class Phase { Starting, Fetching, Analysing, Compiling, Linking };

struct SlowFile {
    QString name;
    qint64 elapsed = 0;
};

// How far the compile is. Work is in the milliseconds that the recipes expect the actions to take.
struct WorkDone {
    ActionCount count; // its total is zero where only the work is known
    qint64 work = 0;
    qint64 workTotal = 0; // zero where only Bazel's own count is known

    double share() const;
};

struct Pace {
    qint64 time = 0; // spent compiling, over all attempts
    qint64 done = 0; // of the work
    qint64 total = 0;
};

// Milliseconds until Bazel is done.
struct Estimate {
    qint64 low = 0;
    qint64 likely = 0;
    qint64 high = 0;
};

struct MemoryPoint {
    qint64 time = 0;
    double ram = 0; // the shares in use
    double swap = 0;
};

// After the governor has changed the number.
struct Jobs {
    int now = 0;
    bool raised = false;
    int retries = 0;

    static constexpr int retryLimit = 10;
};

QString jobsText(const Jobs& jobs);
QString pauseText(const QString& reason);

// A build as its journal tells it. The runner and the window both get theirs by apply().
struct BuildState {
    QString tensorflow;
    QString package;
    QString environment;
    QString socket;
    QJsonObject searchPaths; // that the first compile had
    int attempts = 0;
    qint64 startedAt = 0;
    qint64 lastEventAt = 0;
    JournalClock clock;
    Status status = Status::Waiting;
    QList<StepState> steps;
    QList<LogSection> sections;     // of every attempt, in the order of the log
    QList<LogMark> logMarks;        // a few seconds apart
    QMap<QString, Message> notices; // of this attempt, by id
    Phase phase = Phase::Starting;
    QList<SlowFile> slowFiles; // that are being worked on, the longest-running first
    qint64 idleFor = 0;        // while no tool prints or computes
    std::optional<ActionCount> actions;
    double shareDone = 0; // of the work of compiling
    std::optional<Estimate> timeLeft;
    QList<Pace> pace;          // since the last trial began
    qint64 pacedAt = 0;        // when the last of those was, or zero after a pause or between runs of Bazel
    bool hasSample = false;    // the last trial had something to compile
    bool endedAtTrial = false; // as it was asked to
    std::optional<Transfer> transfer;
    std::optional<MemorySample> memory;
    QList<MemoryPoint> memoryHistory; // of this attempt, thinned to a few hundred points
    std::optional<Jobs> jobs;
    QString pausedFor; // "user", "disk" or nothing
    QString question;  // that configure is waiting on
    Failure failure;
    std::optional<Wheel> wheel;
    QList<Verification> verifications;
    QJsonObject audit; // the last "audited" event

    void apply(const QJsonObject& event);
    // For a journal whose runner is gone without a last word.
    void markInterrupted();

    const StepState* step(StepKind kind) const;
    const StepState* runningStep() const;
    qint64 elapsed() const; // in the steps that have ended

    bool isCompiling() const;
    // The trial has passed, so what is left is unlikely to need the user.
    bool canBeLeftAlone() const;

    bool hasEnded() const { return status != Status::Waiting && status != Status::Running; }
};

} // namespace wheelwright
