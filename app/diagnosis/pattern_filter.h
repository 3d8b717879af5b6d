#pragma once

#include <QString>

#include <vector>

namespace wheelwright {

// The longest text that every match of a regular expression contains; empty when none is certain.
QString requiredLiteral(const QString& pattern);

// Tells in one pass over a line which of many regular expressions are worth running on it.
class PatternFilter {
public:
    PatternFilter();

    void add(const QString& pattern, int number);

    // The numbers, ascending and each once.
    std::vector<int> candidates(QStringView line) const;

private:
    struct Literal {
        QString text;
        int number = 0;
    };

    std::vector<std::vector<Literal>> m_buckets; // by a hash of how the literal begins
    std::vector<int> m_unfiltered;
};

} // namespace wheelwright
