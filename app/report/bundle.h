#pragma once

#include <QString>

namespace wheelwright {

// Decided by content, not by name. A damaged bundle counts too, so that opening it reports the damage.
bool isBundle(const QString& file);

// Unpacks into the cache folder, and gives a folder that isBuildFolder() accepts. It holds only the records
// of a build, and nothing is run. The bundle of a bare log has an empty plan and journal.
// Blocks, and throws an Error.
QString openBundle(const QString& file);

// An opened bundle can only be reviewed: its plan is scrubbed, and its paths belong to another machine.
bool isOpenedBundle(const QString& folder);

} // namespace wheelwright
