#include "diagnosis/remedies.h"

#include "base/error.h"
#include "base/locations.h"
#include "diagnosis/advice.h"
#include "diagnosis/version_tables.h"

namespace wheelwright {
namespace {

bool isAnswerKey(const QString& key) {
    return key.startsWith("configure.") || key.startsWith("options.");
}

// A build's stored plan has an answer for every question that its release asks.
bool isAsked(const QString& key, const Plan& plan) {
    return (key.startsWith("options.") ? plan.options : plan.configure).contains(key.section('.', 1));
}

bool wouldChange(const Plan& plan, Fix fix) {
    fix.set.removeIf([&](const QMap<QString, QString>::iterator& change) {
        const bool isSwitch = change.value() == "0" || change.value() == "1";
        return isSwitch && isAnswerKey(change.key()) && !isAsked(change.key(), plan);
    });
    Plan changed = plan;
    applyFix(changed, fix);
    return changed != plan;
}

// The facts that the `when` condition of an advice entry can use.
Facts adviceFacts(const OwnBuild& build) {
    Facts facts;
    for (const auto& [name, value] : build.plan.configure.asKeyValueRange())
        facts.setByName(name, value);
    for (const auto& [id, value] : build.plan.options.asKeyValueRange())
        facts.setByName("option." + id, value);
    facts["source.kind"] = sourceKindName(build.plan.source.kind);
    facts["source.changed"] = build.hasUserChanges ? "1" : "0";
    facts["python.environment"] = build.plan.pythonEnvironment;
    facts["patches.disabled"] = build.plan.disabledPatches.join(' ');
    facts["build.flags"] = build.plan.build.flags.join(' ');
    facts["build.distdir"] = build.plan.build.distdir;
    return facts;
}

QString fieldLabel(const QString& key, const Catalog& catalog) {
    if (isAnswerKey(key)) {
        const Question* question =
            findById(key.startsWith("options.") ? catalog.options : catalog.questions, key.section('.', 1));
        return question ? recipeText(question->label) : key;
    }
    const QMap<QString, QString> labels{{"tensorflow", Tr::tr("Version")},
                                        {"source", Tr::tr("Source")},
                                        {"tools.bazel", "Bazel"},
                                        {"tools.python", "Python"},
                                        {"tools.compiler", Tr::tr("Compiler")},
                                        {"python.environment", Tr::tr("Environment for the build")},
                                        {"install.environment", Tr::tr("Install into")},
                                        {"build.jobs", Tr::tr("Jobs")},
                                        {"build.memory_mb", Tr::tr("Memory budget in MB")},
                                        {"build.flags", Tr::tr("Extra Bazel flags")},
                                        {"build.environment", Tr::tr("Environment variables")},
                                        {"build.distdir", Tr::tr("Folder of archives")},
                                        {"target.cpu", Tr::tr("Target CPU")},
                                        {"container.image", Tr::tr("Where to build")},
                                        {"remote.cache", Tr::tr("Remote cache")},
                                        {"remote.executor", Tr::tr("Remote executor")}};
    return labels.value(key, key);
}

QString whereToChange(QStringList keys, const OwnBuild& build, const Catalog& catalog) {
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return isAnswerKey(key) && !isAsked(key, build.plan); });
    if (keys.isEmpty())
        return {};
    if (build.interface == Interface::CommandLine)
        return Tr::tr("In the plan, see %1.").arg(keys.join(", "));
    QStringList labels;
    for (const QString& key : std::as_const(keys))
        labels << Tr::tr("“%1”").arg(fieldLabel(key, catalog));
    return Tr::tr("Press “Change the plan” on the Result page, and see %1.").arg(labels.join(", "));
}

