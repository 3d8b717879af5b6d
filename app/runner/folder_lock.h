#pragma once

#include <QString>

namespace wheelwright {

// A lock on a folder that several builds use. It writes nothing there, and the kernel releases it however the
// runner ends.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    // Returns false only if another process holds the lock. A folder that cannot be locked counts as free.
    bool tryLock();

private:
    int m_folder;
};

} // namespace wheelwright
