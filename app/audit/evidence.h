#pragma once

#include "base/message.h"

namespace wheelwright {

enum class Verdict { Fits, Suspect, Crashes };

// One thing that is known, and the best verdict that it allows.
struct Evidence {
    QString id;
    Verdict allows = Verdict::Fits;
    Message text;
};

} // namespace wheelwright
