#pragma once

#include "artifact/wheel.h"

namespace wheelwright {

// Reads only the start of the archive. One that we did not make is named after its file.
Artifact readLibraryMetadata(const QString& path);

// Whether the file's name is like those of our archives and the official ones. A log may be packed too.
bool isNamedLikeLibraryArchive(const QString& path);

// The archive's name without its suffix, which is also the folder that it unpacks to.
QString stemOf(const Artifact& artifact);

// Commands that unpack the archive and build its example, with pkg-config and with CMake.
QString libraryUsage(const Artifact& library);

} // namespace wheelwright
