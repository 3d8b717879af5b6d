#include "bazel/costs.h"

namespace wheelwright {

qint64 Costs::of(const QString& mnemonic, const QString& output) const {
    const QString action = mnemonic + ' ' + output;
    for (auto cost = m_costs.crbegin(); cost != m_costs.crend(); ++cost) {
        if (action.contains((*cost)->actions))
            return (*cost)->milliseconds;
    }
    return 1;
}

int parallelJobs(const Setup& setup) {
    if (!setup.plan.remote.executor.isEmpty() && setup.plan.remote.jobs > 0)
        return setup.plan.remote.jobs;
    return std::min(setup.fact("build.jobs").toInt(), setup.fact("cpu.cores").toInt());
}

qint64 expectedWork(const Setup& setup) {
    constexpr qint64 minute = 60'000;
    if (setup.package && setup.package->workMinutes > 0)
        return setup.package->workMinutes * minute;
    qint64 work = setup.fact("release.work_minutes").toLongLong() * minute;
    for (const ExtraWork* extra : applying(setup.catalog->extraWork, setup.facts))
        work += work * extra->percent / 100;
    return work;
}

} // namespace wheelwright
