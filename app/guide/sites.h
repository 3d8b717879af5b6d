#pragma once

#include "guide/guide.h"
#include "net/network_settings.h"
#include "steps/steps.h"

namespace wheelwright {

// The sites that these steps would download from, each once and without a path or a login. Files that are in
// the cache or in the folder of archives need none. Blocks, since it looks for them.
QList<QUrl> downloadSites(const QList<Step>& steps, const Setup& setup, const Guide& guide,
                          const NetworkSettings& network);

} // namespace wheelwright
