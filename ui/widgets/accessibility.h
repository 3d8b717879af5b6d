#pragma once

#include <QFormLayout>

namespace wheelwright {

QString withoutMnemonic(QString label);

// Tells a screen reader that this editor, and each nameless part of it, is about `label`.
void setAccessibleNames(QWidget* editor, const QString& label);

// Adds a form row and names its parts. QFormLayout names only the outer widget, not the part that takes the
// focus.
void addNamedRow(QFormLayout* form, const QString& label, QWidget* editor);

} // namespace wheelwright
