#include "ui/settings/settings_dialog.h"

#include "net/secrets.h"
#include "ui/widgets/messages.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace wheelwright {

SettingsDialog::SettingsDialog(Session& session, QWidget* parent) : QDialog(parent), m_session(session) {
    setWindowTitle(tr("Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_tabs->setObjectName("settings-tabs");
    m_tabs->addTab(m_general, tr("&General"));
    m_tabs->addTab(m_network, tr("&Network"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("save-settings");
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SettingsDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);
    // With room for a problem under each address.
    const int width = fontMetrics().averageCharWidth() * 105;
    resize(width, layout->totalHeightForWidth(width) + fontMetrics().lineSpacing() * 4);
}

void SettingsDialog::accept() {
    if (!m_network->check()) {
        m_tabs->setCurrentWidget(m_network);
        return;
    }
    QList<Endpoint> changed;
    const auto save = [&] {
        m_general->save();
        changed = m_network->save();
    };
    if (runOrShowError(this, save)) {
        setEnabled(false);
        storePasswords(changed);
    }
}

void SettingsDialog::storePasswords(QList<Endpoint> endpoints) {
    if (endpoints.isEmpty()) {
        QDialog::accept();
        return;
    }
    const Endpoint endpoint = endpoints.takeFirst();
    storePassword(endpoint, this, [this, endpoint, endpoints](const QString& complaint) {
        const bool inMemory = !complaint.isEmpty() && !endpoint.password.isEmpty();
        m_session.keepPasswordInMemory(endpoint.passwordVariable(), inMemory ? endpoint.password : QString());
        if (inMemory)
            showProblem(parentWidget(), tr("The keychain did not take the password for %1 (%2). It is kept "
                                           "in memory until this window closes.")
                                            .arg(endpoint.address.toString(), complaint));
        storePasswords(endpoints);
    });
}

} // namespace wheelwright
