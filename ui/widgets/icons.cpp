#include "ui/widgets/icons.h"

namespace wheelwright {

QIcon namedIcon(const QString& name) {
    const QString file = ":/resources/icons/" + name + ".svg";
    QIcon icon(file);
    icon.addFile(file, {}, QIcon::Selected); // or a selected row would tint it
    return icon;
}

QIcon iconFor(Status status) {
    return namedIcon(
        QStringList{"waiting", "running", "done", "failed", "stopped", "stopped"}[static_cast<int>(status)]);
}

QIcon iconFor(Severity severity) {
    return namedIcon(QStringList{"failed", "warning", "note"}[static_cast<int>(severity)]);
}

} // namespace wheelwright
