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

MemoryGauges::MemoryGauges() : m_warning(makeLabel({}, Tone::Bad, "memory-warning")) {
    m_ram->setObjectName("ram");
    m_swap->setObjectName("swap");
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->addRow(tr("RAM"), m_ram);
    layout->addRow(tr("Swap"), m_swap);
    layout->addRow(m_warning);
}

void MemoryGauges::setSample(const MemorySample& sample) {
    fill(m_ram, sample.memory.available, sample.memory.total);
    fill(m_swap, sample.memory.swapFree, sample.memory.swapTotal);
    setTextOrHide(m_warning, memoryWarning(sample));
}

} // namespace wheelwright
