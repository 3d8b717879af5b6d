#pragma once

#include "steps/steps.h"
#include "ui/session.h"

#include <QLabel>
#include <QPushButton>

namespace wheelwright {

// Says which of the draft's download sites cannot be reached. It takes no room while all can.
class SitesNotice : public QWidget {
    Q_OBJECT

public:
    explicit SitesNotice(Session& session);

    // Asks each site once, until forget(), and none for a plan from a file unless the user says so.
    void check(const QList<Step>& steps);
    void forget();

    bool hasProblem() const { return !unreachable().isEmpty(); }

signals:
    void changed();

private:
    void askSites();
    void present();
    QStringList unreachable() const;

    Session& m_session;
    QLabel* m_problems;
    QWidget* m_warning = nullptr;
    QPushButton* m_ask;
    QList<QUrl> m_sites;
    QString m_settingsProblem;
    QHash<QUrl, QString> m_answers; // why it cannot be reached; empty also while it is being asked
    int m_checks = 0;
};

} // namespace wheelwright
