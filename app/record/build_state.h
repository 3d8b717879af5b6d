#pragma once

#include "audit/audit_report.h"
#include "log/first_error.h"
#include "plan/step_kind.h"
#include "record/build_progress.h"
#include "record/journal_clock.h"
#include "record/memory_sample.h"

namespace wheelwright {

struct StepState {
    StepKind kind = StepKind::Preflight;
    Status status = Status::Waiting;
    QString fingerprint;  // of what it did, once it has succeeded
    qint64 startedAt = 0; // times are in milliseconds
    qint64 elapsed = 0;
    qint64 logOffset = 0;
};

// The part of the log that one step of one attempt wrote.
struct LogSection {
    int attempt = 0; // from 1
    StepState step;
};

// How long the log was at a moment.
struct LogMark {
    qint64 time = 0;
    qint64 offset = 0;
};

struct Failure {
    StepKind step = StepKind::Preflight;
    Message reason;
    std::optional<LogLine> line;
};

struct Pace {
    qint64 time = 0; // spent compiling, over all attempts
    qint64 done = 0; // of the work
    qint64 total = 0;
};

struct MemoryPoint {
    qint64 time = 0;
    double ram = 0; // the shares in use
    double swap = 0;
};

// The state of a build. The runner and the window both work it out by applying the journal's entries.
struct BuildState {
    QString tensorflow;
    QString package;
    QString environment;
    QString socket;
    qint64 runnerPid = 0;                   // of the last attempt
    std::optional<SearchPaths> searchPaths; // that Bazel was first run with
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
    qint64 idleFor = 0;        // the time for which no tool has used the CPU
    std::optional<ActionCount> actions;
    double shareDone = 0; // of the work of compiling
    std::optional<Estimate> timeLeft;
    QList<Pace> pace;          // since the last trial began
    qint64 pacedAt = 0;        // when the last of those was, or zero after a pause or between runs of Bazel
    bool hasSample = false;    // the last trial had something to compile
    bool endedAtTrial = false; // because of --trial
    std::optional<Transfer> transfer;
    std::optional<MemorySample> memory;
    QList<MemoryPoint> memoryHistory; // of this attempt, thinned to a few hundred points
    std::optional<Jobs> jobs;
    PauseReason pausedFor = PauseReason::None;
    QString question; // that configure is waiting on
    Failure failure;
    std::optional<Artifact> wheel;
    QList<Verification> verifications;
    std::optional<AuditReport> audit;

    void apply(const JournalEntry& entry);
    // Call this if the runner has exited without recording the end of its attempt.
    void markInterrupted();

    const StepState* step(StepKind kind) const;
    const StepState* runningStep() const;
    qint64 elapsed() const; // in the steps that have ended

    bool isCompiling() const;
    // The trial has passed, so what is left is unlikely to need the user.
    bool canBeLeftAlone() const;

    bool isPaused() const { return pausedFor != PauseReason::None; }

    bool hasVerdict(Verdict verdict) const { return audit && audit->verdict == verdict; }

    // The audited wheel's environment was made in a container, and runs only there.
    bool needsContainer() const { return audit && !audit->containerPython.isEmpty(); }

    bool hasEnded() const { return status != Status::Waiting && status != Status::Running; }
};

} // namespace wheelwright
