#include "log/log_issues.h"

namespace wheelwright {

void LogIssues::add(qint64 line, size_t messageHash) {
    m_lines.add(line);
    m_lastHash = messageHash;
    auto known = m_groupByHash.find(messageHash);
    if (known == m_groupByHash.end()) {
        if (m_groups.size() == groupLimit)
            return;
        known = m_groupByHash.emplace(messageHash, m_groups.size()).first;
        m_groups.emplace_back();
    }
    Group& group = m_groups[known->second];
    ++group.count;
    if (group.firstLines.size() < repeatLimit)
        group.firstLines.push_back(line);
}

void LogIssues::removeIfLast(qint64 line) {
    if (!m_lines.contains(line))
        return;
    m_lines.removeFrom(line);
    const auto known = m_groupByHash.find(m_lastHash);
    if (known == m_groupByHash.end())
        return;
    Group& group = m_groups[known->second];
    if (group.firstLines.back() == line)
        group.firstLines.pop_back();
    if (--group.count == 0) {
        m_groups.pop_back();
        m_groupByHash.erase(known);
    }
}

} // namespace wheelwright
