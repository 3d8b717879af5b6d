#pragma once

#include <QWidget>

namespace wheelwright {

// Opens a window for a log (plain or compressed), a running or finished build, or a bundle. Throws an Error.
void openLogWindow(QWidget* parent, const QString& path);

} // namespace wheelwright
