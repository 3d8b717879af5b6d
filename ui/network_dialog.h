#pragma once

#include "engine/network_settings.h"
#include "ui/session.h"

#include <QDialog>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace wheelwright {

// The proxy and the mirror. Their passwords go to the keychain.
class NetworkDialog : public QDialog {
    Q_OBJECT

public:
    NetworkDialog(Session& session, QWidget* parent);
    void accept() override;

private:
    struct Editor {
        QLineEdit* address = new QLineEdit;
        QLineEdit* user = new QLineEdit;
        QLineEdit* password = new QLineEdit;
        QLabel* problem = nullptr;
    };

    QGroupBox* group(Editor& editor, const Endpoint& endpoint, const QString& title, const QString& help);
    void storePasswords(QList<Endpoint> endpoints);

    Session& m_session;
    NetworkSettings m_settings = NetworkSettings::load();
    Editor m_proxy;
    Editor m_mirror;
};

} // namespace wheelwright
