#pragma once

#include <QEventLoop>
#include <QLocalServer>

namespace wheelwright {

// Unwinds the runner when it has been asked to stop.
class Stopped : public std::exception {};

// Receives the runner's commands: from windows, over a socket that only the user can open, and as SIGINT,
// SIGTERM and SIGHUP. Each message is one line of JSON.
class Control : public QObject {
    Q_OBJECT

public:
    Control();

    QString socketPath() const { return m_server.fullServerName(); }

    bool hasWindow() const { return m_windows > 0; }

    bool isStopping() const { return m_stopping; }

    // Both throw Stopped when a stop has been asked for.
    void checkpoint() const;
    void wait(QEventLoop& loop) const;

signals:
    void stopRequested();
    void pauseRequested(bool paused);
    void answered(const QString& text);

private:
    void watchSignals();
    void acceptWindow();
    void requestStop();

    int m_windows = 0;
    bool m_stopping = false;
    // Declared last, because its sockets use the members above while they are destroyed.
    QLocalServer m_server;
};

} // namespace wheelwright
