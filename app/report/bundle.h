#pragma once

#include <QString>

namespace wheelwright {

// By what the file holds, whatever its name. A damaged bundle counts, so that opening it says what is wrong.
bool isBundle(const QString& file);

// Unpacks into the cache folder, and gives a folder that isBuildFolder() accepts. It holds only the records
// of a build, and nothing is run. The bundle of a bare log has an empty plan and journal.
// Blocks, and throws an Error.
QString openBundle(const QString& file);

// Such a folder is for review: its plan is scrubbed, and its paths are another machine's.
bool isOpenedBundle(const QString& folder);

} // namespace wheelwright
