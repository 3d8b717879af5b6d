#pragma once

#include "artifact/wheel.h"

namespace wheelwright {

// All that readWheel() gives but the checksum, which takes long.
Artifact readWheelMetadata(const QString& path);

} // namespace wheelwright
