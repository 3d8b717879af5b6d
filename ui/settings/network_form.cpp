#include "ui/settings/network_form.h"

#include "base/settings.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"

namespace wheelwright {

NetworkForm::NetworkForm() {
    const NetworkSettings settings;
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        group(m_proxy, settings.proxy, tr("Proxy"),
              tr("Used for all downloads, Bazel's and pip's too. Left empty, the system's proxy applies.")));
    layout->addWidget(
        group(m_mirror, settings.mirror, tr("Mirror"),
              tr("The source archive, Bazel, micromamba and the archives that Bazel fetches come from "
                 "ADDRESS/host/path in place of https://host/path.")));
    layout->addStretch();
    m_proxy.address->setPlaceholderText("http://proxy.example:3128");
    m_mirror.address->setPlaceholderText("https://mirror.example/files");
    check(); // the file may have been edited by hand
}

QGroupBox* NetworkForm::group(Editor& editor, const Endpoint& endpoint, const QString& title,
                              const QString& help) {
    editor.address->setObjectName(endpoint.id + "-address");
    editor.address->setText(rawSetting(endpoint.id + "/address"));
    editor.user->setObjectName(endpoint.id + "-user");
    editor.user->setText(rawSetting(endpoint.id + "/user"));
    editor.password->setObjectName(endpoint.id + "-password");
    editor.password->setEchoMode(QLineEdit::Password);
    if (!editor.user->text().isEmpty())
        editor.password->setPlaceholderText(tr("Unchanged"));
    editor.problem = makeLabel({}, Tone::Bad, endpoint.id + "-problem");

    auto* box = new QGroupBox(title);
    auto* form = new QFormLayout(box);
    form->addRow(makeLabel(help, Tone::Quiet));
    addNamedRow(form, tr("Address"), editor.address);
    form->addRow(editor.problem);
    addNamedRow(form, tr("User"), editor.user);
    addNamedRow(form, tr("Password"), editor.password);
    editor.problem->hide();
    connect(editor.address, &QLineEdit::textEdited, editor.problem, &QWidget::hide);
    return box;
}

bool NetworkForm::check() {
    for (const Editor* editor : {&m_proxy, &m_mirror})
        setTextOrHide(editor->problem,
                      problemWithAddress(editor->address->text().trimmed(), editor == &m_mirror));
    return m_proxy.problem->text().isEmpty() && m_mirror.problem->text().isEmpty();
}

QList<Endpoint> NetworkForm::save() const {
    NetworkSettings settings;
    QList<Endpoint> changed;
    for (const auto& [editor, endpoint] :
         {std::pair{&m_proxy, &settings.proxy}, {&m_mirror, &settings.mirror}}) {
        const bool hadUser = !rawSetting(endpoint->id + "/user").isEmpty();
        endpoint->address = editor->address->text().trimmed();
        endpoint->user = editor->user->text().trimmed();
        endpoint->password = endpoint->user.isEmpty() ? QString() : editor->password->text();
        if (!endpoint->password.isEmpty() || (hadUser && endpoint->user.isEmpty()))
            changed << *endpoint;
    }
    settings.save();
    return changed;
}

} // namespace wheelwright
