#pragma once

#include "log/line_set.h"

#include <unordered_map>

namespace wheelwright {

// The errors, or the warnings, of a log. Those past the limits below are not listed, but they are still
// counted, marked and reachable with the keyboard.
class LogIssues {
public:
    static constexpr size_t groupLimit = 1000;
    static constexpr size_t repeatLimit = 500;

    // The lines that have the same message.
    struct Group {
        qint64 count = 0;
        std::vector<qint64> firstLines;
    };

    void add(qint64 line, size_t messageHash);
    void removeIfLast(qint64 line); // only the most recently added line can be removed

    const LineSet& lines() const { return m_lines; }

    const std::vector<Group>& groups() const { return m_groups; }

private:
    LineSet m_lines;
    std::vector<Group> m_groups;
    std::unordered_map<size_t, size_t> m_groupByHash;
    size_t m_lastHash = 0;
};

} // namespace wheelwright
