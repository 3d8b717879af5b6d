#pragma once

#include "record/source_manifest.h"
#include "resolve/setup.h"

namespace wheelwright {

// The source that a build compiles, by its content: what it holds now, and which of that is the user's doing.
class SourceTree {
public:
    explicit SourceTree(const Setup& setup);

    // Of the files whose relative path matches.
    QString digest(const QRegularExpression& paths = {});

    // The rest concerns the build's own source/ folder, and does nothing for a folder of the user's.
    QString origin() const; // the archive's SHA-256 or the commit; empty for a folder of format 1
    QStringList edits();
    // Takes all that has changed, apart from `edits`, as ours.
    void claimAllBut(const QStringList& edits);

    // Puts the folder `fresh` in its place, and carries the user's edits over. Gives the folder where the
    // earlier source was kept, if it may hold more of theirs. Throws an Error where edits could not be
    // carried over.
    QString replaceWith(const QString& fresh, const QString& origin);

private:
    const SourceManifest& scan();
    bool isScratch(const QString& path) const;

    const Setup& m_setup;
    QString m_folder;
    std::optional<SourceManifest> m_now;
};

} // namespace wheelwright
