#pragma once

#include "audit/progress.h"
#include "record/build_folder.h"
#include "record/stored_report.h"

#include <QTemporaryDir>

namespace wheelwright {

// A build whose wheel is being handed over. While this lives, the build cannot be resumed. Its calls block,
// and throw an Error or Cancelled.
class FinishedBuild {
public:
    // Refuses a folder with no good wheel, or with one that has changed since it was verified.
    FinishedBuild(const QString& folder, const Catalog& catalog, WorkProgress& watcher);

    // Returns a path for work files. It is in the build folder, which a build's container can see too.
    QString scratch(const QString& name = {}) const;
    QString writeScript(const QString& name) const;

    // What pip needs to reach the network as it did during the build.
    QMap<QString, QString> pipVariables() const;

    // The start of a command that runs `python` where the build ran.
    QStringList commandFor(const QString& python) const;

    // Gives the lines that it prints. The last line is the argument of `failure`.
    QStringList run(const QStringList& command, const Message& failure,
                    const QMap<QString, QString>& variables = {}) const;

    Folders folders;
    Plan plan;
    BuildState state;
    StoredReport report;
    Artifact wheel;
    WorkProgress& progress;

private:
    BuildLock m_lock;
    QTemporaryDir m_scratch;
};

} // namespace wheelwright
