#pragma once

#include "resolve/setup.h"
#include "runner/guard.h"
#include "runner/performer.h"

#include <QTimer>

namespace wheelwright {

// Performs single actions of a build in a work folder, and prints what the tools print. Unlike the runner of
// a build, it leaves the order to its caller, who may go on after a failure. It ends its Bazel server when it
// goes.
class StepRunner {
public:
    StepRunner(const Setup& setup, const NetworkSettings& network, Control& control);
    StepRunner(const StepRunner&) = delete;
    StepRunner& operator=(const StepRunner&) = delete;
    ~StepRunner();

    void perform(const Action& action);

    std::optional<QString> outputOf(const Run& run) const { return m_performer.outputOf(run); }

    // Of the last action.
    const QStringList& printedLines() const { return m_lines; }

private:
    const Setup& m_setup;
    NetworkSettings m_network;
    Control& m_control;
    QStringList m_lines;
    Guard m_guard;
    Journal m_journal;
    BuildLog m_log;
    Performer m_performer;
    QTimer m_transferTimer;
};

} // namespace wheelwright
