#include "diagnosis/build_diagnosis.h"

#include "base/error.h"
#include "diagnosis/rule_matcher.h"
#include "diagnosis/user_changes.h"
#include "plan/plan_file.h"

namespace wheelwright {
namespace {

// The rules are written for English, whatever language the reason is shown in.
QString untranslated(const QJsonObject& message) {
    QString text = message["source"].toString();
    const QJsonArray arguments = message["arguments"].toArray();
    for (qsizetype index = arguments.size(); index > 0; --index) {
        const QJsonValue argument = arguments[index - 1];
        text.replace('%' + QString::number(index),
                     argument.isObject() ? untranslated(argument.toObject()) : argument.toString());
    }
    return text;
}

// The runner's own failures, such as a download, are in the journal and not in the log.
QList<Diagnosis> diagnoseReason(const QList<Rule>& rules, const Message& reason) {
    RuleMatcher matcher(rules);
    for (const QString& line : untranslated(reason.toJson()).split('\n'))
        matcher.see({line.toUtf8()});
    QList<Diagnosis> found = matcher.result().diagnoses;
    for (Diagnosis& diagnosis : found)
        diagnosis.evidence = reason.text();
    return found;
}

// A bundle from another machine may have a plan that cannot be opened here. Its log is still diagnosed.
Plan planOfBuild(const Folders& folders, const BuildState& state, const Catalog& catalog) {
    try {
        return loadPlan(folders.plan(), catalog);
    } catch (const Error&) {
        return {.tensorflow = state.tensorflow};
    }
}

} // namespace

LogDiagnosis diagnoseBuild(const Folders& folders, const BuildState& state, Interface interface,
                           const DiagnosisProgress& progress) {
    const QList<Rule> rules = loadRules(dataFolder(), RulesFor::OwnBuild);
    const StepState* failed = state.step(state.failure.step);
    LogDiagnosis log = matchLog(rules, folders.log(), failed ? failed->logOffset : 0, progress);
    log.outcome = Outcome::Failed;
    if (log.diagnoses.isEmpty())
        log.diagnoses = diagnoseReason(rules, state.failure.reason);

    const Catalog catalog = Catalog::load(dataFolder());
    const Plan plan = planOfBuild(folders, state, catalog);
    const QStringList changed = filesChangedByUser(folders, plan);
    blameUserChanges(log, changed, folders, plan);
    writeRemediesForOwnBuild(log, {plan, !changed.isEmpty(), interface}, catalog);
    return log;
}

} // namespace wheelwright
