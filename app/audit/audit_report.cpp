#include "audit/audit_report.h"

#include "base/error.h"
#include "base/shell.h"

#include <QJsonArray>

#include <algorithm>

namespace wheelwright {
namespace {

constexpr int functionsInJson = 100;
constexpr int functionsInText = 5;

QJsonObject groupJson(const UseGroup& group, const AuditKnowledge& knowledge) {
    QJsonArray functions;
    for (const FunctionUse& function : group.functions.mid(0, functionsInJson))
        functions << QJsonObject{{"name", function.name()},
                                 {"address", "0x" + QString::number(function.address, 16)},
                                 {"sets", QJsonArray::fromStringList(knowledge.flagsOf(function.use.sets))},
                                 {"instructions", function.use.instructions}};
    qint64 instructions = 0;
    for (const FunctionUse& function : group.functions)
        instructions += function.use.instructions;
    return {
        {"family", group.family},       {"family_name", group.familyName},
        {"presumed", group.presumed},   {"sets", QJsonArray::fromStringList(knowledge.flagsOf(group.sets))},
        {"instructions", instructions}, {"function_count", group.functions.size()},
        {"functions", functions}};
}

QJsonObject gpuCodeJson(const GpuCode& code) {
    return {{"sass", QJsonArray::fromStringList(namesOf(code.sass))},
            {"ptx", QJsonArray::fromStringList(namesOf(code.ptx))}};
}

QJsonObject libraryJson(const LibraryScan& library, const AuditKnowledge& knowledge) {
    QJsonArray groups;
    for (const UseGroup& group : library.groups)
        groups << groupJson(group, knowledge);
    return {{"path", library.path},
            {"arch", library.arch},
            {"function_count", library.functions},
            {"gpu_code", gpuCodeJson(library.gpuCode)},
            {"groups", groups}};
}

QStringList groupLines(const QJsonObject& group) {
    QStringList lines{"  " + groupTitle(group) + " [" + setsText(group) + ']'};
    const QJsonArray functions =
        group["family"].toString().isEmpty() ? group["functions"].toArray() : QJsonArray();
    for (int index = 0; index < std::min<qsizetype>(functionsInText, functions.size()); ++index) {
        const QJsonObject function = functions[index].toObject();
        lines << "    " + function["name"].toString().left(120) + " [" + setsText(function) + ']';
    }
    if (functions.size() > functionsInText)
        lines << "    …";
    return lines;
}

bool tellOfARun(const QList<Ground>& grounds) {
    static const QStringList ofARun{"computed", "imported", "wrong-answer", "died", "illegal-instruction"};
    return std::ranges::any_of(grounds, [](const Ground& ground) { return ofARun.contains(ground.id); });
}

} // namespace

QJsonObject toJson(const Audit& audit) {
    const WheelScan& scan = audit.scan;
    QJsonArray grounds;
    for (const Ground& ground : audit.grounds)
        grounds << QJsonObject{{"id", ground.id},
                               {"allows", verdictId(ground.allows)},
                               {"message", ground.text.text()},
                               {"reason", ground.text.toJson()}};
    QJsonArray libraries;
    for (const LibraryScan& library : scan.libraries)
        libraries << libraryJson(library, scan.knowledge);
    const WheelNeeds& needs = scan.needs;
    return {
        {"verdict", verdictId(audit.verdict)},
        {"ran", tellOfARun(audit.grounds)},
        {"ran_with", QJsonObject{{"glibc", audit.trial.glibc}, {"libstdcxx", audit.trial.libstdcxx}}},
        {"grounds", grounds},
        {"wheel",
         QJsonObject{{"path", scan.wheel.path}, {"name", scan.wheel.name}, {"version", scan.wheel.version}}},
        {"target", QJsonObject{{"arch", scan.target.arch},
                               {"glibc", scan.target.glibc},
                               {"libstdcxx", scan.target.libstdcxx},
                               {"gpus", QJsonArray::fromStringList(scan.target.gpus)},
                               {"flags", QJsonArray::fromStringList(scan.target.flags)}}},
        {"needs", QJsonObject{{"glibc", needs.glibc},
                              {"glibcxx", needs.glibcxx},
                              {"cxxabi", needs.cxxabi},
                              {"cuda", needs.cuda},
                              {"cudnn", needs.cudnn},
                              {"folders", QJsonArray::fromStringList(needs.folders)},
                              {"libraries", QJsonArray::fromStringList(needs.libraries)}}},
        {"gpu_code", gpuCodeJson(scan.gpuCode())},
        {"libraries", libraries}};
}

QList<Ground> groundsIn(const QJsonObject& audit) {
    QList<Ground> grounds;
    for (const auto& entry : audit["grounds"].toArray()) {
        const QJsonObject ground = entry.toObject();
        grounds << Ground{ground["id"].toString(), verdictFromId(ground["allows"].toString()),
                          Message::fromJson(ground["reason"].toObject())};
    }
    return grounds;
}

// From the grounds, since the audits of earlier versions have no "ran".
bool wasRun(const QJsonObject& audit) {
    return tellOfARun(groundsIn(audit));
}

QString verdictText(const QJsonObject& audit) {
    const Verdict verdict = verdictFromId(audit["verdict"].toString());
    if (verdict == Verdict::Crashes)
        return Tr::tr("The wheel crashes on the target.");
    if (verdict == Verdict::Suspect)
        return wasRun(audit) ? Tr::tr("The wheel is suspect: it may not run on the target.")
                             : Tr::tr("The wheel was not run to a result, and it is suspect.");
    return wasRun(audit) ? Tr::tr("The wheel fits the target.")
                         : Tr::tr("The wheel was not run. Reading its files found no fault.");
}

QString howToRunText(const QJsonObject& audit) {
    const auto isPure = [](const Ground& ground) { return ground.id == "no-native-code"; };
    if (wasRun(audit) || audit["verdict"] == "crashes" || std::ranges::any_of(groundsIn(audit), isPure))
        return {};
    return Tr::tr("To try it, run this on the target: %1")
        .arg("tf-wheelwright audit " + shellWord(audit["wheel"]["path"].toString().section('/', -1)));
}

QString needsText(const QJsonObject& audit) {
    const QList<std::pair<QString, QString>> labels{{"glibc", "glibc "},
                                                    {"glibcxx", "libstdc++ GLIBCXX_"},
                                                    {"cxxabi", "CXXABI_"},
                                                    {"cuda", "CUDA "},
                                                    {"cudnn", "cuDNN "}};
    QStringList needs;
    for (const auto& [key, label] : labels) {
        if (const QString version = audit["needs"][key].toString(); !version.isEmpty())
            needs << label + version;
    }
    return needs.isEmpty() ? QString() : Tr::tr("It needs %1.").arg(needs.join(", "));
}

QString groupTitle(const QJsonObject& group) {
    const int count = group["function_count"].toInt();
    if (group["family"].toString().isEmpty())
        return Tr::tr("Not known to ask the CPU: %n function(s)", nullptr, count);
    return (group["presumed"].toBool() ? Tr::tr("Probably %1: %n function(s)", nullptr, count)
                                       : Tr::tr("%1, chosen at run time: %n function(s)", nullptr, count))
        .arg(group["family_name"].toString());
}

QString setsText(const QJsonObject& groupOrFunction) {
    return setNames(groupOrFunction["sets"].toVariant().toStringList());
}

QString auditText(const QJsonObject& audit) {
    QStringList lines;
    for (const auto& entry : audit["libraries"].toArray()) {
        const QJsonObject library = entry.toObject();
        const QJsonArray groups = library["groups"].toArray();
        if (!groups.isEmpty())
            lines << library["path"].toString();
        for (const auto& group : groups)
            lines += groupLines(group.toObject());
    }
    if (const QString needs = needsText(audit); !needs.isEmpty())
        lines << needs;
    if (!lines.isEmpty())
        lines << QString();
    lines << verdictText(audit);
    for (const Ground& ground : groundsIn(audit))
        lines << "  - " + ground.text.text();
    if (const QString how = howToRunText(audit); !how.isEmpty())
        lines << how;
    return lines.join('\n');
}

} // namespace wheelwright
