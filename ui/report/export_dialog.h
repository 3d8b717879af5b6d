#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace wheelwright {

// Sorted byte ranges [from, to) of the uncompressed log; empty when there is none.
struct ExportScope {
    QList<std::pair<qint64, qint64>> selection, filtered;
};

// Returns immediately. `logOrFolder` may also be a bundle.
void openExportDialog(QWidget* parent, const QString& logOrFolder, const ExportScope& scope = {});

} // namespace wheelwright
