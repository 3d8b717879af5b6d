#pragma once

#include <QStringList>

namespace wheelwright {

// The codes that have a catalogue: built in, or in tf-wheelwright/translations of an XDG data folder.
QStringList languages();

// In that language itself.
QString languageName(const QString& code);

// Puts texts, numbers and dates into the language of the settings, or else the system's. May be called again.
void installTranslations();

} // namespace wheelwright
