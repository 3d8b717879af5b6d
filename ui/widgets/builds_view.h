#pragma once

#include "record/build_folder.h"

#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace wheelwright {

// The running and past builds, kept up to date while they are on show.
class BuildsView : public QWidget {
    Q_OBJECT

public:
    BuildsView();

signals:
    void buildChosen(const QString& folder);
    void logChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void list(const QList<BuildSummary>& builds);
    QString currentFolder() const;

    QTreeWidget* m_table;
    QLabel* m_empty;
    QPushButton* m_open;
    QPushButton* m_log;
    QTimer m_whileRunning;
    QList<BuildSummary> m_builds; // one for each row
    bool m_isRefreshing = false;
    bool m_wasAskedAgain = false;
};

} // namespace wheelwright
