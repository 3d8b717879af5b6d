#pragma once

#include "catalog/entries.h"
#include "record/build_state.h"

#include <QIcon>
#include <QWidget>

// The icons differ in shape as well as in colour.
namespace wheelwright {

QIcon namedIcon(const QString& name);
QIcon iconFor(Status status);
QIcon iconFor(Severity severity);

// The icon stands beside the first line of `content`.
QWidget* makeIconLine(const QIcon& icon, QWidget* content);

} // namespace wheelwright
