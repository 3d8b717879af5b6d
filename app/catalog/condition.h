#pragma once

#include "catalog/facts.h"

#include <QRegularExpression>

namespace wheelwright {

class TomlNode;

// A recipe's `when`. The default one always holds.
class Condition {
public:
    static Condition read(const TomlNode& node);
    bool holds(const Facts& facts) const;
    bool asksAbout(const QString& group) const; // "compiler" for compiler.version and its like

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

// These fail at the node for what is faulty.
QRegularExpression readPattern(const TomlNode& node, const QString& pattern);
QRegularExpression readSelectivePattern(const TomlNode& node); // one that does not match just anything
void requireVersionRange(const TomlNode& node, const QString& range);

} // namespace wheelwright
