#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace wheelwright {

// A parsed TOML value that remembers its file and line, so every error message can name them. Asking for the
// wrong type throws an Error. Keys are looked up in any letter case.
class TomlNode {
public:
    enum class Kind { Boolean, Integer, Text, Array, Table, Other };

    static TomlNode parse(const QByteArray& content, const QString& fileName);
    static TomlNode load(const QString& path);
    // For plans and recipes, which people copy from terminals: a shell prompt on the first line is ignored.
    static TomlNode loadPasted(const QString& path);

    Kind kind() const { return m_kind; }

    const QString& key() const { return m_key; }

    QString text() const;
    QString scalar() const; // text, a whole number, or a boolean as 1 or 0
    bool boolean() const;
    int integer(int lowest, int highest) const;
    const std::vector<TomlNode>& items() const;
    const std::vector<TomlNode>& fields() const;

    const TomlNode* find(const QString& key) const;
    const TomlNode& at(const QString& key) const;
    // These give an empty value for a key that is left out.
    QString text(const QString& key) const;
    QStringList texts(const QString& key) const;
    bool boolean(const QString& key) const;
    const std::vector<TomlNode>& items(const QString& key) const;
    const std::vector<TomlNode>& fields(const QString& key) const;
    QMap<QString, QString> environment(const QString& key) const;

    QString oneOf(const QStringList& choices) const;
    void allowOnly(const QStringList& keys) const;
    void requireFormat(int newest) const;
    [[noreturn]] void fail(const QString& problem) const;

private:
    friend class TomlConverter;
    void require(Kind kind, const QString& problem) const;

    Kind m_kind = Kind::Other;
    QString m_key;
    QString m_value;
    QString m_file;
    qint64 m_line = 1;
    std::vector<TomlNode> m_children;
};

QString tomlString(const QString& text);

} // namespace wheelwright
