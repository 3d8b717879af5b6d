#pragma once

#include <QWidget>

namespace wheelwright {

// Asks where to save a copy of the log, and writes it whole or not at all.
void exportLog(QWidget* parent, const QString& path);

// In a window of its own, at its end. Throws an Error.
void openLogWindow(QWidget* parent, const QString& path);

} // namespace wheelwright
