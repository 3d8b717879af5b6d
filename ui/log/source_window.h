#pragma once

#include "log/source_place.h"

#include <QWidget>

namespace wheelwright {

// Shows the file that a log names, highlighted and at the given line. If it is not found, the user can choose
// the source folder.
void openSourceWindow(QWidget* parent, const QString& logPath, const SourcePlace& place);

} // namespace wheelwright
