#pragma once

#include "base/background.h"
#include "base/error.h"

#include <QPromise>

#include <functional>
#include <optional>

// Work in the background that may throw an Error. It may outlive whoever started it, so it must own all that
// it uses.
namespace wheelwright {

template <typename Result> struct WorkOutcome {
    std::optional<Result> result;
    QString problem;
};

// `failed` gets the message of an Error from `work`, or from `done`.
template <typename Work, typename Done, typename Failed>
void tryInBackground(QObject* context, Work work, Done done, Failed failed) {
    using Ending = WorkOutcome<std::invoke_result_t<Work>>;
    inBackground(
        context,
        [work = std::move(work)]() -> Ending {
            try {
                return {work(), {}};
            } catch (const Error& error) {
                return {{}, error.message()};
            }
        },
        [done = std::move(done), failed = std::move(failed)](const Ending& ending) {
            try {
                ending.result ? done(*ending.result) : failed(ending.problem);
            } catch (const Error& error) {
                failed(error.message());
            }
        });
}

// Long tasks have their own pool, because the log view and the build monitor need the global pool's few
// threads.
inline QThreadPool* longTaskPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(8);
        return made;
    }();
    return pool;
}

// A long task that reports its progress. It is cancelled when it is started again or destroyed.
template <typename Result> class CancellableTask {
public:
    static constexpr int steps = 1000;

    // Receives the fraction done, and throws if the task has been cancelled.
    using Progress = std::function<void(double share)>;

    std::function<void(const Result&)> onResult;
    std::function<void(const QString& problem)> onProblem;
    std::function<void(int step)> onProgress;

    ~CancellableTask() { cancel(); }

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

    using Ending = WorkOutcome<Result>;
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
