#pragma once

#include <QStringList>
#include <QWidget>

// What the window remembers by itself. It has its own file, so that closing the window never rewrites
// settings that someone has edited.
namespace wheelwright {

void rememberGeometry(const QWidget& window);
bool recallGeometry(QWidget& window);

void rememberPlan(const QString& path);
QStringList recentPlans(); // the latest first

} // namespace wheelwright
