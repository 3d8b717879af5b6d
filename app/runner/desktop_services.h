#pragma once

#include "record/build_state.h"

#include <QVariant>

namespace wheelwright {

// Keeps the machine from sleeping for as long as this lives, where it has logind.
class KeepAwake {
public:
    KeepAwake();

private:
    QVariant m_inhibitor;
};

// Does nothing where there is no desktop.
void notifyOfEnd(const BuildState& state);

} // namespace wheelwright
