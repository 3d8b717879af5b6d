#pragma once

#include "log/log_file.h"

#include <QTreeView>

namespace wheelwright {

class IssueModel;

// A log's errors, then its warnings, with the repeats of each beneath it.
class IssueList : public QTreeView {
    Q_OBJECT

public:
    explicit IssueList(const LogFile& file);
    void catchUp();
    // Moves to the entry for this line, if there is one, without picking it.
    void point(qint64 line);

signals:
    void picked(qint64 line);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void pick(const QModelIndex& index);

    IssueModel* m_model;
    bool m_pointing = false;
};

} // namespace wheelwright
