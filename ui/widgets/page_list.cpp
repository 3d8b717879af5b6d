#include "ui/widgets/page_list.h"

#include "ui/widgets/icons.h"

#include <QVBoxLayout>

namespace wheelwright {

PageList::PageList(const QStringList& titles) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 10, 0);
    layout->setSpacing(2);
    auto* logo = new QLabel;
    logo->setPixmap(namedIcon("tf-wheelwright").pixmap(56));
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    for (const QString& title : titles) {
        auto* label = new QLabel(title);
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance(title) * 5 / 4 +
                               44); // room to turn bold
        m_labels << label;
        layout->addWidget(label);
    }
    layout->addStretch();
}

void PageList::setCurrent(int index) {
    const QString shape = "padding: 7px 12px; border-radius: 4px;";
    const QString marked =
        "font-weight: bold; background: palette(highlight); color: palette(highlighted-text);";
    for (qsizetype i = 0; i < m_labels.size(); ++i)
        m_labels[i]->setStyleSheet(i == index ? shape + marked : shape);
}

} // namespace wheelwright
