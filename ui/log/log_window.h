#pragma once

#include <QWidget>

namespace wheelwright {

// Opens the export dialog for all of a log or a build folder.
void exportLog(QWidget* parent, const QString& path);

// In a window of its own: a log, plain or gzip; a build folder, live or past; or a bundle. Throws an Error.
void openLogWindow(QWidget* parent, const QString& path);

} // namespace wheelwright
