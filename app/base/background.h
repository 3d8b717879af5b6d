#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace wheelwright {

// Calls `done` with the result on the thread of `context`, unless `context` has been destroyed.
template <typename Result, typename Done>
void whenReady(QObject* context, const QFuture<Result>& future, Done done) {
    auto* watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(future);
}

// `work` may outlive `context`, so it must own all that it uses.
template <typename Work, typename Done> void inBackground(QObject* context, Work work, Done done) {
    whenReady(context, QtConcurrent::run(std::move(work)), std::move(done));
}

} // namespace wheelwright
