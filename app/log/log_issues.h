#pragma once

#include "log/line_set.h"

#include <unordered_map>

namespace wheelwright {

// The errors, or the warnings, of a log. Past the limits below they are still counted, marked and reached by
// key.
class LogIssues {
public:
    static constexpr size_t groupLimit = 1000;
    static constexpr size_t repeatLimit = 500;

    // The lines that say the same.
    struct Group {
        qint64 count = 0;
        std::vector<qint64> firstLines;
    };

    void add(qint64 line, size_t messageHash);
    void takeBack(qint64 line); // if it is the last that was added

    const LineSet& lines() const { return m_lines; }

    const std::vector<Group>& groups() const { return m_groups; }

private:
    LineSet m_lines;
    std::vector<Group> m_groups;
    std::unordered_map<size_t, size_t> m_groupByHash;
    size_t m_lastHash = 0;
};

} // namespace wheelwright
