#pragma once

#include "base/byte_stream.h"
#include "base/files.h"

#include <QString>

#include <functional>

namespace wheelwright {

// These limits also apply to wheels.
constexpr qint64 unpackedLimit = 20 * gibibyte;
constexpr int entryLimit = 500'000;

// Unpacks into `folder`, which is replaced only after the whole archive has been read. If the archive has a
// single top folder, its contents are used. Nothing is written outside `folder`. `onEntry` may throw to
// cancel. Throws DamagedArchive if the file is not an archive or fails its checksum, and Error for any other
// failure.
void extractArchive(const QString& archive, const QString& folder, const std::function<void()>& onEntry = {});

// Up to 1 MiB of the first member whose name matches.
QByteArray readArchiveMember(const QString& archive, const QRegularExpression& name);

} // namespace wheelwright
