#include "ui/window_memory.h"

#include "base/locations.h"

#include <QFileInfo>
#include <QSettings>

namespace wheelwright {
namespace {

constexpr int windowFormat = 1;
constexpr int plansRemembered = 8;

QSettings windowFile() {
    return QSettings(configFolder() + "/window.ini", QSettings::IniFormat);
}

QVariant recalled(const QString& key) {
    const QSettings file = windowFile();
    return file.value("format").toInt() == windowFormat ? file.value(key) : QVariant();
}

void remember(const QString& key, const QVariant& value) {
    QSettings file = windowFile();
    if (file.value("format").toInt() > windowFormat)
        return;
    file.setValue("format", windowFormat);
    file.setValue(key, value);
}

} // namespace

void rememberGeometry(const QWidget& window) {
    remember("geometry", window.saveGeometry());
}

bool recallGeometry(QWidget& window) {
    return window.restoreGeometry(recalled("geometry").toByteArray());
}

void rememberPlan(const QString& path) {
    QStringList plans = QStringList{QFileInfo(path).absoluteFilePath()} + recentPlans();
    plans.removeDuplicates();
    remember("recent_plans", plans.mid(0, plansRemembered));
}

QStringList recentPlans() {
    return recalled("recent_plans").toStringList();
}

} // namespace wheelwright
