#pragma once

#include "log/source_place.h"

#include <QWidget>

namespace wheelwright {

// Shows the file that a log names, highlighted and at its line. Offers to ask for the source folder if need
// be.
void openSourceWindow(QWidget* parent, const QString& logPath, const SourcePlace& place);

} // namespace wheelwright
