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
            step = {step.kind,
                    status,
                    fingerprint,
                    step.startedAt,
                    step.elapsed + state.lastEventAt - step.startedAt,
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
    state.pacedAt = 0;
}

void startAttempt(BuildState& state, const QJsonObject& event) {
    QList<StepState> steps;
    for (const auto& id : event["steps"].toArray()) {
        const StepKind kind = stepKindFromId(id.toString());
        const StepState* earlier = state.step(kind);
        const qsizetype pastKept = steps.size() - event["kept"].toInt();
        steps << (earlier && pastKept < 0 ? *earlier : StepState{kind});
        if (earlier && pastKept == 0 && isGoverned(kind)) // Bazel goes on where it was
            steps.last().elapsed = earlier->elapsed;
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
    state.pacedAt = 0;
    state.endedAtTrial = false;
    ++state.attempts;
}

// The next attempt then keeps no step.
void forgetWork(BuildState& state) {
    for (StepState& step : state.steps)
        step = {step.kind};
    state.searchPaths = {};
}

void notePace(BuildState& state, const WorkDone& done) {
    const Pace last = state.pace.isEmpty() ? Pace() : state.pace.last();
    if (!state.pausedFor.isEmpty() || done.workTotal == 0 || last.done == done.workTotal)
        return;
    const qint64 taken = state.pacedAt == 0 ? 0 : std::max<qint64>(0, state.lastEventAt - state.pacedAt);
    state.pacedAt = state.lastEventAt;
    state.pace << Pace{last.time + taken, std::max(done.work, last.done), done.workTotal};
}

void countActions(BuildState& state, const QJsonObject& event) {
    const WorkDone done{{event["done"].toInteger(), event["total"].toInteger(), event["activity"].toString()},
                        event["work"].toInteger(),
                        event["work_total"].toInteger()};
    state.actions = done.count;
    // Bazel's own total grows, and the bar then waits for the count.
    state.shareDone = done.workTotal > 0 ? done.share() : std::max(state.shareDone, done.share());
    // Bazel links small tools all along.
    state.phase =
        done.count.activity.contains("Linking ") && state.shareDone > 0.9 ? Phase::Linking : Phase::Compiling;
    if (!state.pace.isEmpty() &&
        done.work < state.pace.last().done - done.workTotal / 20) // an edit has undone work
        state.pace.clear();
    notePace(state, done);
    if (const QJsonArray left = event["left"].toArray(); !left.isEmpty())
        state.timeLeft = Estimate{left[0].toInteger(), left[1].toInteger(), left[2].toInteger()};
}

void noteWork(BuildState& state, const QJsonObject& event) {
    state.idleFor = event["idle"].toInteger();
    state.slowFiles.clear();
    for (const auto& file : event["files"].toArray())
        state.slowFiles << SlowFile{file.toObject()["name"].toString(),
                                    file.toObject()["elapsed"].toInteger()};
}

void setPaused(BuildState& state, const QString& reason) {
    state.pacedAt = 0;
    state.pausedFor = reason;
}

void startStep(BuildState& state, const QJsonObject& event) {
    const StepKind kind = stepKindFromId(event["id"].toString());
    const StepState started{.kind = kind,
                            .status = Status::Running,
                            .startedAt = state.lastEventAt,
                            .logOffset = event["log_offset"].toInteger()};
    bool isLater = false;
    for (StepState& step : state.steps) {
        if (isLater) // it was made from what this step made before
            step = {step.kind};
        if (step.kind == kind) {
            const qint64 earlier = step.status == Status::Waiting ? step.elapsed : 0;
            step = started;
            step.elapsed = earlier;
            state.sections << LogSection{state.attempts, started};
            isLater = true;
        }
    }
    state.phase = Phase::Starting;
    if (kind != StepKind::Compile)
        state.actions.reset();
    if (kind <= StepKind::Trial) {
        state.shareDone = 0;
        state.timeLeft.reset();
        state.pace.clear();
    }
    if (kind == StepKind::Package || kind == StepKind::Verify) {
        state.verifications.clear();
        state.audit = {};
    }
}

// Once Bazel has found nothing to do, the steps after it can stay as an earlier attempt left them.
void keepStep(BuildState& state, const QJsonObject& event) {
    const StepKind kind = stepKindFromId(event["id"].toString());
    const auto step = std::ranges::find(state.steps, kind, &StepState::kind);
    for (const LogSection& section : std::as_const(state.sections)) {
        if (section.step.kind == kind && step != state.steps.end()) {
            *step = section.step;
            step->fingerprint = event["fingerprint"].toString();
        }
    }
}

void changeJobs(BuildState& state, const QJsonObject& event) {
    state.jobs = Jobs{event["jobs"].toInt(), event["raised"].toBool(), event["retries"].toInt()};
    state.phase = Phase::Starting;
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
    state.endedAtTrial = event["at_trial"].toBool();
    if (event.contains("line"))
        state.failure.line = LogLine{event["line"].toString(), event["line_offset"].toInteger()};
}

} // namespace

double WorkDone::share() const {
    if (workTotal > 0)
        return static_cast<double>(work) / static_cast<double>(workTotal);
    // Bazel's first few actions only prepare the rest, whose number it does not know yet.
    return count.total >= 20 ? static_cast<double>(count.done) / static_cast<double>(count.total) : 0;
}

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
    else if (kind == "cleaned")
        forgetWork(*this);
    else if (kind == "notice")
        notices[event["id"].toString()] = Message::fromJson(event["reason"].toObject());
    else if (kind == "audited")
        audit = event;
    else if (kind == "step-started")
        startStep(*this, event);
    else if (kind == "step-done")
        endRunningStep(*this, Status::Succeeded, event["fingerprint"].toString());
    else if (kind == "step-kept")
        keepStep(*this, event);
    else if (kind == "sample")
        hasSample = event["targets"].toInt() > 0;
    else if (kind == "actions")
        countActions(*this, event);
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

bool BuildState::isCompiling() const {
    return runningStep() && isGoverned(runningStep()->kind);
}

bool BuildState::canBeLeftAlone() const {
    const StepState* trial = step(StepKind::Trial);
    return hasSample && trial && trial->status == Status::Succeeded;
}

qint64 BuildState::elapsed() const {
    qint64 sum = 0;
    for (const StepState& one : steps)
        sum += one.elapsed;
    return sum;
}

} // namespace wheelwright
