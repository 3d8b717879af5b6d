#include "ui/widgets/page_list.h"

#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

namespace wheelwright {

PageList::PageList() {
    setStyleSheet(R"(
        QPushButton { text-align: left; padding: 5px 10px; border: 2px solid transparent; border-radius: 4px; }
        QPushButton:disabled { color: #868b91; }
        QPushButton:hover { background: rgba(128, 128, 128, 20%); }
        QPushButton:focus { border-color: palette(window-text); }
        QPushButton:checked { font-weight: bold; background: palette(highlight); color: palette(highlighted-text); })");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 10, 0);
    layout->setSpacing(2);
    auto* logo = new QLabel;
    logo->setPixmap(namedIcon("tf-wheelwright").pixmap(56));
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    layout->addLayout(m_steps);
    layout->addStretch();
    connect(addEntry(layout, tr("Settings…"), "settings", QKeySequence(Qt::CTRL | Qt::Key_Comma)),
            &QPushButton::clicked, this, &PageList::settingsChosen);
    connect(addEntry(layout, tr("About"), "about", QKeySequence(Qt::Key_F1)), &QPushButton::clicked, this,
            &PageList::aboutChosen);
}

void PageList::addPage(const QString& name, const QString& title) {
    const int page = static_cast<int>(m_pages.size());
    m_pages << addEntry(m_steps, title, "step-" + name, QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + page)));
    m_pages.last()->setCheckable(true);
    connect(m_pages.last(), &QPushButton::clicked, this, [this, page] { emit pageChosen(page); });
}

QPushButton* PageList::addEntry(QLayout* to, const QString& text, const QString& name,
                                const QKeySequence& shortcut) {
    QPushButton* button = makeButton(text, name);
    button->setShortcut(shortcut);
    button->setToolTip(shortcut.toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::TabFocus);
    // Leaves room for the text to become bold.
    button->setMinimumWidth(std::max(120, fontMetrics().horizontalAdvance(text) * 5 / 4 + 28));
    to->addWidget(button);
    return button;
}

void PageList::setCurrent(int page, const std::function<bool(int)>& isReachable) {
    for (int other = 0; other < m_pages.size(); ++other) {
        m_pages[other]->setChecked(other == page);
        m_pages[other]->setEnabled(other == page || isReachable(other));
    }
}

} // namespace wheelwright
