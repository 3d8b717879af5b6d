#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace wheelwright {

// Where a build's time went, and how it differs from another build. It reads the folder each time it is
// shown. `reveal` is given the place in the log of whatever the user picks.
QWidget* makeTimingsView(const QString& buildFolder, std::function<void(qint64 offset)> reveal);

} // namespace wheelwright
