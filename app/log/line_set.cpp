#include "log/line_set.h"

#include <algorithm>
#include <bit>

namespace wheelwright {
namespace {

constexpr qint64 groupWords = 8;

quint64 bitsBelow(qint64 line) {
    return (quint64{1} << line % LineSet::wordLines) - 1;
}

} // namespace

void LineSet::add(qint64 line) {
    while (std::ssize(m_words) <= line / wordLines)
        addWord(0);
    m_words.back() |= quint64{1} << line % wordLines;
    ++m_count;
}

void LineSet::addWord(quint64 bits) {
    if (m_words.size() % groupWords == 0)
        m_countsBefore.push_back(m_count);
    m_words.push_back(bits);
    if (bits != 0)
        m_count += std::popcount(bits);
}

void LineSet::removeFrom(qint64 line) {
    const qint64 words = (line + wordLines - 1) / wordLines;
    if (words > std::ssize(m_words))
        return;
    m_count = countBefore(line);
    m_words.resize(words);
    m_countsBefore.resize((words + groupWords - 1) / groupWords);
    if (line % wordLines != 0)
        m_words.back() &= bitsBelow(line);
}

qint64 LineSet::countBefore(qint64 line) const {
    if (line <= 0)
        return 0;
    const qint64 last = line / wordLines;
    if (last >= std::ssize(m_words))
        return m_count;
    qint64 count = m_countsBefore[last / groupWords] + std::popcount(m_words[last] & bitsBelow(line));
    for (qint64 index = last - last % groupWords; index < last; ++index)
        count += std::popcount(m_words[index]);
    return count;
}

qint64 LineSet::at(qint64 index) const {
    const auto group = std::ranges::upper_bound(m_countsBefore, index) - 1;
    qint64 wordIndex = (group - m_countsBefore.begin()) * groupWords;
    qint64 left = index - *group;
    for (; std::popcount(m_words[wordIndex]) <= left; ++wordIndex)
        left -= std::popcount(m_words[wordIndex]);
    quint64 bits = m_words[wordIndex];
    for (; left > 0; --left)
        bits &= bits - 1;
    return wordIndex * wordLines + std::countr_zero(bits);
}

std::optional<qint64> LineSet::after(qint64 line) const {
    return m_count == 0 ? std::nullopt : std::optional(at(countBefore(line + 1) % m_count));
}

std::optional<qint64> LineSet::before(qint64 line) const {
    return m_count == 0 ? std::nullopt : std::optional(at((countBefore(line) + m_count - 1) % m_count));
}

qint64 LineSet::endOfRun(qint64 line) const {
    qint64 index = line / wordLines;
    quint64 bits = word(index) | bitsBelow(line);
    while (bits == ~quint64{0})
        bits = word(++index);
    return index * wordLines + std::countr_one(bits);
}

} // namespace wheelwright
