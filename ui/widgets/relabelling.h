#pragma once

#include <QWidget>

#include <functional>

namespace wheelwright {

// Calls `label` now and after each change of language. The wizard's pages are recreated instead; this is for
// the other windows, which must keep their scroll position and state.
void retranslateWith(QWidget* widget, std::function<void()> label);

} // namespace wheelwright
