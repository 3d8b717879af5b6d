#pragma once

#include "base/message.h"

#include <QLocale>
#include <QStringList>

#include <functional>

namespace wheelwright {

// The codes that have a catalogue: built in, or in tf-wheelwright/translations of an XDG data folder.
QStringList languages();

// In that language itself.
QString languageName(const QString& code);

// Puts texts, numbers and dates into the language of the settings, or else the system's. May be called again.
void installTranslations();

QString currentLanguage();

// While one lives, its own thread gets English texts. The window's stay as they are.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();
};

// For numbers within a text. It is the default one, except under InEnglish.
QLocale textLocale();

// For a text that is stored but comes ready-made: keeps what `say` gives in each language.
// It switches the whole process for a moment, so it is not for the window.
Message inEveryLanguage(const std::function<QString()>& say);

} // namespace wheelwright
