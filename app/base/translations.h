#pragma once

#include <QLocale>
#include <QStringList>

namespace wheelwright {

// The codes that have a catalogue: built in, or in tf-wheelwright/translations of an XDG data folder.
QStringList languages();

// The language's name in that language.
QString languageName(const QString& code);

// Sets the language of texts, numbers and dates from the settings, or else from the system. May be called
// again.
void installTranslations();

QString currentLanguage();

// While an instance exists, texts on its thread are in English. Other threads are not affected.
class InEnglish {
public:
    InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();
};

// The locale for numbers in a text: the default locale, or English while an InEnglish exists.
QLocale textLocale();

} // namespace wheelwright
