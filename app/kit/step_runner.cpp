#include "kit/step_runner.h"

#include "base/output.h"
#include "base/units.h"
#include "machine/process_tree.h"
#include "report/plan_secrets.h"
#include "runner/bazel_mirror.h"

namespace wheelwright {

StepRunner::StepRunner(const Setup& setup, const NetworkSettings& network, Control& control)
    : m_setup(setup), m_network(network), m_control(control), m_guard(setup.folders),
      m_journal(setup.folders.journal()),
      m_log(setup.folders.log(), network.secrets() + secretsGivenToTools(setup.plan),
            [this](const QString& line, qint64) { m_lines << line; }),
      m_performer(setup.folders, network, control, m_journal, m_log) {
    endLeftoverServer(setup.folders.bazelOutput());
    QObject::connect(&m_transferTimer, &QTimer::timeout, [this, shown = qint64{0}]() mutable {
        const auto& transfer = m_journal.state().transfer;
        if (transfer && std::exchange(shown, transfer->received) != transfer->received) {
            const QString total = transfer->total > 0 ? " / " + sizeText(transfer->total) : QString();
            printOut((transfer->file + ": " + sizeText(transfer->received) + total + '\n').toUtf8());
        }
    });
    m_transferTimer.start(2000);
}

StepRunner::~StepRunner() {
    endLeftoverServer(m_setup.folders.bazelOutput());
}

void StepRunner::perform(const Action& action) {
    const auto endLine = qScopeGuard([this] { m_log.endLine(); });
    m_control.checkpoint();
    m_lines.clear();
    if (const auto* fetch = std::get_if<FetchAll>(&action))
        fetchDependencies(*fetch, m_setup, m_network, m_performer);
    else
        std::visit(m_performer, action);
}

} // namespace wheelwright
