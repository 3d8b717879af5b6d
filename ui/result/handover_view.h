#pragma once

#include "handover/finished_build.h"
#include "ui/audit/work_row.h"

namespace wheelwright {

// The ways to take a finished build's wheel away, and what came of the last.
class HandoverView : public QWidget {
    Q_OBJECT

public:
    HandoverView(const BuildState& state, Folders folders, std::shared_ptr<const Catalog> catalog);

signals:
    void busyChanged(bool busy);

private:
    using Handover = QString (*)(const FinishedBuild&, const QString& path);

    void saveInFolder(const QString& activity, Handover handover);
    void pack(const Artifact& wheel);
    void start(const QString& activity, Handover handover, const QString& path);

    Folders m_folders;
    std::shared_ptr<const Catalog> m_catalog;
    WorkRow* m_work = new WorkRow("handover");
    QLabel* m_outcome;
};

} // namespace wheelwright
