#include "guide/features.h"

#include "base/error.h"
#include "bazel/costs.h"

namespace wheelwright {
namespace {

QList<const Guide::Feature*> featuresOf(const Setup& setup, const Guide& guide, const Question& question) {
    QList<const Guide::Feature*> features;
    for (const Guide::Feature& feature : guide.features) {
        if (feature.answer == question.factName().toLower() && feature.when.holds(setup.facts))
            features << &feature;
    }
    return features;
}

// In minutes on this machine, or nothing where the recipes have no figure.
std::optional<double> minutesFor(Setup setup, const Guide& guide, const Question& question) {
    const double workPerMinute = 60'000.0 * std::max(1, parallelJobs(setup));
    for (const Guide::Feature* feature : featuresOf(setup, guide, question)) {
        if (feature->permille && expectedWork(setup) > 0)
            return setup.fact("release.work_minutes").toDouble() * 60 * *feature->permille / workPerMinute;
    }
    setup.facts.setByName(question.factName(), "1");
    const qint64 with = expectedWork(setup);
    setup.facts.setByName(question.factName(), "0");
    const qint64 extra = std::abs(with - expectedWork(setup));
    return extra > 0 ? std::optional(static_cast<double>(extra) / workPerMinute) : std::nullopt;
}

QString roughTime(double minutes) {
    if (minutes < 1)
        return Tr::tr("less than a minute");
    return minutes < 100 ? Tr::tr("about %n minute(s)", nullptr, qRound(minutes))
                         : Tr::tr("about %n hour(s)", nullptr, qRound(minutes / 60));
}

} // namespace

QString featureCostText(const Setup& setup, const Guide& guide, const Question& question) {
    if (featuresOf(setup, guide, question).isEmpty())
        return {};
    const auto minutes = minutesFor(setup, guide, question);
    return minutes ? Tr::tr("Compiling this feature here takes %1.").arg(roughTime(*minutes))
                   : Tr::tr("Its compile time has not been measured for this release.");
}

QList<LeanChoice> leanChoices(const Setup& setup, const Guide& guide) {
    QList<LeanChoice> choices;
    for (const Answer& answer : setup.answers) {
        for (const Guide::Feature* feature : featuresOf(setup, guide, *answer.question)) {
            if (feature->lean && *feature->lean != (answer.preset == "1")) {
                const QString value = *feature->lean ? "1" : "0";
                choices << LeanChoice{answer.question, value, answer.value == value};
                break;
            }
        }
    }
    return choices;
}

void setLean(Plan& plan, const QList<LeanChoice>& choices, bool isLean) {
    for (const LeanChoice& choice : choices) {
        if (isLean)
            plan.answersLike(*choice.question)[choice.question->id] = choice.value;
        else
            plan.answersLike(*choice.question).remove(choice.question->id);
    }
}

QString leanSavingText(const Setup& setup, const Guide& guide) {
    std::optional<double> saved;
    for (const LeanChoice& choice : leanChoices(setup, guide)) {
        if (const auto minutes = minutesFor(setup, guide, *choice.question))
            saved = saved.value_or(0) + *minutes;
    }
    return saved ? Tr::tr("Here that saves %1.").arg(roughTime(*saved))
                 : Tr::tr("The time saved has not been measured for this release.");
}

} // namespace wheelwright
