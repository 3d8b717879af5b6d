#pragma once

#include <QWidget>

namespace wheelwright {

void showAbout(QWidget* parent);

} // namespace wheelwright
