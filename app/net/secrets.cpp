#include "net/secrets.h"

#include "base/control.h"
#include "base/error.h"

#include <QEventLoop>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto service = "tf-wheelwright";

QString keychainEntry(const Endpoint& endpoint) {
    return endpoint.entry.isEmpty() ? endpoint.id : endpoint.entry;
}

} // namespace

void storePassword(const Endpoint& endpoint, QObject* context,
                   const std::function<void(const QString&)>& done) {
    QKeychain::Job* job = nullptr;
    if (endpoint.password.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(service);
    } else {
        auto* write = new QKeychain::WritePasswordJob(service);
        write->setTextData(endpoint.password);
        job = write;
    }
    job->setKey(keychainEntry(endpoint));
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        done(job->error() == QKeychain::NoError ? QString() : job->errorString());
    });
    job->start();
}

void readPassword(const Endpoint& endpoint, QObject* context,
                  const std::function<void(const QString&)>& done) {
    const QByteArray variable = endpoint.passwordVariable().toLatin1();
    if (qEnvironmentVariableIsSet(variable.constData())) {
        QTimer::singleShot(0, context,
                           [done, variable] { done(qEnvironmentVariable(variable.constData())); });
        return;
    }
    auto* job = new QKeychain::ReadPasswordJob(service);
    job->setKey(keychainEntry(endpoint));
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] { done(job->textData()); });
    job->start();
}

QString lookUpPassword(const Endpoint& endpoint, const Control* control) {
    QEventLoop loop;
    QString password;
    readPassword(endpoint, &loop, [&](const QString& found) {
        password = found;
        loop.quit();
    });
    QTimer::singleShot(2min, &loop, &QEventLoop::quit); // an unlock dialog that nobody sees
    if (control)
        control->wait(loop);
    else
        loop.exec();
    if (password.isEmpty())
        throw Error(whyNoPassword(endpoint));
    return password;
}

// A locked keychain says that the entry does not exist, so the causes cannot be told apart.
Message whyNoPassword(const Endpoint& endpoint) {
    const Message message =
        endpoint.entry.isEmpty()
            ? Message::tr("The password for %1 is not available: the keychain is missing, is locked or does "
                          "not have it. Unlock the keychain, enter the password again in the network "
                          "settings, or set %2.")
            : Message::tr("The password or key for %1 is not available: the keychain is missing, is locked "
                          "or does not have it. Unlock the keychain, enter it on the Configure page, or set "
                          "%2.");
    return message.arg(endpoint.address.toString(), endpoint.passwordVariable());
}

} // namespace wheelwright
