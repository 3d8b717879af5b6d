#pragma once

#include "machine/host.h"
#include "resolve/setup.h"

namespace wheelwright {

// Reads the user's own patch files. Where the source is a folder, it also tries them on it, changing nothing.
QMap<QString, PatchFile> surveyPatchFiles(const Setup& setup, const Host& host);

} // namespace wheelwright
