#pragma once

#include "log/line_role.h"
#include "log/line_starts.h"
#include "log/log_store.h"

namespace wheelwright {

// What was found in the next few megabytes of a log. Lines are counted from the slice's first.
struct IndexSlice {
    struct ClassifiedLine {
        qint64 line = 0;
        LineRole role = LineRole::Plain;
        size_t messageHash = 0;
    };

    struct Overlong {
        qint64 line = 0;
        qint64 skipped = 0;
        bool isCut = false;
    };

    std::vector<LineStarts::Line> lines;
    std::vector<ClassifiedLine> classified; // all but the plain ones
    std::vector<Overlong> overlong;
    bool endsMidLine = false; // then the next slice begins with that line again
    bool reachedEnd = false;
    bool wasRewritten = false; // the file was overwritten, and this slice starts from its beginning
    double shareRead = 0;
    QString problem;
};

// Reads a log once from start to end. Only one thread may use it at a time.
class LogIndexer {
public:
    explicit LogIndexer(std::shared_ptr<LogStore> store) : m_store(std::move(store)) {}

    IndexSlice next();

private:
    void readInto(IndexSlice& slice);
    void note(const RawLine& line, IndexSlice& slice);

    std::shared_ptr<LogStore> m_store;
    LineCutter m_cutter;
    QByteArray m_lastBytes;
    QByteArray m_scratch;
};

} // namespace wheelwright
