#include "ui/widgets/basics.h"

#include <QApplication>
#include <QHeaderView>

namespace wheelwright {

QLabel* makeLabel(const QString& text, Tone tone, const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long path must not widen the window
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setTone(label, tone);
    return label;
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makeLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QTreeWidget* makeTable(const QStringList& headers, const QString& name) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headers);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(static_cast<int>(headers.size()) - 1, QHeaderView::Stretch);
    table->setStyleSheet("QTreeView::item { padding: 3px 10px 3px 0; }");
    return table;
}

QScrollArea* makeScrollArea(QLayout* content) {
    auto* inner = new QWidget;
    inner->setLayout(content);
    auto* area = new QScrollArea;
    area->setWidget(inner);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QHBoxLayout* makeRow(const QList<QWidget*>& widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

bool isDarkTheme() {
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor colorOf(Tone tone) {
    const bool dark = isDarkTheme();
    switch (tone) {
    case Tone::Quiet:
        return dark ? QColor(0xa8, 0xad, 0xb3) : QColor(0x58, 0x5e, 0x66);
    case Tone::Good:
        return dark ? QColor(0x5f, 0xc9, 0x7c) : QColor(0x1a, 0x73, 0x37);
    case Tone::Caution:
        return dark ? QColor(0xf0, 0xb1, 0x4a) : QColor(0x96, 0x5a, 0x00);
    case Tone::Bad:
        return dark ? QColor(0xff, 0x7b, 0x72) : QColor(0xb8, 0x1f, 0x26);
    case Tone::Plain:
        break;
    }
    return QApplication::palette().color(QPalette::WindowText);
}

void setTone(QWidget* widget, Tone tone) {
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, colorOf(tone));
    widget->setPalette(palette);
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void clearLayout(QLayout* layout) {
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            // Later, since one of its own buttons may have asked for this.
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace wheelwright
