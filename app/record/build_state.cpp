#include "record/build_state.h"

#include "record/events.h"

#include <algorithm>

namespace wheelwright {
namespace {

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
    state.pausedFor = PauseReason::None;
    state.jobs.reset();
    state.question.clear();
    state.slowFiles.clear();
    state.idleFor = 0;
    state.pacedAt = 0;
}

void applyEvent(BuildState& state, const events::Started& event) {
    QList<StepState> steps;
    for (const StepKind kind : event.steps) {
        const StepState* earlier = state.step(kind);
        const qsizetype pastKept = steps.size() - event.kept;
        steps << (earlier && pastKept < 0 ? *earlier : StepState{kind});
        if (earlier && pastKept == 0 && isGoverned(kind)) // Bazel goes on where it was
            steps.last().elapsed = earlier->elapsed;
    }
    state.steps = steps;
    state.tensorflow = event.tensorflow;
    state.package = event.package;
    state.environment = event.environment;
    state.socket = event.socket;
    state.runnerPid = event.pid;
    state.startedAt = state.lastEventAt;
    state.status = Status::Running;
    state.failure = {};
    state.transfer.reset();
    state.question.clear();
    state.pausedFor = PauseReason::None;
    state.jobs.reset();
    state.memoryHistory.clear();
    state.notices.clear();
    state.pacedAt = 0;
    state.endedAtTrial = false;
    ++state.attempts;
}

// The next attempt then keeps no step.
void applyEvent(BuildState& state, const events::Cleaned& /*event*/) {
    for (StepState& step : state.steps)
        step = {step.kind};
    state.searchPaths.reset();
}

void notePace(BuildState& state, const WorkDone& done) {
    const Pace last = state.pace.isEmpty() ? Pace() : state.pace.last();
    if (state.isPaused() || done.workTotal == 0 || last.done == done.workTotal)
        return;
    const qint64 taken = state.pacedAt == 0 ? 0 : std::max<qint64>(0, state.lastEventAt - state.pacedAt);
    state.pacedAt = state.lastEventAt;
    state.pace << Pace{last.time + taken, std::max(done.work, last.done), done.workTotal};
}

void applyEvent(BuildState& state, const events::CompileProgress& event) {
    const WorkDone& done = event.done;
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
    if (event.timeLeft)
        state.timeLeft = event.timeLeft;
}

void applyEvent(BuildState& state, const events::WorkObserved& event) {
    state.idleFor = event.idleFor;
    state.slowFiles = event.slowFiles;
}

void applyEvent(BuildState& state, const events::PauseChanged& event) {
    state.pacedAt = 0;
    state.pausedFor = event.reason;
}

void applyEvent(BuildState& state, const events::StepStarted& event) {
    const StepKind kind = event.step;
    const StepState started{.kind = kind,
                            .status = Status::Running,
                            .startedAt = state.lastEventAt,
                            .logOffset = event.logOffset};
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
        state.audit.reset();
    }
}

void applyEvent(BuildState& state, const events::StepDone& event) {
    endRunningStep(state, Status::Succeeded, event.fingerprint);
}

void applyEvent(BuildState& state, const events::StepKept& event) {
    const StepKind kind = event.step;
    const auto step = std::ranges::find(state.steps, kind, &StepState::kind);
    for (const LogSection& section : std::as_const(state.sections)) {
        if (section.step.kind == kind && step != state.steps.end()) {
            *step = section.step;
            step->fingerprint = event.fingerprint;
        }
    }
}

// Should the step fail after all, the cause is in the run of Bazel that starts here.
void noteRestart(BuildState& state, qint64 logOffset) {
    for (StepState& step : state.steps) {
        if (step.status == Status::Running)
            step.logOffset = logOffset;
    }
}

void applyEvent(BuildState& state, const events::JobsChanged& event) {
    state.jobs = event.jobs;
    state.phase = Phase::Starting;
    noteRestart(state, event.logOffset);
}

void applyEvent(BuildState& state, const events::MemoryMeasured& event) {
    const MemorySample& sample = event.sample;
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

void applyEvent(BuildState& state, const events::Ended& event) {
    state.status = event.status;
    endRunningStep(state, state.status);
    state.failure = {event.step.value_or(StepKind::Preflight),
                     event.reason.value_or(Message::verbatim(event.message.value_or(QString())))};
    state.endedAtTrial = event.atTrial;
    if (event.line)
        state.failure.line = LogLine{*event.line, event.lineOffset.value_or(0)};
}

void applyEvent(BuildState& state, const events::Notice& event) {
    state.notices[event.id] = event.reason;
    if (event.restartOffset)
        noteRestart(state, *event.restartOffset);
}

void applyEvent(BuildState& state, const events::SampleChosen& event) {
    state.hasSample = event.targets > 0;
}

void applyEvent(BuildState& state, const events::TransferProgress& event) {
    state.transfer = Transfer{event.file, event.received, event.total.value_or(0)};
}

void applyEvent(BuildState& state, const events::TransferDone& /*event*/) {
    state.transfer.reset();
}

void applyEvent(BuildState& state, const events::PhaseChanged& event) {
    state.phase = event.phase;
}

void applyEvent(BuildState& state, const events::SearchPathsFixed& event) {
    state.searchPaths = event.paths;
}

void applyEvent(BuildState& state, const events::QuestionAsked& event) {
    state.question = event.text;
}

void applyEvent(BuildState& state, const events::QuestionAnswered& /*event*/) {
    state.question.clear();
}

void applyEvent(BuildState& state, const events::WheelStored& event) {
    state.wheel = event.wheel;
}

void applyEvent(BuildState& state, const events::Verified& event) {
    state.verifications << event.verification;
}

void applyEvent(BuildState& state, const events::Audited& event) {
    state.audit = event.report;
}

void applyEvent(BuildState& /*state*/, const events::Unknown& /*event*/) {}

} // namespace

void BuildState::apply(const JournalEntry& entry) {
    lastEventAt = clock.timeOf(entry);
    std::visit(
        [this](const auto& event) {
            if constexpr (requires { event.logOffset; }) {
                if (logMarks.isEmpty() || event.logOffset > logMarks.last().offset)
                    logMarks << LogMark{lastEventAt, event.logOffset};
            }
            applyEvent(*this, event);
        },
        entry.event);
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
