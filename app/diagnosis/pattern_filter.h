#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace wheelwright {

// The longest text that every match of a regular expression contains; empty when none is certain.
QString requiredLiteral(const QString& pattern);

// Tells in one pass over a line which of many regular expressions are worth running on it.
class PatternFilter {
public:
    PatternFilter();

    void add(const QString& pattern, int number);
    void addLiteral(const std::string& text, int number);

    // Returns the numbers of the patterns that may match, sorted and unique. Valid until the next call.
    const std::vector<int>& candidates(std::string_view line);

private:
    struct Literal {
        std::string text;
        size_t keyAt = 0; // the position of the four bytes that are hashed
        std::vector<int> numbers;
        int next = -1; // the next literal with the same hash
        quint64 lastSeen = 0;
    };

    void noteLiteralsAt(std::string_view line, size_t at);

    std::vector<Literal> m_literals;
    std::vector<quint8> m_used; // indexed by hash; small enough to stay in the CPU cache
    std::vector<int> m_firstByHash;
    std::vector<int> m_unfiltered;
    std::vector<int> m_candidates;
    quint64 m_linesSeen = 0;
};

} // namespace wheelwright
