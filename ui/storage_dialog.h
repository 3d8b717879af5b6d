#pragma once

#include <QWidget>

namespace wheelwright {

// Shows what builds and caches occupy, and lets the user free it.
void openStorageDialog(QWidget* parent);

} // namespace wheelwright
