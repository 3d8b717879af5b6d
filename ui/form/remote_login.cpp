#include "ui/form/remote_login.h"

#include "base/background.h"
#include "net/remote_probe.h"
#include "net/secrets.h"
#include "resolve/remote.h"
#include "ui/widgets/basics.h"

namespace wheelwright {
namespace {

Tone toneOfVerdict(RemoteVerdict::Kind kind) {
    if (kind == RemoteVerdict::Kind::Works)
        return Tone::Good;
    return kind == RemoteVerdict::Kind::Limited ? Tone::Caution : Tone::Bad;
}

} // namespace

RemoteSecretEdit::RemoteSecretEdit(Session& session)
    : m_session(session), m_status(makeLabel({}, Tone::Plain, "remote-password-status")) {
    m_line->setObjectName("remote-password");
    m_line->setEchoMode(QLineEdit::Password);
    m_line->setAccessibleName(tr("Password or key"));
    QPushButton* forget = makeButton(tr("Forget"), "remote-forget");
    setFocusProxy(m_line);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({m_line, forget}));
    layout->addWidget(m_status);
    m_status->hide();

    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (m_line->isModified() && !m_line->text().isEmpty())
            store(m_line->text());
        m_line->setModified(false);
    });
    connect(forget, &QPushButton::clicked, this, [this] {
        m_line->clear();
        store({});
    });
}

void RemoteSecretEdit::refresh() {
    QStringList entries;
    for (const RemoteServer& server : remoteServers(m_session.plan().remote))
        entries << server.endpoint.entry;
    // What was typed for one server must not seem to count for another.
    if (std::exchange(m_entries, entries) != entries) {
        m_line->clear();
        setTextOrHide(m_status, {});
    }
}

void RemoteSecretEdit::store(const QString& secret) {
    for (const RemoteServer& server : remoteServers(m_session.plan().remote)) {
        Endpoint endpoint = server.endpoint;
        endpoint.password = secret;
        // The keychain may take its time, behind a dialog.
        m_session.keepPasswordInMemory(endpoint.passwordVariable(), secret);
        storePassword(endpoint, this, [this, endpoint](const QString& complaint) {
            if (m_session.passwordInMemory(endpoint.passwordVariable()) != endpoint.password)
                return;
            if (complaint.isEmpty())
                m_session.keepPasswordInMemory(endpoint.passwordVariable(), {});
            if (m_entries.contains(endpoint.entry))
                setTextOrHide(m_status, storingText(endpoint, complaint),
                              complaint.isEmpty() ? Tone::Good : Tone::Caution);
        });
    }
    emit changed();
}

QString RemoteSecretEdit::storingText(const Endpoint& endpoint, const QString& complaint) {
    if (complaint.isEmpty())
        return endpoint.password.isEmpty() ? tr("It is forgotten.") : tr("It is saved in the keychain.");
    if (endpoint.password.isEmpty())
        return tr("It is gone from memory. The keychain answered: %1").arg(complaint);
    return tr("The keychain did not take the password for %1 (%2). It is kept in memory until this window "
              "closes.")
        .arg(endpoint.address.toString(), complaint);
}

RemoteTester::RemoteTester(Session& session, const RemoteSecretEdit& secrets)
    : m_session(session), m_button(makeButton(tr("Test"), "remote-test")),
      m_answers{makeLabel({}, Tone::Plain, "remote-answer"), makeLabel({}, Tone::Plain, "remote-answer-2")} {
    setFocusProxy(m_button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({m_button, nullptr}));
    for (QLabel* answer : std::as_const(m_answers))
        layout->addWidget(answer);
    clear();
    connect(m_button, &QPushButton::clicked, this, &RemoteTester::test);
    connect(&secrets, &RemoteSecretEdit::changed, this, &RemoteTester::clear);
}

void RemoteTester::refresh() {
    const Plan::Remote& remote = m_session.plan().remote;
    if (std::exchange(m_tested, remote) != remote)
        clear();
}

void RemoteTester::clear() {
    ++m_round;
    for (QLabel* answer : std::as_const(m_answers))
        setTextOrHide(answer, {});
}

void RemoteTester::test() {
    clear();
    const QList<RemoteServer> servers = remoteServers(m_tested);
    for (qsizetype i = 0; i < servers.size(); ++i) {
        const RemoteServer& server = servers[i];
        QLabel* answer = m_answers[i];
        setTextOrHide(answer, tr("Asking %1…").arg(server.endpoint.address.toString()), Tone::Quiet);
        const QString held = m_session.passwordInMemory(server.endpoint.passwordVariable());
        if (!namesSecret(m_tested) || !held.isEmpty()) {
            probe(server, held, answer);
            continue;
        }
        readPassword(server.endpoint, this, [this, server, answer, round = m_round](const QString& secret) {
            if (round != m_round)
                return;
            if (secret.isEmpty())
                setTextOrHide(answer, whyNoPassword(server.endpoint).text(), Tone::Bad);
            else
                probe(server, secret, answer);
        });
    }
}

void RemoteTester::probe(RemoteServer server, const QString& secret, QLabel* answer) {
    server.endpoint.password = secret;
    inBackground(
        this, [server] { return probeRemote(server); },
        [this, answer, round = m_round](const RemoteVerdict& verdict) {
            if (round == m_round)
                setTextOrHide(answer, verdict.message.text(), toneOfVerdict(verdict.kind));
        });
}

} // namespace wheelwright
