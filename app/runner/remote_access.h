#pragma once

#include "record/journal.h"
#include "steps/steps.h"

#include <memory>
#include <vector>

namespace wheelwright {

class Control;
class RemoteRelay;

// Lets Bazel into the plan's remote cache and executor, for as long as this lives.
class RemoteAccess {
public:
    // Tries each server. Throws an Error when the
    // secret cannot be had or is refused, and Stopped when `control` says so.
    RemoteAccess(const Setup& setup, Journal& journal, const Control* control = nullptr);
    ~RemoteAccess();

    QByteArrayList secrets() const { return m_secrets; } // in each spelling that a tool might print

    Run authorised(Run build) const;
    void readLine(const QString& line); // of the log

private:
    Journal& m_journal;
    QStringList m_plannedFlags;
    QStringList m_flags;
    QByteArrayList m_secrets;
    std::vector<std::unique_ptr<RemoteRelay>> m_relays;
};

} // namespace wheelwright
