#pragma once

#include <QWidget>

namespace wheelwright {

// For a window's focusNextPrevChild(): moves the focus through `parts` in layout order. Qt uses creation
// order, so widgets added later would come after the window's last button. Returns false if the focus is not
// on a usable widget in `parts`.
bool moveFocusAsLaidOut(const QWidgetList& parts, bool forwards);

} // namespace wheelwright
