#pragma once

#include "cpu/cpu_description.h"

#include <QWidget>

#include <functional>

namespace wheelwright {

// A shell command that prints everything that the wizard needs to know about a machine.
QString machineDescriptionCommand();

// Asks for another machine's description to be pasted. If `take` throws an Error, the dialog shows it and
// stays open.
void askForPastedCpu(QWidget* parent, const std::function<void(const CpuDescription&)>& take);

} // namespace wheelwright
