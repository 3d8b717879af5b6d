#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

#include <functional>

// The basic widgets that all pages share. Object names are for tests and accessibility tools.
namespace wheelwright {

// The label wraps, can be selected, and never interprets its text as markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain, const QString& name = {});
QLabel* makeHeading(const QString& text);
QLabel* makeLargeHeading(const QString& text);
// The same as makeLabel(), but an HTTPS address in the text can be clicked.
QLabel* makeLinkedLabel(const QString& text, Tone tone = Tone::Plain);
QPushButton* makeButton(const QString& text, const QString& name);
QPushButton* makeMainButton(const QString& text, const QString& name); // for a page's one clear action
// The button briefly shows "Copied." after a click.
QPushButton* makeCopyButton(const QString& text, const QString& name, std::function<QString()> content);
QTreeWidget* makeTable(const QStringList& headers, const QString& name);
QScrollArea* makeScrollArea(QLayout* content);

// A null entry is a stretch.
QHBoxLayout* makeRow(const QList<QWidget*>& widgets);

void setTextOrHide(QLabel* label, const QString& text);
void setTextOrHide(QLabel* label, const QString& text, Tone tone);
// Reuses the existing rows, so that refilling a table keeps its scroll position and selection.
void setRowCount(QTreeWidget* table, qsizetype count);
void clearLayout(QLayout* layout);

} // namespace wheelwright
