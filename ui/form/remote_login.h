#pragma once

#include "net/remote_server.h"
#include "ui/session.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace wheelwright {

// Takes the password or key of the draft's remote servers. It goes to the keychain, never into the plan.
class RemoteSecretEdit : public QWidget {
    Q_OBJECT

public:
    explicit RemoteSecretEdit(Session& session);

    void refresh();

signals:
    void changed();

private:
    void store(const QString& secret);
    static QString storingText(const Endpoint& endpoint, const QString& complaint);

    Session& m_session;
    QLineEdit* m_line = new QLineEdit;
    QLabel* m_status;
    QStringList m_entries; // that the status is about
};

// The Test button, and what each server has answered.
class RemoteTester : public QWidget {
    Q_OBJECT

public:
    RemoteTester(Session& session, const RemoteSecretEdit& secrets);

    void refresh();

private:
    void clear();
    void test();
    void probe(RemoteServer server, const QString& secret, QLabel* answer);

    Session& m_session;
    QPushButton* m_button;
    QList<QLabel*> m_answers;
    Plan::Remote m_tested;
    int m_round = 0; // an answer from an earlier one is dropped
};

} // namespace wheelwright
