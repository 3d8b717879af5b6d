#pragma once

#include "catalog/facts.h"

#include <QRegularExpression>

namespace wheelwright {

class TomlNode;

// A recipe's `when`. A default-constructed Condition always holds.
class Condition {
public:
    static Condition read(const TomlNode& node);
    bool holds(const Facts& facts) const;
    bool asksAbout(const QString& group) const; // "compiler" stands for every compiler.* fact

private:
    struct Matcher {
        enum class Kind { IsSet, Text, Pattern };
        Kind kind = Kind::IsSet;
        bool negated = false;
        QString text;
        QRegularExpression pattern;

        static Matcher read(const TomlNode& node);
        bool matches(const QString& value, const Facts& facts) const;
    };

    struct Test {
        QString fact;
        QList<Matcher> anyOf;
    };

    QList<QList<Test>> m_alternatives;
};

// For faulty text, these throw an Error that names the node's file and line.
QRegularExpression readPattern(const TomlNode& node, const QString& pattern);
QRegularExpression readSelectivePattern(const TomlNode& node); // refuses one that matches an empty line
void requireVersionRange(const TomlNode& node, const QString& range);

} // namespace wheelwright
