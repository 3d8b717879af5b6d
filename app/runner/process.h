#pragma once

#include "base/control.h"
#include "base/message.h"
#include "steps/actions.h"

#include <QProcess>

namespace wheelwright {

// Starts every program of a step, and so decides whether a command runs in a container.
class Process : public QObject {
    Q_OBJECT

public:
    // `extraEnvironment` holds the secrets that are not in the plan.
    // With a `container` command (see EnterContainer) it runs in one of its own.
    Process(Run run, const QMap<QString, QString>& extraEnvironment, const Control& control,
            const QStringList& container = {});

    void setInput(int descriptor) { m_input = descriptor; } // otherwise it reads nothing

    // Returns the exit status. Throws an Error if it cannot start, dies of a signal or was aborted,
    // and Stopped on request.
    int run();
    void runOrThrow();
    void abort(const Message& reason);

signals:
    // Its folder and variables, and its words, as a shell would take them but without their secrets.
    void starting(const QString& surroundings, const QString& commandLine);
    void printed(const QByteArray& bytes);

private:
    QString findProgram() const;
    void interrupt();
    void signalGroup(int signal);

    Run m_run;
    const Control& m_control;
    int m_input = -1;
    std::optional<Message> m_abortReason;
    QString m_name;
    QString m_surroundings;
    QString m_commandLine;
    QProcess m_process;
};

} // namespace wheelwright
