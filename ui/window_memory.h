#pragma once

#include <QStringList>
#include <QWidget>

// State that the window saves automatically. It has its own file, so closing the window never rewrites
// settings that someone has edited.
namespace wheelwright {

void rememberGeometry(const QWidget& window);
bool recallGeometry(QWidget& window);

void rememberPlan(const QString& path);
QStringList recentPlans(); // the latest first

} // namespace wheelwright
