#pragma once

#include "log/log_file.h"
#include "record/build_state.h"

#include <QTreeWidget>

namespace wheelwright {

// An attempt, or one of its steps.
struct OutlineEntry {
    QString title;
    bool isAttempt = false;
    std::optional<Status> status;
    qint64 offset = 0;
    qint64 elapsed = -1;

    bool operator==(const OutlineEntry&) const = default;
};

QList<OutlineEntry> outlineOf(const BuildState& state);
QList<OutlineEntry> outlineOf(const LogFile& file); // from Bazel's own lines

// The bytes from this entry up to the next entry that is not one of its steps.
ByteSpan spanOf(const QList<OutlineEntry>& outline, qsizetype index);

class LogOutline : public QTreeWidget {
    Q_OBJECT

public:
    LogOutline();
    void setEntries(const QList<OutlineEntry>& entries); // keeps the selection and what is collapsed

signals:
    void picked(qint64 offset);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<OutlineEntry> m_entries;
    QList<QTreeWidgetItem*> m_items;
};

} // namespace wheelwright
