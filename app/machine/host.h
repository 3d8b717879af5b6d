#pragma once

#include "machine/machine.h"

#include <QProcessEnvironment>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <chrono>
#include <functional>
#include <mutex>
#include <optional>

namespace wheelwright {

class ContainerShell;

struct ProgramOutput {
    bool succeeded = false;
    QString text; // stdout and stderr
};

// The probes' only door to a machine. Paths are as that machine sees them; `root` is where its files
// are from here. The calls block, so they belong on a worker thread.
class Host {
public:
    explicit Host(QString root = {},
                  const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
                  std::chrono::milliseconds timeout = std::chrono::seconds(8));

    // The same machine, with its own record of programs that hung.
    Host forProbe() const;
    // The container that `command` starts when a program is added to it. It sees the `shared` paths of this
    // machine, and ends with the last copy of the result. Throws an Error if it does not start.
    Host inContainer(const QStringList& command, const QStringList& shared) const;

    QStringList timedOut() const;

    QString variable(const QString& name) const { return m_environment.value(name); }

    QStringList searchPath() const;
    QString findProgram(const QString& name) const;
    // `patience` multiplies the time limit.
    ProgramOutput run(const QString& program, const QStringList& arguments, int patience = 1) const;

    QString read(const QString& path) const; // empty when unreadable
    QStringList glob(const QStringList& patterns) const;
    QString canonical(const QString& path) const;
    bool isProgram(const QString& path) const;
    PathState state(const QString& path) const;
    qint64 freeSpace(const QString& path) const; // of the nearest folder that exists

private:
    struct Hung {
        std::mutex mutex;
        QStringList programs;
    };

    QString nearestExisting(const QString& path) const;

    bool isInContainer(const QString& path) const;

    std::shared_ptr<ContainerShell> m_container;
    QStringList m_shared;
    QString m_root;
    QProcessEnvironment m_environment;
    std::chrono::milliseconds m_timeout;
    std::shared_ptr<Hung> m_hung = std::make_shared<Hung>();
};

// The first group of the first match, with ^ and $ at each line.
QString capture(const QString& text, const QString& pattern);

// The first of each group of paths that lead to one thing.
QStringList distinct(const QStringList& paths, const std::function<QString(const QString&)>& identity);

// Asks all at once, so that one that hangs holds up no other.
template <typename Tool>
QList<Tool> inspectAll(const Host& host, const QStringList& paths,
                       std::optional<Tool> (*inspect)(const Host&, const QString&)) {
    QThreadPool pool;
    pool.setMaxThreadCount(32);
    QList<QFuture<std::optional<Tool>>> answers;
    for (const QString& path : paths)
        answers << QtConcurrent::run(&pool, inspect, host, path);
    QList<Tool> tools;
    for (const auto& answer : answers) {
        if (const auto tool = answer.result())
            tools << *tool;
    }
    return tools;
}

} // namespace wheelwright
