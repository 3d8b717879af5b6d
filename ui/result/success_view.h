#pragma once

#include "ui/result/handover_view.h"
#include "ui/result/recheck_views.h"

namespace wheelwright {

// A build that has given a wheel: what it is, what is proven of it, and how to use it.
QWidget* makeSuccessView(const BuildState& state, const Folders& folders, HandoverView* handover,
                         const VerifiedAgain& told);

} // namespace wheelwright
