#pragma once

#include "support/sandbox.h"

#include <QProcess>

namespace wheelwright {

// The real gnome-keyring, unlocked, on a bus of its own that becomes the session bus of new processes.
// A process keeps its first session bus for good, so a test uses this through its children.
class Keyring {
public:
    explicit Keyring(const Sandbox& sandbox); // after cutOffFromDesktopAndNetwork()
    Keyring(const Keyring&) = delete;
    Keyring& operator=(const Keyring&) = delete;
    ~Keyring();

    void lock() const;
    void stopAnswering() const; // as when it waits for an unlock dialog

private:
    QString m_address;
    QProcess m_bus;
    QProcess m_daemon;
};

} // namespace wheelwright
