#pragma once

#include <QRegularExpression>

// The rules for what an export redacts. Each pattern applies to one line without colour codes.
namespace wheelwright {

inline const QString secretMask = QStringLiteral("***");

struct ScrubRule {
    QStringList hints; // every match contains one of these three-character strings, in any letter case
    QRegularExpression pattern; // its first group is replaced
    QString replacement = secretMask;
};

struct PersonalNames {
    QStringList users;
    QString host;
    QString home;

    static PersonalNames ofThisMachine();
};

const QList<ScrubRule>& secretRules();
// Rules for these names, and for the usual places of any name, because the log may come from another machine.
QList<ScrubRule> personalRules(const PersonalNames& names);

// Whether the value is a boolean or a reference to a variable, and so not a secret itself.
bool isHarmlessValue(const QString& value);

} // namespace wheelwright
