#pragma once

#include "audit/audit_report.h"
#include "plan/step_kind.h"
#include "record/build_progress.h"
#include "record/memory_sample.h"

#include <variant>

// What a journal records. Each event's `jsonName`, and its keys in events.cpp, are part of the journal's
// format and must not change. A `logOffset` is the size of the log at that moment.
namespace wheelwright::events {

// An event of a later version, or a line that a crash cut short.
struct Unknown {
    static constexpr auto jsonName = "";
};

// An attempt begins.
struct Started {
    static constexpr auto jsonName = "started";
    QString tensorflow;
    QString package;
    QString environment;
    QString socket;
    qint64 pid = 0;
    QList<StepKind> steps;
    qsizetype kept = 0; // the number of steps at the beginning that an earlier attempt has finished
};

struct Ended {
    static constexpr auto jsonName = "ended";
    Status status = Status::Failed;
    std::optional<StepKind> step;
    bool atTrial = false;
    std::optional<QString> message; // the reason in the runner's language
    std::optional<Message> reason;
    std::optional<QString> line; // the line of the log that best explains the failure
    std::optional<qint64> lineOffset;
};

// The build's work files have been deleted.
struct Cleaned {
    static constexpr auto jsonName = "cleaned";
};

struct Notice {
    static constexpr auto jsonName = "notice";
    QString id;
    Message reason;
    std::optional<qint64> restartOffset; // where Bazel's next run begins in the log, if it is restarted
};

struct StepStarted {
    static constexpr auto jsonName = "step-started";
    StepKind step = StepKind::Preflight;
    qint64 logOffset = 0;
};

struct StepDone {
    static constexpr auto jsonName = "step-done";
    StepKind step = StepKind::Preflight;
    QString fingerprint;
};

// Bazel had nothing to compile, so a later step stays as an earlier attempt left it.
struct StepKept {
    static constexpr auto jsonName = "step-kept";
    StepKind step = StepKind::Preflight;
    QString fingerprint;
};

// What the trial compile will build.
struct SampleChosen {
    static constexpr auto jsonName = "sample";
    qsizetype targets = 0;
    qsizetype outputs = 0;
    qint64 work = 0;
};

struct CompileProgress {
    static constexpr auto jsonName = "actions";
    WorkDone done;
    std::optional<Estimate> timeLeft;
    qint64 logOffset = 0;
};

struct TransferProgress {
    static constexpr auto jsonName = "transfer";
    QString file;
    qint64 received = 0;
    std::optional<qint64> total; // not known for Bazel's own downloads
};

struct TransferDone {
    static constexpr auto jsonName = "transfer-done";
};

struct MemoryMeasured {
    static constexpr auto jsonName = "memory";
    MemorySample sample;
};

struct PhaseChanged {
    static constexpr auto jsonName = "phase";
    Phase phase = Phase::Starting;
};

struct WorkObserved {
    static constexpr auto jsonName = "work";
    QList<SlowFile> slowFiles; // the longest-running first
    qint64 idleFor = 0;        // milliseconds in which no tool has used the CPU
};

// Bazel is run for the first time, with these paths.
struct SearchPathsFixed {
    static constexpr auto jsonName = "search-paths";
    SearchPaths paths;
};

struct JobsChanged {
    static constexpr auto jsonName = "jobs";
    Jobs jobs;
    qint64 logOffset = 0;
};

struct PauseChanged {
    static constexpr auto jsonName = "paused";
    PauseReason reason = PauseReason::None;
};

// configure asks something that no recipe answers.
struct QuestionAsked {
    static constexpr auto jsonName = "question";
    QString text;
};

struct QuestionAnswered {
    static constexpr auto jsonName = "answered";
};

// The wheel has been made, or has been moved to its final folder.
struct WheelStored {
    static constexpr auto jsonName = "wheel";
    Artifact wheel;
};

struct Verified {
    static constexpr auto jsonName = "verified";
    Verification verification;
};

struct Audited {
    static constexpr auto jsonName = "audited";
    AuditReport report; // its long list of libraries is stored only in report.json
};

using Any = std::variant<Unknown, Started, Ended, Cleaned, Notice, StepStarted, StepDone, StepKept,
                         SampleChosen, CompileProgress, TransferProgress, TransferDone, MemoryMeasured,
                         PhaseChanged, WorkObserved, SearchPathsFixed, JobsChanged, PauseChanged,
                         QuestionAsked, QuestionAnswered, WheelStored, Verified, Audited>;

} // namespace wheelwright::events

namespace wheelwright {

inline constexpr int journalFormat = 1;

// One line of a journal.
struct JournalEntry {
    events::Any event;
    qint64 time = 0;   // milliseconds since 1970, or zero for a line that was cut short
    qint64 uptime = 0; // milliseconds since the machine was started, or zero in older journals
};

QJsonObject toJson(const JournalEntry& entry);
JournalEntry journalEntryFromJson(const QJsonObject& json);

} // namespace wheelwright
