#include "record/events.h"

#include "base/json_fields.h"
#include "record/activity.h"

namespace wheelwright {
namespace {

const QStringList& statusIds() {
    static const QStringList ids{"waiting", "running", "succeeded", "failed", "stopped", "interrupted"};
    return ids;
}

QString statusId(Status status) {
    return statusIds()[static_cast<int>(status)];
}

Status statusFromId(const QString& id) {
    return statusIds().contains(id) ? static_cast<Status>(statusIds().indexOf(id)) : Status::Failed;
}

QString pauseId(PauseReason reason) {
    return QStringList{"", "user", "disk"}[static_cast<int>(reason)];
}

PauseReason pauseFromId(const QString& id) {
    if (id.isEmpty())
        return PauseReason::None;
    return id == pauseId(PauseReason::Disk) ? PauseReason::Disk : PauseReason::User;
}

} // namespace

template <> struct JsonForm<StepKind> : JsonId<StepKind, stepId, stepKindFromId> {};

template <> struct JsonForm<Phase> : JsonId<Phase, phaseId, phaseFromId> {};

template <> struct JsonForm<Status> {
    static QJsonValue write(Status status) { return statusId(status); }

    static Status read(const QJsonValue& json) { return statusFromId(json.toString()); }
};

template <> struct JsonForm<PauseReason> {
    static QJsonValue write(PauseReason reason) { return pauseId(reason); }

    static PauseReason read(const QJsonValue& json) { return pauseFromId(json.toString()); }
};

template <> struct JsonForm<Estimate> {
    static QJsonValue write(const Estimate& left) { return QJsonArray{left.low, left.likely, left.high}; }

    static Estimate read(const QJsonValue& json) {
        return {json[0].toInteger(), json[1].toInteger(), json[2].toInteger()};
    }
};

void listFields(JsonFields& fields, SlowFile& file) {
    fields("name", file.name);
    fields("elapsed", file.elapsed);
}

namespace events {

template <typename Event>
    requires std::is_empty_v<Event>
void listFields(JsonFields& /*fields*/, Event& /*event*/) {}

void listFields(JsonFields& fields, Started& event) {
    fields.writeOnly("format", journalFormat);
    fields("tensorflow", event.tensorflow);
    fields("package", event.package);
    fields("environment", event.environment);
    fields("socket", event.socket);
    fields("pid", event.pid);
    fields("steps", event.steps);
    fields("kept", event.kept);
}

void listFields(JsonFields& fields, Ended& event) {
    fields("status", event.status);
    fields("step", event.step);
    fields.ifSet("at_trial", event.atTrial);
    fields("message", event.message);
    fields("reason", event.reason);
    fields("line", event.line);
    fields("line_offset", event.lineOffset);
}

void listFields(JsonFields& fields, Notice& event) {
    fields("id", event.id);
    fields("reason", event.reason);
    fields("log_offset", event.restartOffset);
}

void listFields(JsonFields& fields, StepStarted& event) {
    fields("id", event.step);
    fields("log_offset", event.logOffset);
}

void listFields(JsonFields& fields, StepDone& event) {
    fields("id", event.step);
    fields("fingerprint", event.fingerprint);
}

void listFields(JsonFields& fields, StepKept& event) {
    fields("id", event.step);
    fields("fingerprint", event.fingerprint);
}

void listFields(JsonFields& fields, SampleChosen& event) {
    fields("targets", event.targets);
    fields("outputs", event.outputs);
    fields("work", event.work);
}

void listFields(JsonFields& fields, CompileProgress& event) {
    fields("done", event.done.count.done);
    fields("total", event.done.count.total);
    fields("activity", event.done.count.activity);
    fields("work", event.done.work);
    fields("work_total", event.done.workTotal);
    fields("left", event.timeLeft);
    fields("log_offset", event.logOffset);
}

void listFields(JsonFields& fields, TransferProgress& event) {
    fields("file", event.file);
    fields("received", event.received);
    fields("total", event.total);
}

void listFields(JsonFields& fields, MemoryMeasured& event) {
    fields.whole(event.sample, memorySampleFromJson);
}

void listFields(JsonFields& fields, PhaseChanged& event) {
    fields("id", event.phase);
}

void listFields(JsonFields& fields, WorkObserved& event) {
    fields("files", event.slowFiles);
    fields("idle", event.idleFor);
}

void listFields(JsonFields& fields, SearchPathsFixed& event) {
    fields("PATH", event.paths.programs);
    fields("LD_LIBRARY_PATH", event.paths.libraries);
}

void listFields(JsonFields& fields, JobsChanged& event) {
    fields("jobs", event.jobs.now);
    fields("raised", event.jobs.raised);
    fields("retries", event.jobs.retries);
    fields("log_offset", event.logOffset);
}

void listFields(JsonFields& fields, PauseChanged& event) {
    fields("reason", event.reason);
}

void listFields(JsonFields& fields, QuestionAsked& event) {
    fields("text", event.text);
}

void listFields(JsonFields& fields, WheelStored& event) {
    fields.whole(event.wheel, wheelFromJson);
}

void listFields(JsonFields& fields, Verified& event) {
    fields.whole(event.verification, verificationFromJson);
}

void listFields(JsonFields& fields, Audited& event) {
    listFields(fields, event.report);
    fields.omit("libraries");
}

} // namespace events

namespace {

template <typename... Events>
void readEvent(const QJsonObject& json, std::variant<events::Unknown, Events...>& event) {
    const QString name = json["event"].toString();
    ((name == QLatin1String(Events::jsonName) ? void(event = JsonFields::read<Events>(json)) : void()), ...);
}

} // namespace

QJsonObject toJson(const JournalEntry& entry) {
    QJsonObject json = std::visit(
        []<typename Event>(const Event& event) {
            QJsonObject fields = JsonFields::write(event);
            fields["event"] = Event::jsonName;
            return fields;
        },
        entry.event);
    json["time"] = entry.time;
    json["uptime"] = entry.uptime;
    return json;
}

JournalEntry journalEntryFromJson(const QJsonObject& json) {
    JournalEntry entry{{}, json["time"].toInteger(), json["uptime"].toInteger()};
    readEvent(json, entry.event);
    return entry;
}

} // namespace wheelwright
