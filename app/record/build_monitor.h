#pragma once

#include "plan/folders.h"
#include "record/journal_reader.h"

#include <QLocalSocket>
#include <QTimer>

namespace wheelwright {

// A window's view of a build folder, whether or not the build is still running.
class BuildMonitor : public QObject {
    Q_OBJECT

public:
    explicit BuildMonitor(const QString& folder, QObject* parent = nullptr);

    // Starts `program build FOLDER` detached, so that the build outlives the window.
    void launch(const QString& program, const QMap<QString, QString>& environment);
    void stop();
    void setPaused(bool paused); // only while it compiles
    void answer(const QString& text);

    const Folders& folders() const { return m_folders; }

    const BuildState& state() const { return m_state; }

    bool isStopping() const { return m_stopping; }

signals:
    void changed();

private:
    struct Reading;

    void poll();
    void take(const Reading& reading);
    void send(const QJsonObject& message);

    Folders m_folders;
    JournalReader m_reader;
    BuildState m_state;
    QTimer m_timer;
    QLocalSocket m_socket;
    qint64 m_launchedPid = 0; // until that runner has recorded its start
    qint64 m_journalSizeAtLaunch = 0;
    int m_launches = 0;
    bool m_reading = false;
    bool m_stopping = false;
};

} // namespace wheelwright
