#include "ui/widgets/memory_plot.h"

#include "base/units.h"
#include "ui/widgets/basics.h"

#include <QPainter>

namespace wheelwright {

MemoryPlot::MemoryPlot() {
    setObjectName("memory-plot");
    setAccessibleName(tr("RAM and swap over time"));
    setFixedHeight(fontMetrics().height() * 4);
}

void MemoryPlot::setHistory(const QList<MemoryPoint>& history) {
    m_history = history;
    update();
}

void MemoryPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF area = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRect(area);
    if (m_history.size() < 2)
        return;

    const qint64 span = std::max<qint64>(1, m_history.last().time - m_history.first().time);
    const auto curve = [&](double MemoryPoint::*share) {
        QPolygonF points;
        for (const MemoryPoint& point : std::as_const(m_history)) {
            const double along =
                static_cast<double>(point.time - m_history.first().time) / static_cast<double>(span);
            points << QPointF(area.left() + along * area.width(),
                              area.bottom() - point.*share * area.height());
        }
        return points;
    };
    QColor fill = palette().color(QPalette::Highlight);
    fill.setAlpha(110);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(curve(&MemoryPoint::ram) << area.bottomRight() << area.bottomLeft());
    const bool swapped =
        std::ranges::any_of(m_history, [](const MemoryPoint& point) { return point.swap > 0; });
    if (swapped) {
        painter.setPen(QPen(colorOf(Tone::Caution), 1.5, Qt::DashLine));
        painter.drawPolyline(curve(&MemoryPoint::swap));
    }
    painter.setPen(colorOf(Tone::Quiet));
    const QString legend = swapped ? tr("RAM (filled) and swap (dashed) over %1") : tr("RAM over %1");
    painter.drawText(area.adjusted(6, 2, -6, 0), legend.arg(durationText(span)));
}

} // namespace wheelwright
