#include "ui/network_dialog.h"

#include "engine/secrets.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace wheelwright {

NetworkDialog::NetworkDialog(Session& session, QWidget* parent) : QDialog(parent), m_session(session) {
    setWindowTitle(tr("Network settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &NetworkDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &NetworkDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        group(m_proxy, m_settings.proxy, tr("Proxy"),
              tr("Used for all downloads, Bazel's and pip's too. Left empty, the system's proxy applies.")));
    layout->addWidget(group(m_mirror, m_settings.mirror, tr("Mirror"),
                            tr("The source archive, Bazel and micromamba come from ADDRESS/host/path in "
                               "place of https://host/path.")));
    layout->addWidget(buttons);
    m_proxy.address->setPlaceholderText("http://proxy.example:3128");
    m_mirror.address->setPlaceholderText("https://mirror.example/files");
    layout->setSizeConstraint(QLayout::SetFixedSize); // grows when a problem appears
    layout->addStrut(600);
}

QGroupBox* NetworkDialog::group(Editor& editor, const Endpoint& endpoint, const QString& title,
                                const QString& help) {
    editor.address->setObjectName(endpoint.id + "-address");
    editor.address->setText(endpoint.address.toString());
    editor.user->setObjectName(endpoint.id + "-user");
    editor.user->setText(endpoint.user);
    editor.password->setObjectName(endpoint.id + "-password");
    editor.password->setEchoMode(QLineEdit::Password);
    if (!endpoint.user.isEmpty())
        editor.password->setPlaceholderText(tr("Unchanged"));
    editor.problem = makeLabel({}, Tone::Bad, endpoint.id + "-problem");

    auto* box = new QGroupBox(title);
    auto* form = new QFormLayout(box);
    form->addRow(makeLabel(help, Tone::Quiet));
    form->addRow(tr("Address"), editor.address);
    form->addRow(editor.problem);
    form->addRow(tr("User"), editor.user);
    form->addRow(tr("Password"), editor.password);
    editor.problem->hide();
    connect(editor.address, &QLineEdit::textEdited, editor.problem, &QWidget::hide);
    return box;
}

void NetworkDialog::accept() {
    bool valid = true;
    QList<Endpoint> changed;
    for (const auto& [editor, endpoint] :
         {std::pair{&m_proxy, &m_settings.proxy}, {&m_mirror, &m_settings.mirror}}) {
        const QString address = editor->address->text().trimmed();
        setTextOrHide(editor->problem, problemWithAddress(address, endpoint == &m_settings.mirror));
        valid = valid && editor->problem->text().isEmpty();
        const bool hadUser = !editor->password->placeholderText().isEmpty();
        endpoint->address = address;
        endpoint->user = editor->user->text().trimmed();
        endpoint->password = endpoint->user.isEmpty() ? QString() : editor->password->text();
        if (!endpoint->password.isEmpty() || (hadUser && endpoint->user.isEmpty()))
            changed << *endpoint;
    }
    if (valid && attempt(this, [this] { m_settings.save(); })) {
        setEnabled(false);
        storePasswords(changed);
    }
}

void NetworkDialog::storePasswords(QList<Endpoint> endpoints) {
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
