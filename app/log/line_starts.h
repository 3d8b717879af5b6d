#pragma once

#include <QList>

#include <vector>

namespace wheelwright {

// Where each line begins, in four bytes a line. A copy is cheap, and may go to another thread.
class LineStarts {
public:
    // Small enough to be read at once, but for its last line, which may be of any length.
    struct Block {
        qint64 firstLine = 0;
        qint64 offset = 0;
        qint64 end = 0;
        QList<quint32> starts; // from `offset`
        bool isBare = true;    // its bytes are just what the screen shows
    };

    struct Line {
        qint64 end = 0;
        bool isBare = true;
    };

    void append(const std::vector<Line>& lines);
    void removeLast();

    qint64 count() const { return m_count; }

    qint64 size() const { return m_size; }

    qint64 startOf(qint64 line) const; // size() for those past the last
    qint64 lineAt(qint64 offset) const;

    // From the one that holds `line`.
    QList<Block> blocks(qint64 line, qsizetype most) const;

private:
    qsizetype blockOf(qint64 line) const;

    QList<Block> m_blocks;
    qint64 m_count = 0;
    qint64 m_size = 0;
};

} // namespace wheelwright
