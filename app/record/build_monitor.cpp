#include "record/build_monitor.h"

#include "base/background.h"
#include "base/error.h"
#include "machine/host.h"
#include "machine/process_tree.h"
#include "record/build_folder.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>

namespace wheelwright {

struct BuildMonitor::Reading {
    JournalReader reader;
    int launches = 0;
    bool runnerAlive = false;
    QString problem;
};

BuildMonitor::BuildMonitor(const QString& folder, QObject* parent)
    : QObject(parent), m_folders{folder}, m_reader{m_folders.journal()} {
    connect(&m_timer, &QTimer::timeout, this, &BuildMonitor::poll);
    connect(&m_socket, &QLocalSocket::connected, this, [this] {
        if (m_stopping)
            stop();
    });
    m_timer.start(200);
    QTimer::singleShot(0, this, &BuildMonitor::poll);
}

void BuildMonitor::launch(const QString& program, const QMap<QString, QString>& environment) {
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    QProcess runner;
    runner.setProgram(program);
    runner.setArguments({"build", m_folders.build});
    runner.setProcessEnvironment(variables);
    runner.setStandardInputFile(QProcess::nullDevice());
    runner.setStandardOutputFile(QProcess::nullDevice());
    runner.setStandardErrorFile(m_folders.runnerErrors());
    ++m_launches;
    m_journalSizeAtLaunch = QFileInfo(m_folders.journal()).size();
    if (!runner.startDetached(&m_launchedPid))
        throw Error(Message::tr("Cannot start %1: %2").arg(program, runner.errorString()));
    m_stopping = false;
    m_state.status = Status::Waiting;
    m_timer.start();
    emit changed();
}

void BuildMonitor::poll() {
    if (std::exchange(m_reading, true))
        return;
    inBackground(
        this,
        [reading = Reading{m_reader, m_launches}, folders = m_folders, pid = m_launchedPid]() mutable {
            // In this order, since a runner writes its last event before exiting.
            reading.runnerAlive = pid > 0 ? isAlive(static_cast<pid_t>(pid)) : BuildLock::isHeld(folders);
            try {
                reading.reader.catchUp();
                if (pid > 0 && !reading.runnerAlive)
                    reading.problem = LocalHost().read(folders.runnerErrors()).trimmed();
            } catch (const Error& error) {
                reading.problem = error.message();
            }
            return reading;
        },
        [this](const Reading& reading) { take(reading); });
}

void BuildMonitor::take(const Reading& reading) {
    m_reading = false;
    if (reading.launches != m_launches)
        return;
    m_reader = reading.reader;
    m_state = m_reader.state;
    // The size is compared too, because an earlier attempt may have had the same process id.
    if (m_state.runnerPid == m_launchedPid && m_reader.position > m_journalSizeAtLaunch)
        m_launchedPid = 0;

    const bool announced = m_launchedPid == 0 && m_state.attempts > 0;
    if (!announced && reading.runnerAlive) {
        m_state.status = Status::Waiting;
    } else if (!announced && !reading.problem.isEmpty()) {
        m_state.status = Status::Failed;
        m_state.failure = {StepKind::Preflight, Message::verbatim(reading.problem)};
    } else if (!reading.runnerAlive && (!announced || !m_state.hasEnded())) {
        m_state.markInterrupted();
    }

    if (m_state.hasEnded()) {
        m_timer.stop();
        m_socket.abort();
    } else if (announced && m_socket.state() == QLocalSocket::UnconnectedState) {
        m_socket.connectToServer(m_state.socket);
    }
    emit changed();
}

void BuildMonitor::stop() {
    m_stopping = true; // and sent on connecting, should the runner not be listening yet
    send({{"command", "stop"}});
}

void BuildMonitor::setPaused(bool paused) {
    send({{"command", "pause"}, {"paused", paused}});
}

void BuildMonitor::answer(const QString& text) {
    send({{"command", "answer"}, {"text", text}});
}

void BuildMonitor::send(const QJsonObject& message) {
    if (m_socket.state() != QLocalSocket::ConnectedState)
        return;
    m_socket.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    m_socket.flush();
}

} // namespace wheelwright
