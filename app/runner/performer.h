#pragma once

#include "net/network_settings.h"
#include "plan/folders.h"
#include "record/journal.h"
#include "runner/build_log.h"
#include "runner/process.h"

namespace wheelwright {

// Performs each kind of action. All of them throw an Error on failure, and Stopped on request.
class Performer {
public:
    Performer(Folders folders, NetworkSettings network, Control& control, Journal& journal, BuildLog& log);

    void operator()(const Run& run);
    void operator()(const Download& download);
    void operator()(const Extract& extract);
    void operator()(const Clone& clone);
    void operator()(const WriteFile& file) const;
    void operator()(const WriteLauncher& launcher) const;
    void operator()(const EmptyFolder& folder) const;
    void operator()(const ReadBazelVersion& read);
    void operator()(const ApplyPatch& patch);
    void operator()(const Configure& configure);
    void operator()(const FetchAll& fetch);
    void operator()(const CollectWheel& collect);
    void operator()(const PublishWheel& publish);
    void operator()(const EnterContainer& container);

    // These need the whole setup: see prepareTrial() and auditBuild().
    void operator()(const BuildSample& /*sample*/) const {}

    void operator()(const AuditWheel& /*audit*/) const {}

    // Returns a process that has not been started. Its output goes to the log.
    std::unique_ptr<Process> logged(Run run);
    // Runs it and returns its output without logging it. Returns nothing if it fails.
    std::optional<QString> outputOf(const Run& run) const;

    std::unique_ptr<Process> unlogged(Run run) const;

private:
    QString filledIn(QString text) const;

    Folders m_folders;
    NetworkSettings m_network;
    Control& m_control;
    Journal& m_journal;
    BuildLog& m_log;
    QString m_bazelVersion;
    QStringList m_container;
};

} // namespace wheelwright
