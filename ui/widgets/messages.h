#pragma once

#include <QMessageBox>

#include <functional>

namespace wheelwright {

QMessageBox* showProblem(QWidget* parent, const QString& message);

// Shows the Error that `work` throws, if any, and tells whether it went well.
bool attempt(QWidget* parent, const std::function<void()>& work);

// The same for work on a large file, which is done in the background.
void attemptInBackground(QWidget* parent, std::function<void()> work);

bool confirm(QWidget* parent, const QString& question, const QString& yes);

} // namespace wheelwright
