#pragma once

#include <QtGlobal>

#include <optional>
#include <vector>

namespace wheelwright {

// A set of line numbers that uses a little over one bit per line. It grows and shrinks only at its end.
class LineSet {
public:
    static constexpr qint64 wordLines = 64;

    void add(qint64 line); // must be greater than every line in the set
    void addWord(quint64 bits);
    void removeFrom(qint64 line);

    qint64 count() const { return m_count; }

    quint64 word(qint64 index) const { return index < std::ssize(m_words) ? m_words[index] : 0; }

    bool contains(qint64 line) const { return line >= 0 && (word(line / wordLines) >> line % wordLines & 1); }

    qint64 countBefore(qint64 line) const;
    qint64 at(qint64 index) const; // `index` must be less than count()

    // These two wrap around at the ends.
    std::optional<qint64> after(qint64 line) const;
    std::optional<qint64> before(qint64 line) const;

    // Returns the first line from `line` on that is not in the set.
    qint64 endOfRun(qint64 line) const;

private:
    std::vector<quint64> m_words;
    std::vector<qint64> m_countsBefore; // one for each group of words
    qint64 m_count = 0;
};

} // namespace wheelwright
