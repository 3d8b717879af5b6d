#include "base/error.h"
#include "catalog/facts.h"
#include "resolve/remote.h"
#include "ui/form/editors.h"
#include "ui/form/remote_login.h"

namespace wheelwright {
namespace {

using RemoteCondition = bool (*)(const Plan::Remote&);

bool hasRemoteServer(const Plan::Remote& remote) {
    return !remoteServers(remote).isEmpty();
}

template <bool (*Test)(const QUrl&)> bool hasRemoteServerThat(const Plan::Remote& remote) {
    return Test(remoteAddress(remote, RemoteRole::Cache)) ||
           Test(remoteAddress(remote, RemoteRole::Executor));
}

Field::Description remoteField(const QString& key, const QString& label, const QString& help,
                               bool advanced = false) {
    return {.name = "remote." + key,
            .group = "remote",
            .label = label,
            .help = help,
            .advanced = advanced,
            .reset = [](Plan&) {}};
}

// Text that has a problem stays out of the plan, since the problem may be a password in it.
Field::Description remoteLine(Session& session, Field::Description field, QString Plan::Remote::*text,
                              RemoteCondition applies, const QString& example = {},
                              Message (*problemWith)(const QString&) = nullptr) {
    auto* line = new QLineEdit;
    line->setObjectName(field.name);
    line->setPlaceholderText(example);
    const auto problem = [line, problemWith] {
        return problemWith ? problemWith(line->text()).text() : QString();
    };
    const auto usable = [line, problem] { return problem().isEmpty() ? line->text().trimmed() : QString(); };
    QObject::connect(line, &QLineEdit::textEdited, line, [&session, text, usable] {
        session.edit([&](Plan& plan) { plan.remote.*text = usable(); });
        emit session.draftChanged();
    });
    field.editor = line;
    field.reset = [&session, line, text](Plan& plan) {
        (plan.remote.*text).clear();
        line->clear();
        QMetaObject::invokeMethod(&session, &Session::draftChanged, Qt::QueuedConnection);
    };
    field.present = [=](const Preflight& preflight) -> Field::State {
        const Plan::Remote& remote = preflight.setup.plan.remote;
        if (usable() != remote.*text && line->text() != remote.*text)
            line->setText(remote.*text);
        const bool changed = !line->text().isEmpty();
        return {changed || applies(remote), changed, {}, problem()};
    };
    return field;
}

Field::Description remoteFile(Session& session, Field::Description field, PlanPart<QString> path) {
    return onlyWhere([](const Plan& plan) { return hasRemoteServerThat<usesTls>(plan.remote); },
                     pathField(session, std::move(field), path, PathEdit::Kind::File));
}

Field::Description remoteUploadField(Session& session) {
    const auto field =
        remoteField("upload", Tr::tr("Upload results"),
                    Tr::tr("What is compiled here goes to the cache, for other machines to use."));
    return onlyWhere([](const Plan& plan) { return hasRemoteServer(plan.remote); },
                     switchField(session, field, [](Plan& plan) -> bool& { return plan.remote.upload; }));
}

Field::Description remoteJobsField(Session& session) {
    const auto field =
        remoteField("jobs", Tr::tr("Remote jobs"),
                    Tr::tr("The number of files that the executor compiles at the same time."));
    return onlyWhere([](const Plan& plan) { return !plan.remote.executor.isEmpty(); },
                     numberField(session, field, [](Plan& plan) -> int& { return plan.remote.jobs; },
                                 {0, mostJobs, Tr::tr("Same as Jobs")}));
}

// These two have no key in the plan, and so no name to show.
Field::Description remoteSecretField(RemoteSecretEdit* edit) {
    auto field =
        remoteField({}, RemoteSecretEdit::tr("Password or key"),
                    Tr::tr("It is sent only to the addresses above. Leave it empty to use the saved one."));
    field.name.clear();
    field.editor = edit;
    field.present = [edit](const Preflight& preflight) -> Field::State {
        edit->refresh();
        const Plan::Remote& remote = preflight.setup.plan.remote;
        return {hasRemoteServer(remote) && namesSecret(remote)};
    };
    return field;
}

Field::Description remoteTestField(RemoteTester* tester) {
    auto field = remoteField({}, Tr::tr("Connection"), Tr::tr("The same test is made before each build."));
    field.name.clear();
    field.editor = tester;
    field.present = [tester](const Preflight& preflight) -> Field::State {
        tester->refresh();
        return {hasRemoteServer(preflight.setup.plan.remote)};
    };
    return field;
}

} // namespace

QList<Field::Description> remoteFields(Session& session) {
    using Remote = Plan::Remote;
    const RemoteCondition always = [](const Remote&) { return true; };
    auto* secret = new RemoteSecretEdit(session);
    return {
        remoteLine(
            session,
            remoteField("cache", Tr::tr("Remote cache"),
                        Tr::tr("Machines with the same tools share compiled files through this server."),
                        true),
            &Remote::cache, always, "https://cache.example/tensorflow",
            [](const QString& text) { return problemWithRemoteAddress(text, RemoteRole::Cache); }),
        remoteLine(session,
                   remoteField(
                       "executor", Tr::tr("Remote executor"),
                       Tr::tr("A server of the Remote Execution API, whose workers do the compiling."), true),
                   &Remote::executor, always, "grpcs://build.example:443",
                   [](const QString& text) { return problemWithRemoteAddress(text, RemoteRole::Executor); }),
        remoteLine(session,
                   remoteField("instance", Tr::tr("Instance name"),
                               Tr::tr("Needed only if the server hosts several instances.")),
                   &Remote::instance, hasRemoteServerThat<isGrpc>),
        remoteLine(
            session, remoteField("user", Tr::tr("User"), Tr::tr("For a server that asks for a password.")),
            &Remote::user,
            [](const Remote& remote) { return hasRemoteServer(remote) && remote.apiKeyHeader.isEmpty(); }),
        remoteLine(
            session,
            remoteField("api_key_header", Tr::tr("API key header"),
                        Tr::tr("For a server that asks for a key instead.")),
            &Remote::apiKeyHeader,
            [](const Remote& remote) { return hasRemoteServer(remote) && remote.user.isEmpty(); },
            "x-buildbuddy-api-key", problemWithKeyHeader),
        remoteSecretField(secret),
        remoteFile(session,
                   remoteField("certificate", Tr::tr("Trusted certificate"),
                               Tr::tr("A PEM file, for a server that this system does not trust yet."), true),
                   [](Plan& plan) -> QString& { return plan.remote.certificate; }),
        remoteFile(session,
                   remoteField("client_certificate", Tr::tr("Client certificate"),
                               Tr::tr("A PEM file, for a server that requires mutual TLS."), true),
                   [](Plan& plan) -> QString& { return plan.remote.clientCertificate; }),
        remoteFile(session,
                   remoteField("client_key", Tr::tr("Client key"),
                               Tr::tr("The client certificate's key, with no passphrase."), true),
                   [](Plan& plan) -> QString& { return plan.remote.clientKey; }),
        remoteUploadField(session),
        remoteJobsField(session),
        remoteTestField(new RemoteTester(session, *secret)),
    };
}

} // namespace wheelwright
