#pragma once

#include "ui/session.h"
#include "ui/settings/general_form.h"
#include "ui/settings/network_form.h"

#include <QDialog>
#include <QTabWidget>

namespace wheelwright {

// Saves the settings file, and hands the passwords to the keychain.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Session& session, QWidget* parent);
    void accept() override;

private:
    void storePasswords(QList<Endpoint> endpoints);

    Session& m_session;
    QTabWidget* m_tabs = new QTabWidget;
    GeneralForm* m_general = new GeneralForm;
    NetworkForm* m_network = new NetworkForm;
};

} // namespace wheelwright
