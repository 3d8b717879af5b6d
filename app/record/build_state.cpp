#include "record/build_state.h"

#include "base/error.h"
#include "record/activity.h"

#include <QJsonArray>

#include <algorithm>

namespace wheelwright {
namespace {

const QStringList& statusIds() {
    static const QStringList ids{"waiting", "running", "succeeded", "failed", "stopped", "interrupted"};
    return ids;
}

void endRunningStep(BuildState& state, Status status, const QString& fingerprint = {}) {
    for (StepState& step : state.steps) {
        if (step.status == Status::Running)
            step = {step.kind,     status, fingerprint, step.startedAt, state.lastEventAt - step.startedAt,
                    step.logOffset};
    }
    if (!state.sections.isEmpty() && state.sections.last().step.status == Status::Running) {
        StepState& last = state.sections.last().step;
        last.status = status;
        last.elapsed = state.lastEventAt - last.startedAt;
    }
    state.transfer.reset();
    state.pausedFor.clear();
    state.jobs.reset();
    state.question.clear();
    state.slowFiles.clear();
    state.idleFor = 0;
}

void startAttempt(BuildState& state, const QJsonObject& event) {
    QList<StepState> steps;
    for (const auto& id : event["steps"].toArray()) {
        const StepKind kind = stepKindFromId(id.toString());
        const StepState* earlier = state.step(kind);
        steps << (earlier && steps.size() < event["kept"].toInt() ? *earlier : StepState{kind});
    }
    state.steps = steps;
    state.tensorflow = event["tensorflow"].toString();
    state.package = event["package"].toString();
    state.environment = event["environment"].toString();
    state.socket = event["socket"].toString();
    state.startedAt = state.lastEventAt;
    state.status = Status::Running;
    state.failure = {};
    state.transfer.reset();
    state.question.clear();
    state.pausedFor.clear();
    state.jobs.reset();
    state.memoryHistory.clear();
    state.notices.clear();
    ++state.attempts;
}

void startCompileRun(BuildState& state) {
    state.pace.clear();
    state.paceStart = state.lastEventAt;
    state.phase = Phase::Starting;
    state.cpuTime = 0;
    ++state.compileRuns;
}

void countActions(BuildState& state, const ActionCount& count) {
    state.actions = count;
    // The first few actions only prepare the rest, whose number is not known yet.
    if (count.total >= 20)
        state.shareDone =
            std::max(state.shareDone, static_cast<double>(count.done) / static_cast<double>(count.total));
    // Bazel links small tools all along.
    state.phase =
        count.activity.contains("Linking ") && state.shareDone > 0.9 ? Phase::Linking : Phase::Compiling;
    state.pace << Pace{state.lastEventAt - state.paceStart, count.done, count.total, state.cpuTime};
}

void noteWork(BuildState& state, const QJsonObject& event) {
    state.idleFor = event["idle"].toInteger();
    state.cpuTime = std::max(state.cpuTime, event["cpu"].toInteger());
    state.slowFiles.clear();
    for (const auto& file : event["files"].toArray())
        state.slowFiles << SlowFile{file.toObject()["name"].toString(),
                                    file.toObject()["elapsed"].toInteger()};
}

void setPaused(BuildState& state, const QString& reason) {
    if (!state.pausedFor.isEmpty())
        state.paceStart += state.lastEventAt - state.pausedAt;
    state.pausedAt = state.lastEventAt;
    state.pausedFor = reason;
}

void startStep(BuildState& state, const QJsonObject& event) {
    const StepKind kind = stepKindFromId(event["id"].toString());
    for (StepState& step : state.steps) {
        if (step.kind == kind)
            step = {.kind = kind,
                    .status = Status::Running,
                    .startedAt = state.lastEventAt,
                    .logOffset = event["log_offset"].toInteger()};
    }
    if (const StepState* started = state.step(kind))
        state.sections << LogSection{state.attempts, *started};
    if (isGoverned(kind))
        startCompileRun(state);
    state.actions.reset();
    state.shareDone = 0;
    state.audit = {};
    if (kind != StepKind::Audit)
        state.verifications.clear();
}

void changeJobs(BuildState& state, const QJsonObject& event) {
    state.jobs = Jobs{event["jobs"].toInt(), event["raised"].toBool(), event["retries"].toInt()};
    startCompileRun(state);
    // Should the step fail after all, the cause is in this run of Bazel.
    for (StepState& step : state.steps) {
        if (step.status == Status::Running)
            step.logOffset = event["log_offset"].toInteger();
    }
}

void addMemorySample(BuildState& state, const MemorySample& sample) {
    constexpr qint64 pointsWanted = 100; // evenly spread, each time the build's length doubles
    const auto share = [](qint64 free, qint64 total) {
        return total > 0 ? static_cast<double>(total - free) / static_cast<double>(total) : 0;
    };
    const MemoryPoint point{state.lastEventAt, share(sample.memory.available, sample.memory.total),
                            share(sample.memory.swapFree, sample.memory.swapTotal)};
    state.memory = sample;
    QList<MemoryPoint>& history = state.memoryHistory;
    if (history.isEmpty() ||
        point.time - history.last().time >= (point.time - state.startedAt) / pointsWanted)
        history << point;
    else // the peaks are what matters
        history.last() = {history.last().time, std::max(history.last().ram, point.ram),
                          std::max(history.last().swap, point.swap)};
}

void endAttempt(BuildState& state, const QJsonObject& event) {
    const auto known = statusIds().indexOf(event["status"].toString());
    state.status = known < 0 ? Status::Failed : static_cast<Status>(known);
    endRunningStep(state, state.status);
    state.failure = {stepKindFromId(event["step"].toString()),
                     event.contains("reason") ? Message::fromJson(event["reason"].toObject())
                                              : Message::verbatim(event["message"].toString())};
    if (event.contains("line"))
        state.failure.line = LogLine{event["line"].toString(), event["line_offset"].toInteger()};
}

} // namespace

QString statusId(Status status) {
    return statusIds()[static_cast<int>(status)];
}

QString statusName(Status status) {
    return QStringList{Tr::tr("Waiting"), Tr::tr("Running"), Tr::tr("Done"),
                       Tr::tr("Failed"),  Tr::tr("Stopped"), Tr::tr("Interrupted")}[static_cast<int>(status)];
}

QString jobsText(const Jobs& jobs) {
    if (jobs.raised)
        return Tr::tr("The heavy files are past, so the build goes on with %n job(s).", nullptr, jobs.now);
    return Tr::
        tr("A compiler or Bazel was killed, so the build goes on with %n job(s) (retry %1 of at most %2).",
           nullptr, jobs.now)
            .arg(jobs.retries)
            .arg(Jobs::retryLimit);
}

QString pauseText(const QString& reason) {
    return reason == "disk" ? Tr::tr("Paused, because the disk is nearly full. Free a gigabyte or more, and "
                                     "the build goes on by itself.")
                            : Tr::tr("Paused. The compilers keep their memory.");
}

// Events of a kind that is not known here are passed over: later versions may add some.
void BuildState::apply(const QJsonObject& event) {
    const QString kind = event["event"].toString();
    lastEventAt = clock.timeOf(event);
    if (const qint64 offset = event["log_offset"].toInteger(-1);
        offset >= 0 && (logMarks.isEmpty() || offset > logMarks.last().offset))
        logMarks << LogMark{lastEventAt, offset};
    if (kind == "started")
        startAttempt(*this, event);
    else if (kind == "notice")
        notices[event["id"].toString()] = Message::fromJson(event["reason"].toObject());
    else if (kind == "audited")
        audit = event;
    else if (kind == "step-started")
        startStep(*this, event);
    else if (kind == "step-done")
        endRunningStep(*this, Status::Succeeded, event["fingerprint"].toString());
    else if (kind == "actions")
        countActions(*this,
                     {event["done"].toInteger(), event["total"].toInteger(), event["activity"].toString()});
    else if (kind == "transfer")
        transfer =
            Transfer{event["file"].toString(), event["received"].toInteger(), event["total"].toInteger()};
    else if (kind == "transfer-done")
        transfer.reset();
    else if (kind == "memory")
        addMemorySample(*this, memorySampleFromJson(event));
    else if (kind == "phase")
        phase = phaseFromId(event["id"].toString());
    else if (kind == "work")
        noteWork(*this, event);
    else if (kind == "search-paths")
        searchPaths = event;
    else if (kind == "jobs")
        changeJobs(*this, event);
    else if (kind == "paused")
        setPaused(*this, event["reason"].toString());
    else if (kind == "question")
        question = event["text"].toString();
    else if (kind == "answered")
        question.clear();
    else if (kind == "wheel")
        wheel = wheelFromJson(event);
    else if (kind == "verified")
        verifications << verificationFromJson(event);
    else if (kind == "ended")
        endAttempt(*this, event);
}

void BuildState::markInterrupted() {
    status = Status::Interrupted;
    if (const StepState* running = runningStep())
        failure.step = running->kind;
    endRunningStep(*this, status);
}

const StepState* BuildState::step(StepKind kind) const {
    const auto found = std::ranges::find(steps, kind, &StepState::kind);
    return found == steps.end() ? nullptr : &*found;
}

const StepState* BuildState::runningStep() const {
    const auto found = std::ranges::find(steps, Status::Running, &StepState::status);
    return found == steps.end() ? nullptr : &*found;
}

qint64 BuildState::elapsed() const {
    qint64 sum = 0;
    for (const StepState& one : steps)
        sum += one.elapsed;
    return sum;
}

} // namespace wheelwright
