#include "base/settings.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "base/translations.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace wheelwright {
namespace {

constexpr int settingsFormat = 1;

QStringList themeNames() {
    return {"system", "light", "dark"}; // in the order of Theme
}

// QSettings leaves a BOM in the first key.
QString plainKey(const QString& written) {
    static const QRegularExpression mark(R"(\A(\x{FEFF}|\xEF\xBB\xBF)\s*)");
    return QString(written).remove(mark).toLower();
}

// Ignores the key's letter case. QSettings splits a value at commas, so the parts are joined again.
QString settingIn(const QSettings& file, const QString& key) {
    for (const QString& written : file.allKeys()) {
        if (plainKey(written) == key)
            return file.value(written).toStringList().join(',');
    }
    return {};
}

QString choiceIn(const QSettings& file, const QString& key) {
    const QString choice = settingIn(file, key).toLower();
    return choice.isEmpty() ? "system" : choice;
}

void replaceSetting(QSettings& file, const QString& key, const QString& value) {
    for (const QString& written : file.allKeys().filter(key, Qt::CaseInsensitive)) {
        if (written.size() == key.size())
            file.remove(written);
    }
    file.setValue(key, value);
}

bool hasNewerFormat(const QSettings& file) {
    return settingIn(file, "format").toInt() > settingsFormat;
}

Message newerFormatMessage() {
    return Message::tr("%1 was written by a newer TF Wheelwright.").arg(settingsFile());
}

// Checks the syntax here, because QSettings reports a bad line only to the first reader, does not say which
// line it is, and treats a BOM as an error.
QString problemWithLines() {
    static const QRegularExpression validLine(R"(\A\x{FEFF}?\s*([;#].*|\[.+\].*|.+=.*)?\z)");
    QStringList lines;
    try {
        if (QFile::exists(settingsFile()))
            lines = QString::fromUtf8(readFile(settingsFile(), mebibyte)).remove('\r').split('\n');
    } catch (const Error& error) {
        return error.message();
    }
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!lines[i].contains(validLine))
            return Tr::tr("In %1, line %2 is not of the form name=value.")
                .arg(settingsFile(), QString::number(i + 1));
    }
    return {};
}

} // namespace

Settings Settings::load() {
    const QSettings file(settingsFile(), QSettings::IniFormat);
    if (hasNewerFormat(file))
        return {};
    const QString language = choiceIn(file, "interface/language");
    const qsizetype theme = themeNames().indexOf(choiceIn(file, "interface/theme"));
    return {language == "system" ? QString() : language, static_cast<Theme>(std::max<qsizetype>(theme, 0)),
            absolutePath(settingIn(file, "folders/builds"), QDir::homePath()),
            absolutePath(settingIn(file, "folders/cache"), QDir::homePath())};
}

void Settings::save() const {
    saveSettings({{"interface/language", language.isEmpty() ? "system" : language},
                  {"interface/theme", themeNames().at(static_cast<int>(theme))},
                  {"folders/builds", builds},
                  {"folders/cache", cacheHome}});
}

QMultiMap<QString, QString> rawSettings() {
    const QSettings file(settingsFile(), QSettings::IniFormat);
    if (hasNewerFormat(file))
        throw Error(newerFormatMessage());
    if (const QString problem = problemWithLines(); !problem.isEmpty())
        throw Error(problem);
    QMultiMap<QString, QString> values;
    for (const QString& written : file.allKeys()) {
        // QSettings takes only a semicolon for the start of a comment.
        if (const QString key = plainKey(written); !key.contains('#'))
            values.insert(key, file.value(written).toStringList().join(','));
    }
    return values;
}

QString rawSetting(const QString& key) {
    return settingIn(QSettings(settingsFile(), QSettings::IniFormat), key);
}

void saveSettings(const QMap<QString, QString>& values) {
    QSettings file(settingsFile(), QSettings::IniFormat);
    if (hasNewerFormat(file))
        throw Error(newerFormatMessage());
    file.setValue("format", settingsFormat);
    for (const auto& [key, value] : values.asKeyValueRange())
        replaceSetting(file, key, value);
    file.sync();
    if (file.status() == QSettings::AccessError)
        throw Error(Message::tr("Cannot save the settings in %1.").arg(settingsFile()));
}

QString settingsFile() {
    return configFolder() + "/settings.ini";
}

QString problemWithSettings() {
    const QSettings file(settingsFile(), QSettings::IniFormat);
    if (hasNewerFormat(file))
        return newerFormatMessage().text();
    if (QString problem = problemWithLines(); !problem.isEmpty())
        return problem;
    for (const auto& [key, choices] :
         {std::pair<QString, QStringList>{"interface/language", QStringList{"system"} + languages()},
          {"interface/theme", themeNames()}}) {
        if (!choices.contains(choiceIn(file, key)))
            return Tr::tr("In %1, %2 is “%3”, which is not one of: %4.")
                .arg(settingsFile(), key, settingIn(file, key), choices.join(", "));
    }
    return {};
}

QString defaultBuildsFolder() {
    return dataFolder() + "/builds";
}

QString defaultCacheHome() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
}

} // namespace wheelwright
