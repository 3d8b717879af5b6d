#pragma once

#include <QtGlobal>

#include <optional>
#include <vector>

namespace wheelwright {

// Line numbers, at a little over a bit a line. It grows and shrinks at its end only.
class LineSet {
public:
    static constexpr qint64 wordLines = 64;

    void add(qint64 line); // after all that it holds
    void addWord(quint64 bits);
    void removeFrom(qint64 line);

    qint64 count() const { return m_count; }

    quint64 word(qint64 index) const { return index < std::ssize(m_words) ? m_words[index] : 0; }

    bool contains(qint64 line) const { return line >= 0 && (word(line / wordLines) >> line % wordLines & 1); }

    qint64 countBefore(qint64 line) const;
    qint64 at(qint64 index) const; // below count()

    // These two go round at the ends.
    std::optional<qint64> after(qint64 line) const;
    std::optional<qint64> before(qint64 line) const;

    // Where the run of members that starts at `line` ends.
    qint64 endOfRun(qint64 line) const;

private:
    std::vector<quint64> m_words;
    std::vector<qint64> m_countsBefore; // one for each group of words
    qint64 m_count = 0;
};

} // namespace wheelwright
