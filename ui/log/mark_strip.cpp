#include "ui/log/mark_strip.h"

#include "ui/widgets/relabelling.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace wheelwright {
namespace {

constexpr int markHeight = 3;

} // namespace

QColor matchColor() {
    return isDarkTheme() ? QColor(0x4f, 0xc1, 0xff) : QColor(0x00, 0x8c, 0xc8);
}

MarkStrip::MarkStrip(QWidget* parent) : QWidget(parent) {
    setObjectName("marks");
    retranslateWith(this, [this] {
        setAccessibleName(tr("Marks of errors, warnings and matches"));
        setToolTip(accessibleName());
    });
    setCursor(Qt::PointingHandCursor);
}

void MarkStrip::setRows(const LogRows* rows) {
    m_rows = rows;
    connect(rows, &LogRows::changed, this, qOverload<>(&QWidget::update));
    update();
}

// In a log shorter than the screen, a mark lies beside its line.
int MarkStrip::heightUsed() const {
    return static_cast<int>(
        std::min<qint64>(height(), m_rows->shown().count() * parentWidget()->fontMetrics().lineSpacing()));
}

// Returns the first line whose middle is at or below `y`.
qint64 MarkStrip::lineAt(int y) const {
    const LineSet& shown = m_rows->shown();
    const qint64 used = std::max(1, heightUsed());
    const qint64 row = std::max<qint64>(0, (y * shown.count() + used / 2) / used);
    return row < shown.count() ? shown.at(row) : std::numeric_limits<int>::max();
}

void MarkStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (!m_rows)
        return;
    const int half = thickness / 2;
    for (int y = 0; y < heightUsed(); y += markHeight) {
        const auto holds = [from = lineAt(y), to = lineAt(y + markHeight)](const LineSet& set) {
            return set.countBefore(to) > set.countBefore(from);
        };
        if (holds(m_rows->errors()))
            painter.fillRect(0, y, thickness, markHeight, colorOf(Tone::Bad));
        else if (holds(m_rows->issues()))
            painter.fillRect(0, y, half - 1, markHeight, colorOf(Tone::Caution));
        if (holds(m_rows->matches()))
            painter.fillRect(half + 2, y, half - 2, markHeight, matchColor());
    }
}

void MarkStrip::mousePressEvent(QMouseEvent* event) {
    if (!m_rows || m_rows->shown().count() == 0)
        return;
    const int y = event->position().toPoint().y();
    const qint64 from = lineAt(y - markHeight);
    const qint64 to = lineAt(y + markHeight);
    for (const LineSet* set : {&m_rows->errors(), &m_rows->matches(), &m_rows->issues()}) {
        if (set->countBefore(to) > set->countBefore(from))
            return emit picked(*set->after(from - 1));
    }
    emit picked(*m_rows->shown().before(lineAt(y) + 1));
}

} // namespace wheelwright
