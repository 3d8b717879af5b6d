#include "ui/widgets/icons.h"

namespace wheelwright {

QIcon namedIcon(const QString& name) {
    return QIcon(":/resources/icons/" + name + ".svg");
}

QIcon iconFor(Status status) {
    return namedIcon(
        QStringList{"waiting", "running", "done", "failed", "stopped", "stopped"}[static_cast<int>(status)]);
}

QIcon iconFor(Severity severity) {
    return namedIcon(QStringList{"failed", "warning", "note"}[static_cast<int>(severity)]);
}

} // namespace wheelwright
