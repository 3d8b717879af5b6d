#include "engine/secrets.h"

#include "base/error.h"

#include <QEventLoop>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto service = "tf-wheelwright";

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
    job->setKey(endpoint.id);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        done(job->error() == QKeychain::NoError ? QString() : job->errorString());
    });
    job->start();
}

QString lookUpPassword(const Endpoint& endpoint) {
    const QByteArray variable = endpoint.passwordVariable().toLatin1();
    if (qEnvironmentVariableIsSet(variable.constData()))
        return qEnvironmentVariable(variable.constData());

    auto* job = new QKeychain::ReadPasswordJob(service);
    job->setKey(endpoint.id);
    QEventLoop loop;
    QString password;
    QObject::connect(job, &QKeychain::Job::finished, &loop, [&] {
        password = job->textData();
        loop.quit();
    });
    QTimer::singleShot(2min, &loop, &QEventLoop::quit); // an unlock dialog that nobody sees
    job->start();
    loop.exec();
    // A locked keychain says that the entry does not exist, so the causes cannot be told apart.
    if (password.isEmpty())
        throw Error(
            Message::tr(
                "The password for %1 is not available: the keychain is missing, is locked or does not "
                "have it. "
                "Unlock the keychain, enter the password again in the network settings, or set %2.")
                .arg(endpoint.address.toString(), endpoint.passwordVariable()));
    return password;
}

} // namespace wheelwright
