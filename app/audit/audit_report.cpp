#include "audit/audit_report.h"

#include "base/error.h"

#include <QJsonArray>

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

QJsonObject libraryJson(const LibraryScan& library, const AuditKnowledge& knowledge) {
    QJsonArray groups;
    for (const UseGroup& group : library.groups)
        groups << groupJson(group, knowledge);
    return {{"path", library.path},
            {"arch", library.arch},
            {"function_count", library.functions},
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
        {"grounds", grounds},
        {"wheel",
         QJsonObject{{"path", scan.wheel.path}, {"name", scan.wheel.name}, {"version", scan.wheel.version}}},
        {"target", QJsonObject{{"arch", scan.target.arch},
                               {"glibc", scan.target.glibc},
                               {"flags", QJsonArray::fromStringList(scan.target.flags)}}},
        {"needs", QJsonObject{{"glibc", needs.glibc},
                              {"glibcxx", needs.glibcxx},
                              {"cxxabi", needs.cxxabi},
                              {"cuda", needs.cuda},
                              {"cudnn", needs.cudnn},
                              {"libraries", QJsonArray::fromStringList(needs.libraries)}}},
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
    lines << verdictText(verdictFromId(audit["verdict"].toString()));
    for (const Ground& ground : groundsIn(audit))
        lines << "  - " + ground.text.text();
    return lines.join('\n');
}

} // namespace wheelwright
