#pragma once

#include "base/byte_stream.h"
#include "base/files.h"

#include <QString>

#include <functional>

namespace wheelwright {

// For wheels too.
constexpr qint64 unpackedLimit = 20 * gibibyte;
constexpr int entryLimit = 500'000;

// Unpacks into `folder`, replacing it, and only once all has been read. An archive with a single
// top folder gives that folder's contents. Nothing is written outside. `onEntry` may throw to cancel.
// Throws a DamagedArchive for a file that is none or fails its checksum, and a plain Error for all else.
void extractArchive(const QString& archive, const QString& folder, const std::function<void()>& onEntry = {});

// Up to 1 MiB of the first member whose name matches.
QByteArray readArchiveMember(const QString& archive, const QRegularExpression& name);

} // namespace wheelwright
