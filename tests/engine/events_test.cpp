// The journal's events and report.json, against the JSON that format 1 fixes.
#include "base/files.h"
#include "record/journal.h"
#include "record/stored_report.h"
#include "support/sandbox.h"

#include <QJsonDocument>
#include <QTest>

#include <set>

using namespace wheelwright;

namespace {

struct Example {
    events::Any event;
    QByteArray json; // without its times
};

const QByteArray reasonJson = R"({"source":"%1","count":-1,"arguments":["why"]})";

AuditReport exampleAudit() {
    return {.verdict = Verdict::Crashes,
            .evidence = {{"died", Verdict::Crashes, Message::verbatim("why")}},
            .wheel = {"/a.whl", "tensorflow", "2.1.0"},
            .target =
                {.arch = "x86_64", .flags = {"avx"}, .glibc = "2.17", .libstdcxx = "3.4.19", .gpus = {"6.1"}},
            .ranWithGlibc = "2.36",
            .ranWithLibstdcxx = "3.4.30",
            .needs = {"2.14", "3.4.11", "1.3", "10.1", "7", {"/opt/cuda"}, {"libm.so.6"}},
            .gpuCode = {{"6.0"}, {"7.0"}},
            .libraries = {{"libtf.so",
                           "x86_64",
                           9,
                           {{"6.0"}, {}},
                           {{"mkl", "oneDNN", true, {"fma"}, 5, 2, {{"gemm", "0x10", {"avx2"}, 3}}}}}},
            .builtFor = BuiltFor{true, "Nehalem", "2.18", "3.7", "10.2", {"7.5"}},
            .containerPython = "/python"};
}

QList<Example> examples() {
    using namespace events;
    const Message why = Message::verbatim("why");
    return {
        {Started{"2.1.0", "tensorflow", "/venv", "/socket", 12, {StepKind::Source, StepKind::Package}, 1},
         R"({"event":"started","format":1,"tensorflow":"2.1.0","package":"tensorflow","environment":"/venv",
             "socket":"/socket","pid":12,"steps":["source","wheel"],"kept":1})"},
        {Ended{Status::Succeeded}, R"({"event":"ended","status":"succeeded"})"},
        {Ended{Status::Stopped, StepKind::Trial, true},
         R"({"event":"ended","status":"stopped","step":"trial","at_trial":true})"},
        {Ended{Status::Failed, StepKind::Compile, false, "because", why, "error: no", 0},
         R"({"event":"ended","status":"failed","step":"compile","message":"because","line":"error: no",
             "line_offset":0,"reason":)" +
             reasonJson + '}'},
        {Cleaned{}, R"({"event":"cleaned"})"},
        {Notice{"no-trial", why}, R"({"event":"notice","id":"no-trial","reason":)" + reasonJson + '}'},
        {StepStarted{StepKind::Bazel, 5'000'000'000},
         R"({"event":"step-started","id":"bazel","log_offset":5000000000})"},
        {StepDone{StepKind::Python, "ab"}, R"({"event":"step-done","id":"python","fingerprint":"ab"})"},
        {StepKept{StepKind::Audit, "cd"}, R"({"event":"step-kept","id":"audit","fingerprint":"cd"})"},
        {SampleChosen{1, 2, 3}, R"({"event":"sample","targets":1,"outputs":2,"work":3})"},
        {CompileProgress{{{1, 2, "a.cc"}, 3, 4}, Estimate{5, 6, 7}, 8},
         R"({"event":"actions","done":1,"total":2,"activity":"a.cc","work":3,"work_total":4,"left":[5,6,7],
             "log_offset":8})"},
        {CompileProgress{},
         R"({"event":"actions","done":0,"total":0,"activity":"","work":0,"work_total":0,"log_offset":0})"},
        {TransferProgress{"a.tgz", 1, 2}, R"({"event":"transfer","file":"a.tgz","received":1,"total":2})"},
        {TransferProgress{"llvm", 1}, R"({"event":"transfer","file":"llvm","received":1})"},
        {TransferDone{}, R"({"event":"transfer-done"})"},
        {MemoryMeasured{{{1, 2, 3, 4}, 5, 6, 7, {{"firefox", 8}}}},
         R"({"event":"memory","total":1,"available":2,"swap_total":3,"swap_free":4,"swap_in_rate":5,
             "stalled_percent":6,"held_back":7,"other_programs":[{"name":"firefox","size":8}]})"},
        {PhaseChanged{Phase::Analysing}, R"({"event":"phase","id":"analysing"})"},
        {WorkObserved{{{"a.cc", 1}}, 2},
         R"({"event":"work","files":[{"name":"a.cc","elapsed":1}],"idle":2})"},
        {SearchPathsFixed{{"/bin", ""}}, R"({"event":"search-paths","PATH":"/bin","LD_LIBRARY_PATH":""})"},
        {SearchPathsFixed{{"/bin"}}, R"({"event":"search-paths","PATH":"/bin"})"},
        {JobsChanged{{4, true, 2}, 9},
         R"({"event":"jobs","jobs":4,"raised":true,"retries":2,"log_offset":9})"},
        {PauseChanged{PauseReason::None}, R"({"event":"paused","reason":""})"},
        {PauseChanged{PauseReason::User}, R"({"event":"paused","reason":"user"})"},
        {PauseChanged{PauseReason::Disk}, R"({"event":"paused","reason":"disk"})"},
        {QuestionAsked{"Which?"}, R"({"event":"question","text":"Which?"})"},
        {QuestionAnswered{}, R"({"event":"answered"})"},
        {WheelStored{{"/a.whl", "tensorflow", "2.1.0", "ef", 3}},
         R"({"event":"wheel","path":"/a.whl","name":"tensorflow","version":"2.1.0","sha256":"ef",
             "size_bytes":3,"kind":"wheel"})"},
        {Verified{{"matmul", true, "CPU"}},
         R"({"event":"verified","check":"matmul","passed":true,"detail":"CPU"})"},
        {Audited{exampleAudit()},
         R"({"event":"audited","verdict":"crashes","ran":true,"container_python":"/python",
             "ran_with":{"glibc":"2.36","libstdcxx":"3.4.30"},"gpu_code":{"sass":["6.0"],"ptx":["7.0"]},
             "wheel":{"path":"/a.whl","name":"tensorflow","version":"2.1.0"},
             "target":{"arch":"x86_64","flags":["avx"],"glibc":"2.17","libstdcxx":"3.4.19","gpus":["6.1"]},
             "needs":{"glibc":"2.14","glibcxx":"3.4.11","cxxabi":"1.3","cuda":"10.1","cudnn":"7",
                      "folders":["/opt/cuda"],"libraries":["libm.so.6"]},
             "built_for":{"another_machine":true,"cpu":"Nehalem","glibc":"2.18","python":"3.7","cuda":"10.2",
                          "compute_capabilities":["7.5"]},
             "grounds":[{"id":"died","allows":"crashes","message":"why","reason":)" +
             reasonJson + "}]}"}};
}

