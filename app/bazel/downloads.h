#pragma once

#include "record/build_state.h"

namespace wheelwright {

// The address or requirement that a line of Bazel's, or of fetch_requirements.py, says could not be had.
QString missingDownloadIn(const QString& line);

// All addresses of the one archive that a line of Bazel's says it could not download.
QStringList failedAddressesIn(const QString& line);

// The names of the repositories that Bazel's output says it could not fetch.
QStringList failedRepositoriesIn(const QStringList& lines);

// The repository that Bazel is fetching, with the size of its archive so far.
std::optional<Transfer> repositoryBeingFetched(const QString& outputBase);

} // namespace wheelwright
