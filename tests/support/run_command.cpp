#include "support/run_command.h"

#include "base/error.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace wheelwright {

using namespace std::chrono_literals;

CommandResult runCommand(const QStringList& command, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(command.first(), command.mid(1));
    return resultOf(process);
}

CommandResult runWheelwright(const QStringList& arguments) {
    return runCommand(QStringList{WHEELWRIGHT_PROGRAM} + arguments);
}

CommandResult resultOf(QProcess& started) {
    const bool ended = eventually([&] { return started.state() == QProcess::NotRunning; });
    const bool exited = ended && started.error() == QProcess::UnknownError;
    return {exited ? started.exitCode() : -1, QString::fromUtf8(started.readAllStandardOutput()),
            QString::fromUtf8(started.readAllStandardError())};
}

bool eventually(const std::function<bool()>& condition, int timeoutMs) {
    for (const QDeadlineTimer deadline(timeoutMs); !deadline.hasExpired();) {
        if (condition())
            return true;
        QEventLoop loop;
        QTimer::singleShot(40ms, &loop, &QEventLoop::quit);
        loop.exec();
    }
    return false;
}

QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace wheelwright
