#include "audit/audit_report.h"

#include "audit/verdict.h"
#include "base/json_fields.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr int functionsKept = 100;

AuditReport::Group groupOf(const UseGroup& group, const AuditKnowledge& knowledge) {
    AuditReport::Group reported{.family = group.family,
                                .familyName = group.familyName,
                                .presumed = group.presumed,
                                .sets = knowledge.flagsOf(group.sets),
                                .functionCount = static_cast<int>(group.functions.size())};
    for (const FunctionUse& function : group.functions) {
        reported.instructions += function.use.instructions;
        if (reported.functions.size() < functionsKept)
            reported.functions << AuditReport::Function{
                function.name(), "0x" + QString::number(function.address, 16),
                knowledge.flagsOf(function.use.sets), function.use.instructions};
    }
    return reported;
}

AuditReport::GpuCapabilities capabilitiesOf(const GpuCode& code) {
    return {namesOf(code.sass), namesOf(code.ptx)};
}

AuditReport::Library libraryOf(const LibraryScan& library, const AuditKnowledge& knowledge) {
    AuditReport::Library reported{library.path, library.arch, library.functions,
                                  capabilitiesOf(library.gpuCode)};
    for (const UseGroup& group : library.groups)
        reported.groups << groupOf(group, knowledge);
    return reported;
}

} // namespace

// This goes by the evidence, because the audits of earlier versions have no "ran" key.
bool AuditReport::wasRun() const {
    static const QStringList results{"computed", "imported", "wrong-answer", "died", "illegal-instruction"};
    return std::ranges::any_of(evidence, [](const Evidence& item) { return results.contains(item.id); });
}

AuditReport reportOf(const Audit& audit) {
    const WheelScan& scan = audit.scan;
    const WheelNeeds& needs = scan.needs;
    AuditReport report{.verdict = audit.verdict,
                       .evidence = audit.evidence,
                       .wheel = {scan.wheel.path, scan.wheel.name, scan.wheel.version},
                       .target = scan.target,
                       .ranWithGlibc = audit.trial.glibc,
                       .ranWithLibstdcxx = audit.trial.libstdcxx,
                       .needs = {needs.glibc, needs.glibcxx, needs.cxxabi, needs.cuda, needs.cudnn,
                                 needs.folders, needs.libraries},
                       .gpuCode = capabilitiesOf(scan.gpuCode())};
    for (const LibraryScan& library : scan.libraries)
        report.libraries << libraryOf(library, scan.knowledge);
    return report;
}

template <> struct JsonForm<Verdict> : JsonId<Verdict, verdictId, verdictFromId> {};

void listFields(JsonFields& fields, Evidence& item) {
    fields("id", item.id);
    fields("allows", item.allows);
    fields("reason", item.text);
    fields.writeOnly("message", item.text.text());
}

void listFields(JsonFields& fields, AuditReport::Function& function) {
    fields("name", function.name);
    fields("address", function.address);
    fields("sets", function.sets);
    fields("instructions", function.instructions);
}

void listFields(JsonFields& fields, AuditReport::Group& group) {
    fields("family", group.family);
    fields("family_name", group.familyName);
    fields("presumed", group.presumed);
    fields("sets", group.sets);
    fields("instructions", group.instructions);
    fields("function_count", group.functionCount);
    fields("functions", group.functions);
}

void listFields(JsonFields& fields, AuditReport::GpuCapabilities& code) {
    fields("sass", code.sass);
    fields("ptx", code.ptx);
}

void listFields(JsonFields& fields, AuditReport::Library& library) {
    fields("path", library.path);
    fields("arch", library.arch);
    fields("function_count", library.functionCount);
    fields("gpu_code", library.gpuCode);
    fields("groups", library.groups);
}

void listFields(JsonFields& fields, AuditReport::Needs& needs) {
    fields("glibc", needs.glibc);
    fields("glibcxx", needs.glibcxx);
    fields("cxxabi", needs.cxxabi);
    fields("cuda", needs.cuda);
    fields("cudnn", needs.cudnn);
    fields("folders", needs.folders);
    fields("libraries", needs.libraries);
}

void listFields(JsonFields& fields, BuiltFor& machine) {
    fields("another_machine", machine.isAnotherMachine);
    fields("cpu", machine.cpu);
    fields("glibc", machine.glibc);
    fields("python", machine.python);
    fields("cuda", machine.cuda);
    fields("compute_capabilities", machine.computeCapabilities);
}

void listFields(JsonFields& fields, CpuDescription& target) {
    fields("arch", target.arch);
    fields("glibc", target.glibc);
    fields("libstdcxx", target.libstdcxx);
    fields("gpus", target.gpus);
    fields("flags", target.flags);
}

void listFields(JsonFields& fields, AuditReport& report) {
    fields("verdict", report.verdict);
    fields("grounds", report.evidence);
    fields.writeOnly("ran", report.wasRun());
    fields.group("ran_with", [&](JsonFields& versions) {
        versions("glibc", report.ranWithGlibc);
        versions("libstdcxx", report.ranWithLibstdcxx);
    });
    fields.group("wheel", [&](JsonFields& wheel) {
        wheel("path", report.wheel.path);
        wheel("name", report.wheel.name);
        wheel("version", report.wheel.version);
    });
    fields("target", report.target);
    fields("needs", report.needs);
    fields("gpu_code", report.gpuCode);
    fields("libraries", report.libraries);
    fields("built_for", report.builtFor);
    fields.ifSet("container_python", report.containerPython);
}

QJsonObject toJson(const AuditReport& report) {
    return JsonFields::write(report);
}

QJsonObject toJson(const Audit& audit) {
    return toJson(reportOf(audit));
}

AuditReport auditReportFromJson(const QJsonObject& json) {
    return JsonFields::read<AuditReport>(json);
}

} // namespace wheelwright