QJsonObject parsed(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT

private slots:

    void everyEventIsWrittenAndReadWithItsKeys() {
        std::set<size_t> kinds;
        for (const auto& [event, text] : examples()) {
            QJsonObject json = parsed(text);
            json["time"] = 10;
            json["uptime"] = 20;
            QCOMPARE(toJson(JournalEntry{event, 10, 20}), json);
            const JournalEntry read = journalEntryFromJson(json);
            QCOMPARE(read.event.index(), event.index());
            QCOMPARE(toJson(read), json);
            kinds.insert(event.index());
        }
        QCOMPARE(kinds.size(), std::variant_size_v<events::Any> - 1); // all but Unknown
    }

    void anUnknownEventOrKeyIsPassedOver() {
        JournalReader reader;
        reader.apply(R"({"event":"started","time":10,"pid":7,"steps":["compile"],"new_key":1})");
        reader.apply(R"({"event":"of-a-later-version","time":30,"status":"failed"})");
        QCOMPARE(reader.state.status, Status::Running);
        QCOMPARE(reader.state.runnerPid, 7);
        QCOMPARE(reader.state.lastEventAt, 30);
    }

    void anAuditKeepsItsLibraries() {
        const QJsonObject json = toJson(exampleAudit());
        QCOMPARE(json["libraries"][0].toObject(),
                 parsed(R"({"path":"libtf.so","arch":"x86_64","function_count":9,
                    "gpu_code":{"sass":["6.0"],"ptx":[]},
                    "groups":[{"family":"mkl","family_name":"oneDNN","presumed":true,"sets":["fma"],
                       "instructions":5,"function_count":2,
                       "functions":[{"name":"gemm","address":"0x10","sets":["avx2"],"instructions":3}]}]})"));
        QCOMPARE(toJson(auditReportFromJson(json)), json);
    }

    void updatingAReportChangesNoOtherKey() {
        const Sandbox sandbox;
        const Folders folders{sandbox.path("build")};
        const QByteArray stored = readFile(TESTS_FOLDER "/formats/1/build/wheel/report.json", mebibyte);
        sandbox.write("build/wheel/report.json", stored);
        const StoredReport report = readReport(folders);
        QCOMPARE(report.wheel.size, 4001);
        QCOMPARE(report.pythonVersion, "3.11.2");
        QCOMPARE(report.verified.size(), 4);
        QCOMPARE(report.audit.libraries.value(0).path, "tensorflow/libkernels.so");

        const QDateTime time = QDateTime::fromSecsSinceEpoch(86400);
        updateReport(folders, [&](StoredReport& changed) {
            changed.verifiedAgain = RepeatedVerification{time, {{"matmul", false, "wrong"}}};
        });
        QJsonObject expected = parsed(stored);
        expected["verified_again"] = parsed(
            R"({"time":"1970-01-02T00:00:00Z","results":[{"check":"matmul","passed":false,"detail":"wrong"}]})");
        QCOMPARE(parsed(readFile(folders.report(), mebibyte)), expected);
        QCOMPARE(readReport(folders).verifiedAgain.value_or(RepeatedVerification()).time, time);

        updateReport(folders, [](StoredReport& changed) { changed.verifiedAgain.reset(); });
        QCOMPARE(readFile(folders.report(), mebibyte), stored);
    }
};

QTEST_GUILESS_MAIN(EventsTest)
#include "events_test.moc"
