#pragma once

#include "cpu/cpu_description.h"

#include <QWidget>

#include <functional>

namespace wheelwright {

// Prints all that the wizard wants to know of the machine that it is run on.
QString describingCommand();

// Asks for another machine's description to be pasted. If `take` throws an Error, the dialog shows it and
// stays open.
void askForPastedCpu(QWidget* parent, const std::function<void(const CpuDescription&)>& take);

} // namespace wheelwright
