#pragma once

#include <QMap>
#include <QString>

namespace wheelwright {

enum class Theme { System, Light, Dark };

// What the window and the commands share in the settings file, apart from NetworkSettings.
// An empty value follows the system.
struct Settings {
    QString language;
    Theme theme = Theme::System;
    QString builds;
    QString cacheHome; // holds cacheFolder(), so that emptying the cache touches nothing of the user's

    static Settings load(); // leaves out what it cannot use; see problemWithSettings()
    void save() const;

    bool operator==(const Settings&) const = default;
};

QString settingsFile();

// Why the file, or a part of it, is not followed; or nothing.
QString problemWithSettings();

// For the file's other readers. Keys are in lower case, and two spellings of one give both values.
// Throws an Error for a file that cannot be understood as a whole.
QMultiMap<QString, QString> writtenSettings();
// One value as it is written, whatever is wrong with the file.
QString writtenSetting(const QString& key);
void saveSettings(const QMap<QString, QString>& values); // throws an Error

QString usualBuildsFolder();
QString usualCacheHome();

} // namespace wheelwright
