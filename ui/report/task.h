#pragma once

#include "base/error.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

#include <functional>

namespace wheelwright {

// Not the global pool, whose few threads the log view and the build's monitor need.
inline QThreadPool* longTaskPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(4);
        return made;
    }();
    return pool;
}

// Long work in the background that tells its progress. It is cancelled when it is started again or destroyed.
template <typename Result> class CancellableTask {
public:
    static constexpr int steps = 1000;

    // Is told the share done, and throws when the work is no longer wanted.
    using Progress = std::function<void(double share)>;

    std::function<void(const Result&)> onResult;
    std::function<void(const QString& problem)> onProblem;
    std::function<void(int step)> onProgress;

    ~CancellableTask() { cancel(); }

    // `work` may outlive the task, so it must own all that it uses.
    void start(std::function<Result(const Progress&)> work) {
        cancel();
        m_watcher = new Watcher;
        QObject::connect(m_watcher, &Watcher::progressValueChanged, m_watcher, [this](int step) {
            if (onProgress)
                onProgress(step);
        });
        QObject::connect(m_watcher, &Watcher::finished, m_watcher, [this] {
            const Ending ending = m_watcher->result();
            cancel();
            ending.result ? onResult(*ending.result) : onProblem(ending.problem);
        });
        m_watcher->setFuture(QtConcurrent::run(longTaskPool(), perform, std::move(work)));
    }

    void cancel() {
        if (Watcher* watcher = std::exchange(m_watcher, nullptr)) {
            QObject::disconnect(watcher, nullptr, watcher, nullptr);
            watcher->cancel();
            watcher->deleteLater();
        }
    }

    bool isRunning() const { return m_watcher != nullptr; }

private:
    struct Cancelled {};

    struct Ending {
        std::optional<Result> result;
        QString problem;
    };

    using Watcher = QFutureWatcher<Ending>;

    static void perform(QPromise<Ending>& promise, const std::function<Result(const Progress&)>& work) {
        promise.setProgressRange(0, steps);
        try {
            promise.addResult(Ending{work([&](double share) {
                if (promise.isCanceled())
                    throw Cancelled();
                promise.setProgressValue(static_cast<int>(share * steps));
            })});
        } catch (const Error& error) {
            promise.addResult(Ending{{}, error.message()});
        } catch (const Cancelled&) {
            return;
        }
    }

    Watcher* m_watcher = nullptr;
};

} // namespace wheelwright
