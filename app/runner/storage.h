#pragma once

#include <QStringList>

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

} // namespace wheelwright
