#pragma once

#include "record/build_state.h"

namespace wheelwright {

// The address or requirement that a line of Bazel's, or of fetch_requirements.py, says could not be had.
QString missingDownloadIn(const QString& line);

// The repository that Bazel is fetching, with the size of its archive so far.
std::optional<Transfer> repositoryBeingFetched(const QString& outputBase);

} // namespace wheelwright
