#pragma once

#include "plan/folders.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>

namespace wheelwright {

// What a source folder held at one moment, so that whatever differs later is known to be the user's.
struct SourceManifest {
    struct Entry {
        qint64 size = 0;
        qint64 mtime = 0; // in nanoseconds
        qint64 ctime = 0; // likewise; 0 for a file so fresh that its next change might leave the same times
        bool executable = false;
        QString hash; // a file's SHA-256; for a link, "link:" and that of its target's text
    };

    QString origin;             // the archive's SHA-256, or the commit
    QMap<QString, Entry> files; // by relative path; folders have no entries
};

// Keeps the origin of `known`, and its hash wherever size and times are the same. Skips .git, __pycache__
// and the bazel-* links at the top. A missing folder has no files. `checkpoint` may throw to cancel.
SourceManifest scanSource(const QString& folder, const SourceManifest& known = {},
                          const std::function<void()>& checkpoint = {});

// Where the runner keeps its latest scan of the source.
QString latestScanFile(const Folders& folders);

// Nothing for a file that is missing or damaged.
std::optional<SourceManifest> readSourceManifest(const QString& file);
void writeSourceManifest(const QString& file, const SourceManifest& manifest);

// The paths that were edited, added or deleted, sorted. A new time alone is no change.
QStringList changedFiles(const SourceManifest& before, const SourceManifest& now);

} // namespace wheelwright
