#pragma once

#include "survey/preflight.h"

#include <QProcess>

namespace wheelwright {

// Pulls or builds a draft's container image, and keeps the engine's last line.
class ImageFetch : public QObject {
    Q_OBJECT

public:
    ImageFetch();
    ~ImageFetch() override;

    // `passwords` holds the passwords kept in memory, by variable name. Any other is read from the keychain.
    void start(const Preflight& preflight, const QMap<QString, QString>& passwords);
    void cancel();

    bool isBusy() const { return m_awaitsKeychain || m_engine.state() != QProcess::NotRunning; }

    bool hasFailed() const { return m_hasFailed; }

    QString lastLine() const { return m_lastLine; }

signals:
    void changed();
    void ended();

private:
    void run(const Preflight& preflight, const QString& proxyPassword);
    void setLastLine(const QString& line, bool hasFailed);

    QProcess m_engine;
    QString m_lastLine;
    bool m_hasFailed = false;
    bool m_awaitsKeychain = false;
};

} // namespace wheelwright
