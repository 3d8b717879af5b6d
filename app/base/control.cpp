#include "base/control.h"

#include "base/error.h"
#include "base/output.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QSocketNotifier>
#include <QUuid>

#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace wheelwright {
namespace {

int signalEvents() {
    static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return descriptor;
}

extern "C" void noteSignal(int signal) {
    if (signal != SIGPIPE)
        eventfd_write(signalEvents(), 1);
}

} // namespace

Control::Control() {
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    // Not in the build folder, whose path may be too long for a socket.
    if (!m_server.listen("tf-wheelwright-" + QUuid::createUuid().toString(QUuid::Id128)))
        throw Error(Message::tr("Cannot open the build's control socket: %1").arg(m_server.errorString()));
    connect(&m_server, &QLocalServer::newConnection, this, &Control::acceptWindow);
    watchSignals();
}

void Control::watchSignals() {
    auto* notifier = new QSocketNotifier(signalEvents(), QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        eventfd_t count = 0;
        eventfd_read(signalEvents(), &count);
        requestStop();
    });
    // SIGPIPE is caught rather than ignored, because child processes would inherit an ignored signal.
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        const bool underNohup = std::signal(number, noteSignal) == SIG_IGN && number == SIGHUP;
        if (underNohup)
            std::ignore = std::signal(number, SIG_IGN);
    }
}

void Control::acceptWindow() {
    while (QLocalSocket* window = m_server.nextPendingConnection()) {
        ++m_windows;
        connect(window, &QLocalSocket::disconnected, this, [this, window] {
            --m_windows;
            window->deleteLater();
        });
        connect(window, &QLocalSocket::readyRead, this, [this, window] {
            while (window->canReadLine()) {
                const QJsonObject message = QJsonDocument::fromJson(window->readLine()).object();
                if (message["command"] == "stop")
                    requestStop();
                else if (message["command"] == "pause")
                    emit pauseRequested(message["paused"].toBool());
                else if (message["command"] == "answer")
                    emit answered(message["text"].toString());
            }
        });
    }
}

void Control::requestStop() {
    stopWaitingForReader();
    if (!std::exchange(m_stopping, true))
        emit stopRequested();
}

void Control::checkpoint() const {
    QCoreApplication::processEvents();
    if (m_stopping)
        throw Stopped();
}

void Control::wait(QEventLoop& loop) const {
    connect(this, &Control::stopRequested, &loop, &QEventLoop::quit);
    if (!m_stopping)
        loop.exec();
    if (m_stopping)
        throw Stopped();
}

} // namespace wheelwright
