#include "ui/log/search_bar.h"

#include "ui/widgets/basics.h"
#include "ui/widgets/relabelling.h"

#include <QApplication>
#include <QMenu>
#include <QShortcut>

namespace wheelwright {
namespace {

QToolButton* makeSearchSwitch(const QString& sign, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(sign);
    button->setCheckable(true);
    return button;
}

} // namespace

SearchBar::SearchBar(LogView* view, QWidget* scope)
    : m_view(view), m_matchesCase(makeSearchSwitch("Aa", "search-case")),
      m_isRegex(makeSearchSwitch(".*", "search-regex")),
      m_previous(new KeyButton(scope, "previous-match", Qt::UpArrow, Qt::SHIFT | Qt::Key_F3,
                               [this] { revealMatch(false); })),
      m_next(new KeyButton(scope, "next-match", Qt::DownArrow, Qt::Key_F3, [this] { revealMatch(true); })),
      m_count(makeLabel({}, Tone::Quiet, "search-count")), m_viewMenu(makeButton({}, "view-menu")) {
    m_text->setObjectName("search");
    m_text->setMinimumWidth(140);
    m_text->setMaxLength(1000);
    m_count->setWordWrap(false);
    m_onlyMatches->setObjectName("only-matches");
    m_level->setObjectName("severity");
    m_level->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_level->addItems(QStringList(3));
    m_step->setObjectName("step");
    m_step->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_step->setMinimumContentsLength(16);
    m_step->addItem({});
    m_viewMenu->setMenu(new QMenu(m_viewMenu));
    m_viewMenu->menu()->addActions(view->viewActions());
    scope->addActions(view->viewActions());
    retranslateWith(this, [this] { label(); });

    auto* layout = makeRow({m_text, m_matchesCase, m_isRegex, m_previous, m_next, m_count, m_onlyMatches,
                            m_level, m_step, m_viewMenu});
    layout->setStretch(0, 3);
    layout->setStretch(layout->indexOf(m_count), 2);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(layout);

    const auto focusSearch = [this] {
        m_text->setFocus();
        m_text->selectAll();
    };
    const auto leaveSearch = [this] {
        m_text->clear();
        m_view->setFocus();
    };
    new QShortcut(QKeySequence::Find, scope, this, focusSearch, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Escape, scope, this, leaveSearch, Qt::WidgetWithChildrenShortcut);
    connect(m_text, &QLineEdit::returnPressed, this,
            [this] { revealMatch(!QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(m_text, &QLineEdit::textChanged, this, &SearchBar::startSearch);
    connect(m_matchesCase, &QToolButton::toggled, this, &SearchBar::startSearch);
    connect(m_isRegex, &QToolButton::toggled, this, &SearchBar::startSearch);
    connect(m_onlyMatches, &QCheckBox::toggled, this, &SearchBar::applyFilter);
    connect(m_level, &QComboBox::currentIndexChanged, this, &SearchBar::applyFilter);
    connect(m_step, &QComboBox::currentIndexChanged, this, &SearchBar::applyFilter);
    connect(&view->rows(), &LogRows::filterDropped, this, &SearchBar::clearFilter);
    connect(&view->rows(), &LogRows::changed, this, &SearchBar::showCount);
    connect(&view->search(), &LogSearch::changed, this, &SearchBar::seekFirstMatch);
    connect(view, &LogView::currentLineChanged, this, &SearchBar::showCount);
}

void SearchBar::label() {
    m_text->setAccessibleName(tr("Search"));
    m_text->setPlaceholderText(tr("Search"));
    m_matchesCase->setAccessibleName(tr("Match case"));
    m_isRegex->setAccessibleName(tr("Regular expression"));
    for (QToolButton* button : {m_matchesCase, m_isRegex})
        button->setToolTip(button->accessibleName());
    m_previous->setLabel(tr("Previous match"));
    m_next->setLabel(tr("Next match"));
    m_onlyMatches->setText(tr("Only &matches"));
    m_level->setAccessibleName(tr("Severity"));
    // In the order of LogFilter::Level.
    const QStringList levels{tr("All lines"), tr("Errors and warnings"), tr("Errors")};
    for (int level = 0; level < levels.size(); ++level)
        m_level->setItemText(level, levels[level]);
    m_step->setAccessibleName(tr("Step"));
    m_step->setItemText(0, tr("All steps"));
    m_viewMenu->setText(tr("&View"));
    showCount();
}

void SearchBar::setOutline(const QList<OutlineEntry>& outline) {
    if (outline == m_outline)
        return;
    const ByteSpan before = spanOf(m_outline, m_step->currentIndex() - 1);
    m_outline = outline;
    while (m_step->count() > outline.size() + 1)
        m_step->removeItem(m_step->count() - 1);
    for (int index = 0; index < outline.size(); ++index) {
        if (index + 1 == m_step->count())
            m_step->addItem({});
        m_step->setItemText(index + 1, (outline[index].isAttempt ? "" : "    ") + outline[index].title);
    }
    if (const ByteSpan now = spanOf(outline, m_step->currentIndex() - 1);
        now.from != before.from || now.to != before.to)
        applyFilter();
}

void SearchBar::startSearch() {
    // A reader who is following wants to see matches arrive, not to be taken back.
    m_seekFrom.reset();
    if (!m_view->isFollowing() || !m_onlyMatches->isChecked())
        m_seekFrom =
            m_view->rectOf({m_view->currentLine(), 0}).isEmpty() ? m_view->topLine() : m_view->currentLine();
    m_view->search().start({m_text->text(), m_isRegex->isChecked(), m_matchesCase->isChecked()});
}

void SearchBar::seekFirstMatch() {
    if (!m_seekFrom)
        return;
    const auto line = m_view->rows().matches().after(*m_seekFrom - 1);
    if ((!line || *line < *m_seekFrom) && (m_view->search().isBusy() || m_view->file()->isBehind()))
        return;
    m_seekFrom.reset();
    if (line)
        m_view->revealLine(*line);
}

void SearchBar::revealMatch(bool forwards) {
    m_view->revealNext(m_view->rows().matches(), forwards);
}

void SearchBar::applyFilter() {
    m_view->rows().setFilter({static_cast<LogFilter::Level>(m_level->currentIndex()),
                              spanOf(m_outline, m_step->currentIndex() - 1), m_onlyMatches->isChecked()});
    if (!m_view->isFollowing() && m_view->rows().passing().contains(m_view->currentLine()))
        m_view->revealLine(m_view->currentLine());
}

void SearchBar::clearFilter() {
    const QSignalBlocker onlyMatches(m_onlyMatches);
    const QSignalBlocker level(m_level);
    const QSignalBlocker step(m_step);
    m_onlyMatches->setChecked(false);
    m_level->setCurrentIndex(0);
    m_step->setCurrentIndex(0);
}

void SearchBar::showCount() {
    const LogSearch& search = m_view->search();
    const LineSet& matches = m_view->rows().matches();
    QString text = search.problem();
    if (search.pattern() && matches.contains(m_view->currentLine()))
        text = tr("%L1 of %L2").arg(matches.countBefore(m_view->currentLine()) + 1).arg(matches.count());
    else if (search.pattern() && matches.count() == 0 && search.isBusy())
        text = tr("Searching…");
    else if (search.pattern())
        text = tr("%Ln line(s)", nullptr, static_cast<int>(matches.count()));
    if (text == m_count->text())
        return;
    m_count->setText(text);
    m_count->setToolTip(search.problem().toHtmlEscaped());
    setTone(m_count, search.problem().isEmpty() ? Tone::Quiet : Tone::Bad);
}

} // namespace wheelwright
