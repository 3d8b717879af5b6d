#pragma once

#include <QStringList>

namespace wheelwright {

// Each different list of CPU flags in a text, in lower case and by cpuinfo's names. A list is recognised by
// its words, since lscpu translates the label.
QList<QStringList> flagListsIn(const QString& text);

} // namespace wheelwright
