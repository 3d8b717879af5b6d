#include "base/translations.h"

#include "base/settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>

namespace wheelwright {
namespace {

constexpr auto translatorName = "wheelwright-translator";

// The user's catalogues take priority, so a corrected translation can be tried without compiling.
QMap<QString, QString> cataloguesByLanguage() {
    QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::GenericDataLocation, "tf-wheelwright/translations", QStandardPaths::LocateDirectory);
    QMap<QString, QString> catalogues;
    for (const QString& folder : folders << ":/i18n") {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"tf-wheelwright_*.qm"})) {
            if (const QString code = file.baseName().section('_', 1); !catalogues.contains(code))
                catalogues[code] = file.filePath();
        }
    }
    return catalogues;
}

// Chooses the language as gettext does. QTranslator would skip English as a first choice, and would ignore
// the locale when LANGUAGE is set.
QString systemLanguage(const QStringList& available) {
    QStringList wanted = qEnvironmentVariable("LANGUAGE").split(':');
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable)) {
            wanted << qEnvironmentVariable(variable);
            break;
        }
    }
    for (const QString& name : std::as_const(wanted)) {
        if (QString code = name.toLower().section(QRegularExpression("[-_.@]"), 0, 0);
            available.contains(code))
            return code;
    }
    return "en";
}

thread_local int englishScopes = 0;

class ForeignTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        return englishScopes > 0 ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

void installCatalogue(QTranslator* translator, const QString& path) {
    translator->setParent(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

QString& installedLanguage() {
    static QString language = "en";
    return language;
}

void installLanguage(const QString& language, const QMap<QString, QString>& catalogues) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    installCatalogue(new QTranslator, catalogues["en"]); // English needs a catalogue for its plural forms
    if (language != "en") {
        installCatalogue(new ForeignTranslator,
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
        installCatalogue(new ForeignTranslator, catalogues[language]);
    }
    installedLanguage() = language;
}

} // namespace

QStringList languages() {
    return cataloguesByLanguage().keys();
}

QString languageName(const QString& code) {
    // Qt says "American English", and "polski" as it is written inside a sentence.
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

void installTranslations() {
    const auto catalogues = cataloguesByLanguage();
    const QString chosen = Settings::load().language;
    const QString language = catalogues.contains(chosen) ? chosen : systemLanguage(catalogues.keys());
    installLanguage(language, catalogues);

    // The system's locale includes the user's region, so it is kept if its language is the one in use, or if
    // English is only the fallback for a language that we lack.
    const QLocale own(language);
    const bool isFallback = language == "en" && chosen != "en";
    QLocale::setDefault(isFallback || own.language() == QLocale::system().language() ? QLocale::system()
                                                                                     : own);
}

QString currentLanguage() {
    return englishScopes > 0 ? "en" : installedLanguage();
}

InEnglish::InEnglish() {
    ++englishScopes;
}

InEnglish::~InEnglish() {
    --englishScopes;
}

QLocale textLocale() {
    return englishScopes > 0 ? QLocale(QLocale::English) : QLocale();
}

} // namespace wheelwright
