#include "runner/desktop_services.h"

#include "base/error.h"
#include "base/units.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QFile>

namespace wheelwright {

namespace {

QDBusMessage callOnce(QDBusConnection::BusType bus, const QDBusMessage& call) {
    constexpr int timeoutMs = 3000;
    const QString name = "tf-wheelwright-call";
    QDBusMessage reply = QDBusConnection::connectToBus(bus, name).call(call, QDBus::Block, timeoutMs);
    QDBusConnection::disconnectFromBus(name);
    return reply;
}

} // namespace

KeepAwake::KeepAwake() {
    auto call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                               "org.freedesktop.login1.Manager", "Inhibit");
    call << "sleep"
         << "TF Wheelwright" << Tr::tr("TensorFlow is being built") << "block";
    m_inhibitor = callOnce(QDBusConnection::SystemBus, call).arguments().value(0);
}

void notifyOfEnd(const BuildState& state) {
    // With no address, D-Bus would start a bus of its own and leave it running.
    const bool hasBus = qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") ||
                        QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
    if (!hasBus || state.status == Status::Stopped)
        return;
    const bool succeeded = state.status == Status::Succeeded;
    const QString summary = (succeeded ? Tr::tr("%1 %2 is built") : Tr::tr("The build of %1 %2 failed"))
                                .arg(state.package, state.tensorflow);
    const QString body =
        succeeded ? Tr::tr("It took %1.").arg(durationText(state.elapsed())) : state.failure.reason.text();
    auto call =
        QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                       "org.freedesktop.Notifications", "Notify");
    call << "TF Wheelwright" << 0U << "tf-wheelwright" << summary << body.toHtmlEscaped() << QStringList()
         << QVariantMap{{"desktop-entry", "tf-wheelwright"}} << -1;
    callOnce(QDBusConnection::SessionBus, call);
}

} // namespace wheelwright
