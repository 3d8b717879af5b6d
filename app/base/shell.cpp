#include "base/shell.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

QString quoted(QString text) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]*\z)");
    if (plain.match(text).hasMatch())
        return text;
    return "'" + text.replace("'", R"('\'')") + "'";
}

} // namespace

QString shellVariable(const QString& name) {
    return QChar(QChar::Null) + name + QChar(QChar::Null);
}

bool isVariableName(const QString& name) {
    static const QRegularExpression identifier(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    return identifier.match(name).hasMatch();
}

QString shellWord(const QString& text) {
    if (text.isEmpty())
        return "''";
    QString word;
    bool isVariable = false;
    for (const QString& part : text.split(QChar(QChar::Null))) {
        word += isVariable ? "\"$" + part + "\"" : quoted(part);
        isVariable = !isVariable;
    }
    return word;
}

QString shellWords(const QStringList& texts) {
    QStringList words;
    for (const QString& text : texts)
        words << shellWord(text);
    return words.join(' ');
}

} // namespace wheelwright
