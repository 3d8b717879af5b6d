#pragma once

#include <QString>

namespace wheelwright {

// A hold on a folder that several builds use. It writes nothing there, and the kernel lets go of it however
// the runner ends.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    bool isTakenByAnother() const; // and takes it if not

private:
    int m_folder;
};

} // namespace wheelwright
