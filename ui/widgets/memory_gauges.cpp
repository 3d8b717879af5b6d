#include "ui/widgets/memory_gauges.h"

#include "base/units.h"
#include "ui/widgets/basics.h"

#include <QFormLayout>

namespace wheelwright {
namespace {

void fill(QProgressBar* bar, qint64 free, qint64 total) {
    bar->setValue(total > 0 ? static_cast<int>((total - free) * bar->maximum() / total) : 0);
    bar->setFormat(total > 0
                       ? MemoryGauges::tr("%1 of %2 in use").arg(sizeText(total - free), sizeText(total))
                       : MemoryGauges::tr("None"));
}

} // namespace

MemoryGauges::MemoryGauges()
    : m_warning(makeLabel({}, Tone::Bad, "memory-warning")),
      m_swapCommands(makeCopyButton(tr("Copy the commands that add swap"), "copy-swap-commands",
                                    [this] { return swapFileCommands(m_memory); })) {
    m_ram->setObjectName("ram");
    m_swap->setObjectName("swap");
    m_ram->setAccessibleName(tr("RAM"));
    m_swap->setAccessibleName(tr("Swap"));
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->addRow(tr("RAM"), m_ram);
    layout->addRow(tr("Swap"), m_swap);
    layout->addRow(m_plot);
    layout->addRow(m_warning);
    layout->addRow(makeRow({m_swapCommands, nullptr}));
}

void MemoryGauges::setSample(const MemorySample& sample, const QList<MemoryPoint>& history) {
    m_memory = sample.memory;
    m_plot->setHistory(history);
    m_plot->setVisible(history.size() > 1); // until there is a curve, it would be an empty box
    fill(m_ram, sample.memory.available, sample.memory.total);
    fill(m_swap, sample.memory.swapFree, sample.memory.swapTotal);
    setTextOrHide(m_warning, memoryWarning(sample));
    // Swap added to the machine does not lift a container's limit.
    m_swapCommands->setVisible(!m_warning->isHidden() && !m_memory.limited &&
                               m_memory.swapFree < m_memory.total / 4);
}

} // namespace wheelwright
