#include "audit/audit_text.h"

#include "audit/knowledge.h"
#include "base/error.h"
#include "base/shell.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr int functionsShown = 5;

QStringList groupLines(const AuditReport::Group& group) {
    QStringList lines{"  " + groupTitle(group) + " [" + setNames(group.sets) + ']'};
    if (!group.family.isEmpty())
        return lines;
    for (const AuditReport::Function& function : group.functions.mid(0, functionsShown))
        lines << "    " + function.name.left(120) + " [" + setNames(function.sets) + ']';
    if (group.functions.size() > functionsShown)
        lines << "    …";
    return lines;
}

} // namespace

QString verdictText(const AuditReport& audit) {
    if (audit.verdict == Verdict::Crashes)
        return Tr::tr("The package crashes on the target.");
    if (audit.verdict == Verdict::Suspect)
        return audit.wasRun() ? Tr::tr("The package is suspect: it may not run on the target.")
                              : Tr::tr("The package is suspect, and no test run has shown that it works.");
    return audit.wasRun() ? Tr::tr("The package fits the target.")
                          : Tr::tr("The package was not run. A scan of its files found no problem.");
}

QString howToRunText(const AuditReport& audit) {
    const bool isPurePython = std::ranges::count(audit.evidence, "no-native-code", &Evidence::id) > 0;
    if (audit.wasRun() || audit.verdict == Verdict::Crashes || isPurePython)
        return {};
    return Tr::tr("To try it, run this on the target: %1")
        .arg("tf-wheelwright audit " + shellWord(audit.wheel.path.section('/', -1)));
}

QString needsText(const AuditReport& audit) {
    const QList<std::pair<QString, QString>> versions{{"glibc ", audit.needs.glibc},
                                                      {"libstdc++ GLIBCXX_", audit.needs.glibcxx},
                                                      {"CXXABI_", audit.needs.cxxabi},
                                                      {"CUDA ", audit.needs.cuda},
                                                      {"cuDNN ", audit.needs.cudnn}};
    QStringList needs;
    for (const auto& [label, version] : versions) {
        if (!version.isEmpty())
            needs << label + version;
    }
    return needs.isEmpty() ? QString() : Tr::tr("It needs %1.").arg(needs.join(", "));
}

QString groupTitle(const AuditReport::Group& group) {
    const int count = group.functionCount;
    if (group.family.isEmpty())
        return Tr::tr("No known CPU check: %n function(s)", nullptr, count);
    return (group.presumed ? Tr::tr("Probably %1: %n function(s)", nullptr, count)
                           : Tr::tr("%1, chosen at run time: %n function(s)", nullptr, count))
        .arg(group.familyName);
}

QString auditText(const AuditReport& audit) {
    QStringList lines;
    for (const AuditReport::Library& library : audit.libraries) {
        if (!library.groups.isEmpty())
            lines << library.path;
        for (const AuditReport::Group& group : library.groups)
            lines += groupLines(group);
    }
    if (const QString needs = needsText(audit); !needs.isEmpty())
        lines << needs;
    if (!lines.isEmpty())
        lines << QString();
    lines << verdictText(audit);
    for (const Evidence& item : audit.evidence)
        lines << "  - " + item.text.text();
    if (const QString how = howToRunText(audit); !how.isEmpty())
        lines << how;
    return lines.join('\n');
}

} // namespace wheelwright
