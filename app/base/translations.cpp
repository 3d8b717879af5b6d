#include "base/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace wheelwright {
namespace {

QString install(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

void installTranslations() {
    install(QLocale(QLocale::English), "tf-wheelwright", ":/i18n");
    // Qt's stock buttons follow our language, so that no window is half translated.
    if (const QString language = install(QLocale(), "tf-wheelwright", ":/i18n"); !language.isEmpty())
        install(QLocale(language), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace wheelwright
