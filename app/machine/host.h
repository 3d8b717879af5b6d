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

struct ProgramOutput {
    bool succeeded = false;
    QString text; // stdout and stderr
    bool timedOut = false;
};

// The only way in which probes reach a machine: LocalHost for this one, or ContainerHost for a container.
// Paths are as that machine sees them. The calls block, so they belong on a worker thread.
class Host {
public:
    virtual ~Host() = default;

    virtual QString variable(const QString& name) const = 0;
    virtual QString read(const QString& path) const = 0; // empty when unreadable
    virtual QStringList glob(const QStringList& patterns) const = 0;
    virtual QString canonical(const QString& path) const = 0;
    virtual bool isProgram(const QString& path) const = 0;
    virtual PathState state(const QString& path) const = 0;
    virtual qint64 freeSpace(const QString& path) const = 0; // of the nearest folder that exists

    QStringList searchPath() const;
    QString findProgram(const QString& name) const;
    // `patience` multiplies the time for which the program may sit idle, as one does that waits for a server.
    ProgramOutput run(const QString& program, const QStringList& arguments, int patience = 1) const;
    // The programs that run() has given up on.
    QStringList timedOut() const;

protected:
    Host() = default;
    Host(const Host&) = default;
    Host(Host&&) = default;
    Host& operator=(const Host&) = default;
    Host& operator=(Host&&) = default;

    virtual ProgramOutput execute(const QString& program, const QStringList& arguments,
                                  int patience) const = 0;

    void startNewTimeoutRecord() { m_timeouts = std::make_shared<Timeouts>(); }

private:
    struct Timeouts {
        std::mutex mutex;
        QStringList programs;
    };

    std::shared_ptr<Timeouts> m_timeouts = std::make_shared<Timeouts>();
};

// The machine that this program runs on. Tests give it a `root` folder that holds a made-up machine.
class LocalHost final : public Host {
public:
    // A program is given up on after `timeout` if it is idle, and after ten times that if it is still
    // working.
    explicit LocalHost(QString root = {},
                       const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
                       std::chrono::milliseconds timeout = std::chrono::seconds(8));

    // The same machine, with a record of its own for timedOut().
    LocalHost forProbe() const;

    const QProcessEnvironment& environment() const { return m_environment; }

    QString variable(const QString& name) const override;
    QString read(const QString& path) const override;
    QStringList glob(const QStringList& patterns) const override;
    QString canonical(const QString& path) const override;
    bool isProgram(const QString& path) const override;
    PathState state(const QString& path) const override;
    qint64 freeSpace(const QString& path) const override;

private:
    ProgramOutput execute(const QString& program, const QStringList& arguments, int patience) const override;
    QString nearestExisting(const QString& path) const;

    QString m_root;
    QProcessEnvironment m_environment;
    std::chrono::milliseconds m_timeout;
};

// The first group of the first match. In the pattern, ^ and $ match at each line.
QString capture(const QString& text, const QString& pattern);

// Of the paths that have the same identity, only the first is kept.
QStringList distinct(const QStringList& paths, const std::function<QString(const QString&)>& identity);

// Inspects all the paths at once, so that a program that hangs does not delay the others.
template <typename Tool>
QList<Tool> inspectAll(const Host& host, const QStringList& paths,
                       std::optional<Tool> (*inspect)(const Host&, const QString&)) {
    QThreadPool pool;
    pool.setMaxThreadCount(32);
    QList<QFuture<std::optional<Tool>>> answers;
    for (const QString& path : paths)
        answers << QtConcurrent::run(&pool, [&host, inspect, path] { return inspect(host, path); });
    QList<Tool> tools;
    for (const auto& answer : answers) {
        if (const auto tool = answer.result())
            tools << *tool;
    }
    return tools;
}

} // namespace wheelwright
