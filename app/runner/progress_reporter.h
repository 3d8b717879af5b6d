#pragma once

#include "bazel/work_meter.h"
#include "governor/governor.h"
#include "runner/source_tree.h"

namespace wheelwright {

// The list of outputs from the action graph, for the WorkMeter of this attempt and of later ones.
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
    std::optional<ActionCount> m_bazelCount;
    QElapsedTimer m_sinceBazelCount;
    QDeadlineTimer m_nextPrint;
    QTimer m_timer;
};

} // namespace wheelwright