// Describes the fix as edits to the plan file, for the command line.
QString fixAsPlanKeys(const Fix& fix, const Plan& plan) {
    Plan changed = plan;
    applyFix(changed, fix);
    QStringList changes;
    for (const auto& [key, value] : fix.set.asKeyValueRange()) {
        QString written = '"' + value + '"';
        if (key == "build.jobs")
            written = QString::number(changed.build.jobs);
        else if (value == "0" || value == "1")
            written = value == "1" ? "true" : "false";
        if (wouldChange(plan, {.set = {{key, value}}}))
            changes << Tr::tr("set %1 = %2").arg(key, written);
    }
    for (const QString& key : fix.unset) {
        if (wouldChange(plan, {.unset = {key}}))
            changes << Tr::tr("remove %1").arg(key);
    }
    if (!fix.flags.isEmpty())
        changes << Tr::tr("add %1 to build.flags").arg('"' + fix.flags.join("\", \"") + '"');
    return Tr::tr("In the build's plan.toml, %1; then resume the build.").arg(changes.join(", "));
}

QStringList adviceFor(const Diagnosis& diagnosis, const OwnBuild& build, const Catalog& catalog) {
    if (diagnosis.advice.isEmpty())
        return {diagnosis.remedy};
    const Facts facts = adviceFacts(build);
    QList<const Advice*> fitting;
    for (const QString& id : diagnosis.advice) {
        if (const Advice* advice = findById(builtInAdvice(), id); advice && advice->when.holds(facts))
            fitting << advice;
    }
    if (fitting.isEmpty())
        fitting << findById(builtInAdvice(), "other-release");
    QStringList sentences;
    QStringList settings;
    for (const Advice* advice : std::as_const(fitting)) {
        sentences << recipeText(build.interface == Interface::Window ? advice->remedy
                                                                     : advice->commandLineRemedy);
        settings << advice->settings;
    }
    sentences.removeDuplicates();
    return sentences << whereToChange(settings, build, catalog);
}

// Advice that has a fix knows this build's plan, so its fix is a better one than the rule's. Returns the
// sentence that explains it, or an empty text.
QString takeFixFromAdvice(Diagnosis& diagnosis, const OwnBuild& build) {
    const Facts facts = adviceFacts(build);
    for (const Advice& advice : builtInAdvice()) {
        if (advice.fix && advice.when.holds(facts) && diagnosis.advice.removeOne(advice.id)) {
            diagnosis.fix = advice.fix;
            return recipeText(advice.remedy);
        }
    }
    return {};
}

} // namespace

void writeRemediesForManualBuild(LogDiagnosis& log) {
    std::optional<Catalog> catalog; // loaded on demand, because most diagnoses do not need it
    for (Diagnosis& diagnosis : log.diagnoses) {
        if (diagnosis.versions.isEmpty())
            continue;
        if (!catalog)
            catalog = Catalog::load(dataFolder());
        diagnosis.remedy += ' ' + versionsByRelease(diagnosis.versions, *catalog).join(' ');
    }
}

void writeRemediesForOwnBuild(LogDiagnosis& log, const OwnBuild& build, const Catalog& catalog) {
    for (Diagnosis& diagnosis : log.diagnoses) {
        QStringList sentences{takeFixFromAdvice(diagnosis, build)};
        if (diagnosis.fix && !wouldChange(build.plan, *diagnosis.fix))
            diagnosis.fix.reset();
        if (diagnosis.fix)
            sentences << (build.interface == Interface::Window
                              ? Tr::tr("Press “%1” on the Result page.").arg(diagnosis.fix->label.text())
                              : fixAsPlanKeys(*diagnosis.fix, build.plan));
        if (diagnosis.fix && !diagnosis.advice.isEmpty())
            sentences << Tr::tr("If that does not help:");
        sentences << adviceFor(diagnosis, build, catalog)
                  << versionsOfRelease(diagnosis.versions, build.plan.tensorflow, catalog);
        sentences.removeAll(QString());
        diagnosis.remedy = sentences.join(' ');
    }
}

} // namespace wheelwright
