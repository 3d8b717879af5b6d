#pragma once

#include "audit/progress.h"

#include <QSaveFile>

#include <memory>

struct archive;

namespace wheelwright {

// Writes an archive with one top folder. It is tar because servers often lack unzip, and it is compressed
// only if its name says so, because wheels are already. The file appears only at finish(). Its calls throw an
// Error or Cancelled.
class TarFile {
public:
    TarFile(const QString& path, QString topFolder, WorkProgress& progress);

    // Adds its bytes to the progress, and returns their SHA-256.
    QString add(const QString& member, const QString& file);
    void finish();

private:
    void check(qint64 status) const;

    QSaveFile m_file;
    QString m_topFolder;
    WorkProgress& m_progress;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace wheelwright
