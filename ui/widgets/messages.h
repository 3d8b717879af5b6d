#pragma once

#include "ui/task.h"

#include <QMessageBox>

#include <functional>

namespace wheelwright {

QMessageBox* showProblem(QWidget* parent, const QString& message);

// Runs `work` and shows any Error that it throws. Returns true if it succeeded.
bool runOrShowError(QWidget* parent, const std::function<void()>& work);

// Like runOrShowError(), but runs `work` in the background and passes its result to `done`, which may also
// throw.
template <typename Work, typename Done>
void runInBackgroundOrShowError(QWidget* parent, Work work, Done done) {
    tryInBackground(parent, std::move(work), std::move(done),
                    [parent](const QString& problem) { showProblem(parent, problem); });
}

bool confirm(QWidget* parent, const QString& question, const QString& yes);

} // namespace wheelwright
