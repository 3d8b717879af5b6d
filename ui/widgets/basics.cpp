#include "ui/widgets/basics.h"

#include "base/error.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTimer>

namespace wheelwright {
namespace {

// Fusion lets a long text touch the button's edges.
class RoomyButton : public QPushButton {
public:
    using QPushButton::QPushButton;

    QSize sizeHint() const override {
        return QPushButton::sizeHint().expandedTo(
            {fontMetrics().size(Qt::TextShowMnemonic, text()).width() + (menu() ? 40 : 24), 0});
    }
};

} // namespace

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

QLabel* makeLargeHeading(const QString& text) {
    QLabel* label = makeHeading(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.15);
    label->setFont(font);
    return label;
}

QLabel* makeLinkedLabel(const QString& text, Tone tone) {
    // Only ASCII is matched, because Korean and Japanese text follows a URL without a space.
    static const QRegularExpression address(R"(https://[A-Za-z0-9._~:/?#@!$&*+,;=%-]*[A-Za-z0-9/])");
    QLabel* label = makeLabel(text, tone);
    if (!text.contains(address))
        return label;
    QString html;
    qsizetype done = 0;
    for (const auto& match : address.globalMatch(text)) {
        html += text.mid(done, match.capturedStart() - done).toHtmlEscaped() +
                QString(R"(<a href="%1">%1</a>)").arg(match.captured().toHtmlEscaped());
        done = match.capturedEnd();
    }
    label->setTextFormat(Qt::RichText);
    html += text.mid(done).toHtmlEscaped();
    label->setText(html.replace('\n', "<br>"));
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    label->setOpenExternalLinks(true);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name) {
    auto* button = new RoomyButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QPushButton* makeMainButton(const QString& text, const QString& name) {
    QPushButton* button = makeButton(text, name);
    button->setStyleSheet(R"(
        QPushButton { background: palette(highlight); color: palette(highlighted-text); font-weight: bold;
                      padding: 3px 16px; border: 2px solid transparent; border-radius: 4px; }
        QPushButton:hover, QPushButton:focus { border-color: palette(window-text); }
        QPushButton:disabled { background: rgba(128, 128, 128, 20%); color: #868b91; })");
    return button;
}

QPushButton* makeCopyButton(const QString& text, const QString& name, std::function<QString()> content) {
    QPushButton* button = makeButton(text, name);
    QObject::connect(button, &QPushButton::clicked, button, [button, text, content = std::move(content)] {
        QApplication::clipboard()->setText(content());
        button->setMinimumWidth(button->width());
        button->setText(Tr::tr("Copied."));
        QTimer::singleShot(2000, button, [button, text] { button->setText(text); });
    });
    return button;
}

QTreeWidget* makeTable(const QStringList& headers, const QString& name) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(headers.join(", "));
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
    area->setAccessibleName(Tr::tr("Details")); // it takes the focus, to be scrolled by keyboard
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

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void setTextOrHide(QLabel* label, const QString& text, Tone tone) {
    setTextOrHide(label, text);
    setTone(label, tone);
}

void setRowCount(QTreeWidget* table, qsizetype count) {
    while (table->topLevelItemCount() > count)
        delete table->takeTopLevelItem(0);
    while (table->topLevelItemCount() < count)
        new QTreeWidgetItem(table);
}

void clearLayout(QLayout* layout) {
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            // Deletion is deferred, because this may have been called from one of the widget's own buttons.
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace wheelwright
