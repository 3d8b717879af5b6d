#include "resolve/findings.h"

#include "base/error.h"
#include "base/shell.h"
#include "resolve/answers.h"
#include "resolve/container.h"
#include "resolve/kit.h"
#include "resolve/plan_checks.h"
#include "resolve/remote.h"
#include "resolve/target.h"

#include <QJsonArray>

#include <algorithm>

namespace wheelwright {
namespace {

Finding fromCheck(const Check& check, const Facts& facts) {
    Finding finding{check.severity, check.finding, recipeMessage(check.message, facts),
                    recipeMessage(check.remedy, facts)};
    finding.overridable = check.severity == Severity::Blocker && check.overridable;
    if (const auto offers = applying(check.fixes, facts); !offers.isEmpty()) {
        finding.fix = offers.first()->fix;
        finding.fix->label = recipeMessage(finding.fix->label.source(), facts);
        finding.fix->flags = expand(finding.fix->flags, facts);
        for (QString& value : finding.fix->set)
            value = expand(value, facts);
        // The plan may have no number of its own, so the resolved number is halved.
        if (finding.fix->set.value("build.jobs") == "half")
            finding.fix->set["build.jobs"] = QString::number(std::max(1, facts["build.jobs"].toInt() / 2));
    }
    return finding;
}

Finding fromSystemPackage(const SystemPackage& package, const Facts& facts, const QString& manager) {
    static const QMap<QString, QString> commands{{"apt", "apt-get install"},
                                                 {"dnf", "dnf install"},
                                                 {"yum", "yum install"},
                                                 {"pacman", "pacman -S"},
                                                 {"zypper", "zypper install"}};
    const QString names = expand(package.names.value(manager == "yum" ? "dnf" : manager), facts);
    Finding finding{Severity::Blocker, "missing-" + package.id,
                    Message::tr("%1 is not installed. %2")
                        .arg(names.isEmpty() ? package.id : names, recipeMessage(package.reason, facts)),
                    Message::tr("Install it with your system's package manager.")};
    finding.overridable = true;
    if (!names.isEmpty()) {
        finding.command = "sudo " + commands[manager] + ' ' + shellWords(wordsOf(names));
        finding.remedy = Message::tr("Install it: %1").arg(finding.command);
    }
    return finding;
}

// A check hides the findings that it explains, unless the user has chosen to build in spite of it.
QList<Finding> recipeFindings(const Setup& setup) {
    const QList<const Check*> checks = applying(setup.catalog->checks, setup.facts);
    QStringList explained;
    for (const Check* check : checks) {
        if (!check->overridable || !setup.plan.overriddenFindings.contains(check->finding))
            explained += check->explains;
    }
    QList<Finding> found;
    for (const Check* check : checks) {
        if (!explained.contains(check->finding))
            found << fromCheck(*check, setup.facts);
    }
    return found;
}

// When several findings share an id, the milder ones only repeat the most severe one.
void keepMostSevere(QList<Finding>& all) {
    QHash<QString, Severity> worst;
    for (const Finding& finding : std::as_const(all))
        worst[finding.id] = std::min(finding.severity, worst.value(finding.id, Severity::Note));
    all.removeIf([&](const Finding& finding) { return finding.severity != worst[finding.id]; });
}

bool changes(const Fix& fix, const Plan& plan) {
    Plan fixed = plan;
    applyFix(fixed, fix);
    return fixed != plan;
}

} // namespace

QList<Finding> findings(const Setup& setup, const Machine& machine) {
    QList<Finding> all = unusableChoices(setup, machine);
    // With a tool that does not run, the recipes' checks would only add noise about its empty facts.
    if (all.isEmpty()) {
        for (const SystemPackage* package : applying(setup.catalog->systemPackages, setup.facts))
            all << fromSystemPackage(*package, setup.facts, machine.system.packageManager);
        all += recipeFindings(setup);
    }
    all += planFindings(setup, machine) + targetFindings(setup, machine) + remoteFindings(setup, machine) +
           containerFindings(setup, machine) + kitFindings(setup, machine);
    keepMostSevere(all);

    for (Finding& finding : all) {
        if (finding.fix && !changes(*finding.fix, setup.plan))
            finding.fix.reset();
        finding.overridden = finding.overridable && setup.plan.overriddenFindings.contains(finding.id);
        if (finding.overridden)
            finding.severity = Severity::Warning;
    }
    std::ranges::stable_sort(all, {}, &Finding::severity);
    return all;
}

Finding timeoutFinding(const QString& id, const QString& program, const std::optional<Fix>& fix) {
    return {Severity::Blocker, id, Message::tr("%1 did not answer in time.").arg(program),
            Message::tr("Check again when the machine is less busy. If it still does not answer, run it in a "
                        "terminal to see what it is waiting for."),
            fix};
}

bool hasBlocker(const QList<Finding>& findings) {
    return std::ranges::any_of(findings,
                               [](const Finding& finding) { return finding.severity == Severity::Blocker; });
}

QString severityName(Severity severity) {
    return QStringList{Tr::tr("Blocker"), Tr::tr("Warning"), Tr::tr("Note")}[static_cast<int>(severity)];
}

QString severityId(Severity severity) {
    return QStringList{"blocker", "warning", "note"}[static_cast<int>(severity)];
}

QJsonObject toJson(const QList<Finding>& findings) {
    QJsonArray array;
    for (const Finding& finding : findings) {
        array << QJsonObject{{"severity", severityId(finding.severity)},
                             {"id", finding.id},
                             {"message", finding.message.text()},
                             {"remedy", finding.remedy.text()}};
    }
    return {{"findings", array}};
}

} // namespace wheelwright
