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
    explicit BuildsView(std::shared_ptr<const Catalog> catalog);

signals:
    void buildChosen(const QString& folder);
    void logChosen(const QString& folder);
    void storageChosen();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Listing {
        QList<BuildSummary> builds;       // one for each row
        QHash<QString, QString> purposes; // by folder
    };

    static Listing relist(const Listing& earlier, const Catalog& catalog);
    void refresh();
    void list(const Listing& listing);
    QString currentFolder() const;

    std::shared_ptr<const Catalog> m_catalog;
    QTreeWidget* m_table;
    QLabel* m_empty;
    QPushButton* m_open;
    QPushButton* m_log;
    QTimer m_whileRunning;
    Listing m_listing;
    bool m_isRefreshing = false;
    bool m_wasAskedAgain = false;
};

} // namespace wheelwright
