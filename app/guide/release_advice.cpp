#include "guide/release_advice.h"

#include "base/error.h"
#include "base/version.h"

#include <algorithm>

namespace wheelwright {

bool ReleaseFilter::admits(const Setup& setup) const {
    const auto isTaken = [&](const QString& python) { return inRange(python, setup.fact("release.python")); };
    return (pythons.isEmpty() || std::ranges::any_of(pythons, isTaken)) && (!needsGpu || canUseGpu(setup));
}

QStringList wantedPythons(const Plan& plan) {
    static const QRegularExpression separator(R"([\s,]+)");
    return isPythonVersion(plan.tools.python) ? QStringList{plan.tools.python}
                                              : plan.target.python.split(separator, Qt::SkipEmptyParts);
}

QStringList pythonsOf(const FactTable& release) {
    // No release takes 3.0 to 3.2, and 3.3 and 3.4 cannot be fetched.
    constexpr int oldestMinor = 5;
    constexpr int newestMinor = 20; // for a range with no upper end
    QStringList versions{"2.7"};
    for (int minor = oldestMinor; minor <= newestMinor; ++minor)
        versions.prepend(QString("3.%1").arg(minor));
    versions.removeIf([&](const QString& version) { return !inRange(version, release["python"]); });
    return versions;
}

const Answer* gpuAnswer(const Setup& setup) {
    const auto found = std::ranges::find_if(
        setup.answers, [](const Answer& answer) { return answer.question->id == "TF_NEED_CUDA"; });
    return found == setup.answers.end() ? nullptr : &*found;
}

bool canUseGpu(const Setup& setup) {
    const Answer* answer = gpuAnswer(setup);
    return answer && answer->preset == "1";
}

QString officialWheelVerdict(const Readiness& release, const Guide& guide) {
    if (const auto obstacles = applying(guide.wheelObstacles, release.setup.facts); !obstacles.isEmpty())
        return recipeText(obstacles.first()->label, release.setup.facts);
    return release.stockWheel.isEmpty() ? Tr::tr("Not certain") : Tr::tr("Would work");
}

Recommendation recommend(const QList<Readiness>& releases, const ReleaseFilter& filter) {
    QList<Readiness> admitted = releases;
    admitted.removeIf([&](const Readiness& release) { return !filter.admits(release.setup); });
    if (admitted.isEmpty())
        return {{}, Tr::tr("No release meets these conditions.")};
    const Readiness* choice = recommendedAmong(admitted);
    if (!choice)
        return {
            admitted.first().version,
            Tr::tr("It is the newest, but none can be built here yet. The Review page says what to fix.")};
    const QString pythons = filter.pythons.join(", ");
    if (canUseGpu(choice->setup))
        return {
            choice->version,
            pythons.isEmpty()
                ? Tr::tr("It is the newest release that can be built here and can use the GPU.")
                : Tr::tr("It is the newest release for Python %1 that can be built here and can use the GPU.")
                      .arg(pythons)};
    return {choice->version,
            pythons.isEmpty()
                ? Tr::tr("It is the newest release that can be built here.")
                : Tr::tr("It is the newest release for Python %1 that can be built here.").arg(pythons)};
}

} // namespace wheelwright
