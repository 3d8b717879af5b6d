#pragma once

#include <QMap>
#include <QString>

namespace wheelwright {

enum class Theme { System, Light, Dark };

// The settings that the window and the commands share, apart from NetworkSettings. An empty value means the
// system's default.
struct Settings {
    QString language;
    Theme theme = Theme::System;
    QString builds;
    QString cacheHome; // the parent of cacheFolder(), so emptying the cache never deletes the user's files

    static Settings load(); // ignores invalid values; see problemWithSettings()
    void save() const;

    bool operator==(const Settings&) const = default;
};

QString settingsFile();

// Explains why the settings file, or a part of it, is ignored. Empty if the file is valid.
QString problemWithSettings();

// Returns all values, with keys in lower case. A key written in two letter cases appears twice. Throws an
// Error if the file cannot be parsed.
QMultiMap<QString, QString> rawSettings();
// Returns one value without checking the rest of the file.
QString rawSetting(const QString& key);
void saveSettings(const QMap<QString, QString>& values); // throws an Error

QString defaultBuildsFolder();
QString defaultCacheHome();

} // namespace wheelwright
