#pragma once

#include "bazel/work_meter.h"
#include "governor/governor.h"
#include "runner/source_tree.h"

namespace wheelwright {

// What the graph says is to be done, for the WorkMeter of this attempt and of later ones.
QString workListFile(const Folders& folders);

// While it lives, it records how far the compile is and how long the rest will take, and says so in the
// terminal.
class ProgressReporter {
public:
    ProgressReporter(const Setup& setup, SourceTree& source, const Governor& governor, Journal& journal);

    void readLine(const QString& line); // of Bazel's
    void report();

private:
    const Setup& m_setup;
    const Governor& m_governor;
    Journal& m_journal;
    WorkMeter m_meter;
    QList<Pace> m_earlier;
    std::optional<ActionCount> m_told;
    QElapsedTimer m_sinceTold;
    QDeadlineTimer m_nextPrint;
    QTimer m_timer;
};

} // namespace wheelwright
