#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// How long actions take, according to the recipes. Work is in milliseconds of one core of the machine that
// they were measured on.
class Costs {
public:
    explicit Costs(const Setup& setup) : m_costs(applying(setup.catalog->costs, setup.facts)) {}

    qint64 of(const QString& mnemonic, const QString& output) const;

private:
    QList<const Cost*> m_costs;
};

// The work of the whole build according to the recipes, or zero if they do not say.
qint64 expectedWork(const Setup& setup);
// How many actions make progress at once.
int parallelJobs(const Setup& setup);

} // namespace wheelwright
