#pragma once

#include "record/source_manifest.h"
#include "resolve/setup.h"

namespace wheelwright {

// Tracks the content of the source that a build compiles, and which changes in it are the user's.
class SourceTree {
public:
    explicit SourceTree(const Setup& setup);

    // The other functions share one scan of the source. Call this whenever the files may have changed.
    void expireScan() { m_isScanCurrent = false; }

    // A hash of the files whose relative path matches.
    QString digest(const QRegularExpression& paths = {});

    // The rest concerns the build's own source/ folder, and does nothing for a folder of the user's.
    QString origin() const; // the archive's SHA-256 or the commit; empty for a folder of format 1
    QStringList edits();
    // Updates the manifest, so that only `edits` still count as the user's changes.
    void recordAsOursExcept(const QStringList& edits);

    // Replaces the source with the folder `fresh`, and carries the user's edits over. If the earlier source
    // may hold more of the user's work, it is kept and its new path is returned. Throws an Error if edits
    // conflict.
    QString replaceWith(const QString& fresh, const QString& origin);

private:
    const SourceManifest& scan();
    bool isScratch(const QString& path) const;

    const Setup& m_setup;
    QString m_folder;
    std::optional<SourceManifest> m_now;
    bool m_isScanCurrent = false;
};

} // namespace wheelwright
