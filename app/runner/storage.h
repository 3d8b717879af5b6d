#pragma once

#include "catalog/catalog.h"
#include "plan/folders.h"

namespace wheelwright {

// Something of ours on the disk that the user may remove.
struct StorageItem {
    QString id;
    QString title;
    QString loss;  // what removing it costs
    QString build; // its folder; nothing for what all builds share
    QStringList paths;
    QStringList warnings; // of what is the user's, or another build's; to be shown before it is deleted
    qint64 size = 0;
};

// Those that take up room. Blocks.
QList<StorageItem> measureStorage();

// Throws an Error while a running build needs it, or if it has come to hold more than its warnings name.
// Blocks.
void freeStorage(const StorageItem& item);

// Deletes the work files, and has the next attempt redo every step without the shared cache. The source, the
// wheel, the environments and whatever a plan names stay. Throws an Error while the build runs. Blocks.
void cleanBuild(const Folders& folders, const Catalog& catalog);

} // namespace wheelwright
