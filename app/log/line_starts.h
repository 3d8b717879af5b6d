#pragma once

#include <QList>

#include <vector>

namespace wheelwright {

// Where each line begins, in four bytes a line. A copy is cheap, and may go to another thread.
class LineStarts {
public:
    // A group of lines that is small enough to read at once, except that its last line can have any length.
    struct Block {
        qint64 firstLine = 0;
        qint64 offset = 0;
        qint64 end = 0;
        QList<quint32> starts;       // from `offset`
        bool needsNoCleaning = true; // there are no escape codes, redraws or time stamps to remove
    };

    struct Line {
        qint64 end = 0;
        bool needsNoCleaning = true;
    };

    void append(const std::vector<Line>& lines);
    void removeLast();

    qint64 count() const { return m_count; }

    qint64 size() const { return m_size; }

    qint64 startOf(qint64 line) const; // returns size() for lines past the end
    qint64 lineAt(qint64 offset) const;

    // Returns up to `most` blocks, starting with the one that contains `line`.
    QList<Block> blocks(qint64 line, qsizetype most) const;

private:
    qsizetype blockOf(qint64 line) const;

    QList<Block> m_blocks;
    qint64 m_count = 0;
    qint64 m_size = 0;
};

} // namespace wheelwright
