#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

// The few looks that all pages share. Object names are for tests and accessibility tools.
namespace wheelwright {

enum class Tone { Plain, Quiet, Good, Caution, Bad };

// Wraps, can be selected, and never takes its text for markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain, const QString& name = {});
QLabel* makeHeading(const QString& text);
QPushButton* makeButton(const QString& text, const QString& name);
QTreeWidget* makeTable(const QStringList& headers, const QString& name);
QScrollArea* makeScrollArea(QLayout* content);

// A null entry is a stretch.
QHBoxLayout* makeRow(const QList<QWidget*>& widgets);

QColor colorOf(Tone tone);
void setTone(QWidget* widget, Tone tone);
void setTextOrHide(QLabel* label, const QString& text);
void clearLayout(QLayout* layout);
bool isDarkTheme();

} // namespace wheelwright
