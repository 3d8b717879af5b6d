#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

#include <functional>

// The few looks that all pages share. Object names are for tests and accessibility tools.
namespace wheelwright {

// Wraps, can be selected, and never takes its text for markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain, const QString& name = {});
QLabel* makeHeading(const QString& text);
QLabel* makeLargeHeading(const QString& text);
// The same as makeLabel(), but an HTTPS address in the text can be clicked.
QLabel* makeLinkedLabel(const QString& text, Tone tone = Tone::Plain);
QPushButton* makeButton(const QString& text, const QString& name);
QPushButton* makeMainButton(const QString& text, const QString& name); // for a page's one clear action
// Says for a moment that it has copied.
QPushButton* makeCopyButton(const QString& text, const QString& name, std::function<QString()> content);
QTreeWidget* makeTable(const QStringList& headers, const QString& name);
QScrollArea* makeScrollArea(QLayout* content);

// A null entry is a stretch.
QHBoxLayout* makeRow(const QList<QWidget*>& widgets);

void setTextOrHide(QLabel* label, const QString& text);
void setTextOrHide(QLabel* label, const QString& text, Tone tone);
// Keeps the rows that are there, so that a table which is filled again does not jump under the user's hand.
void setRowCount(QTreeWidget* table, qsizetype count);
void clearLayout(QLayout* layout);

} // namespace wheelwright
