#pragma once

#include "artifact/wheel.h"

// The checks that list several computations. Their detail is as in "/device:CPU:0: half, training".
namespace wheelwright {

bool isOfComputations(const Verification& verification);

QString describeComputations(const Verification& verification);

} // namespace wheelwright
