#include "ui/log/log_review.h"

#include "base/background.h"
#include "base/units.h"
#include "ui/report/export_dialog.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/relabelling.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSplitter>

namespace wheelwright {
namespace {

// A mark records the log's size at a point in time, so a line was written after the last mark before it.
QString timeWritten(const QList<LogMark>& marks, qint64 offset) {
    const auto next = std::ranges::upper_bound(marks, offset, {}, &LogMark::offset);
    return next == marks.begin() ? QString()
                                 : QDateTime::fromMSecsSinceEpoch((next - 1)->time).toString("HH:mm:ss");
}

QList<std::pair<qint64, qint64>> byteRangesOf(const LogExcerpt& excerpt) {
    QList<std::pair<qint64, qint64>> ranges;
    for (const auto& [from, to] : excerpt.spans())
        ranges.emplace_back(from, to);
    return ranges;
}

void startUnlessDue(QTimer& timer) {
    if (!timer.isActive())
        timer.start();
}

} // namespace

LogReview::LogReview(const QString& logOrFolder) : m_path(logOrFolder) {
    m_view->setParent(this);
    const bool isBuild = QFileInfo(logOrFolder).isDir();
    m_view->open(isBuild ? Folders{logOrFolder}.log() : logOrFolder);
    m_view->setFollowing(false);
    layOut();
    connectParts();
    watchFile();
    if (isBuild)
        watchBuild();
}

void LogReview::watchBuild() {
    delete m_build;
    m_build = new BuildMonitor(m_path, this);
    m_view->setClock([this](qint64 offset) { return timeWritten(m_build->state().logMarks, offset); });
    connect(m_build, &BuildMonitor::changed, this, &LogReview::takeBuildState);
}

void LogReview::layOut() {
    m_banner = new DiagnosisBanner;
    m_search = new SearchBar(m_view, this);
    m_outline = new LogOutline;
    m_issues = new IssueList(*m_view->file());
    m_issueCount = makeLabel({}, Tone::Plain, "issue-count");
    m_issueCount->setWordWrap(false);
    m_status = makeLabel({}, Tone::Quiet, "log-status");

    auto* lists = new QSplitter;
    lists->addWidget(m_outline);
    lists->addWidget(m_issues);
    lists->setStretchFactor(1, 1);
    lists->setSizes({330, 800});
    auto* panes = new QSplitter(Qt::Vertical);
    panes->addWidget(m_view);
    panes->addWidget(lists);
    panes->setCollapsible(0, false);
    panes->setSizes({4000, 1500});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_search);
    layout->addWidget(panes, 1);
    layout->addLayout(makeFoot());
    setFocusProxy(m_view);
}

QLayout* LogReview::makeFoot() {
    const auto step = [this](bool forwards) { m_view->revealNext(m_view->rows().issues(), forwards); };
    auto* previous =
        new KeyButton(this, "previous-issue", Qt::UpArrow, Qt::SHIFT | Qt::Key_F6, [step] { step(false); });
    auto* next = new KeyButton(this, "next-issue", Qt::DownArrow, Qt::Key_F6, [step] { step(true); });
    auto* follow = new QCheckBox;
    follow->setObjectName("follow");
    connect(follow, &QCheckBox::toggled, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, follow, &QCheckBox::setChecked);
    QPushButton* exportButton = makeButton({}, "export-log");
    connect(exportButton, &QPushButton::clicked, this, &LogReview::exportIt);
    QPushButton* close = makeButton({}, "close");
    connect(close, &QPushButton::clicked, this, [this] { window()->close(); });
    retranslateWith(this, [=] {
        previous->setLabel(tr("Previous error or warning"));
        next->setLabel(tr("Next error or warning"));
        follow->setText(tr("&Follow"));
        exportButton->setText(tr("&Export the log…"));
        close->setText(tr("&Close"));
    });

    QHBoxLayout* foot = makeRow({previous, next, m_issueCount, m_status, follow, exportButton, close});
    m_status->setAlignment(Qt::AlignCenter);
    foot->setStretch(foot->indexOf(m_status), 1);
    return foot;
}

void LogReview::changeEvent(QEvent* event) {
    if (event->type() != QEvent::LanguageChange)
        return QWidget::changeEvent(event);
    showIndex();
    if (m_isLive == true)
        return m_banner->showRunning();
    m_banner->showReading();
    // A diagnosis is translated when it is made, so it must be made again.
    if (std::exchange(m_diagnosedSize, -1) >= 0)
        diagnoseWhenQuiet();
}

void LogReview::connectParts() {
    for (auto [timer, interval] :
         {std::pair{&m_refreshSoon, 60}, {&m_showIndexSoon, 200}, {&m_diagnoseSoon, 2000}}) {
        timer->setSingleShot(true);
        timer->setInterval(interval);
    }
    connect(&m_refreshSoon, &QTimer::timeout, m_view, &LogView::refresh);
    connect(&m_showIndexSoon, &QTimer::timeout, this, &LogReview::showIndex);
    connect(&m_diagnoseSoon, &QTimer::timeout, this, &LogReview::diagnoseWhenQuiet);
    connect(m_view->file(), &LogFile::grew, this, [this](qint64 fromLine) {
        if (fromLine == 0) // overwritten, perhaps with as many bytes
            m_diagnosedSize = std::min<qint64>(m_diagnosedSize, 0);
        startUnlessDue(m_showIndexSoon);
    });
    connect(m_view->file(), &LogFile::caughtUp, this, [this] {
        if (!m_view->file()->problem().isEmpty())
            showIndex();
        if (m_isLive == true)
            return;
        if (m_diagnosedSize < 0) {
            showIndex();
            diagnoseWhenQuiet();
        } else {
            m_diagnoseSoon.start();
        }
    });

    connect(m_outline, &LogOutline::picked, this, [this](qint64 offset) {
        // A step that printed nothing may lie at the very end.
        m_view->reveal(m_view->file()->isBehind() ? offset
                                                  : std::min(offset, m_view->file()->indexedSize() - 1));
    });
    connect(m_issues, &IssueList::picked, m_view, &LogView::revealLine);
    connect(m_view, &LogView::currentLineChanged, m_issues, &IssueList::point);
    connect(m_banner, &DiagnosisBanner::asked, m_view, &LogView::reveal);
    connect(m_banner, &DiagnosisBanner::found, this, [this](qint64 offset) {
        const bool isUntouched = m_view->currentLine() < 0 &&
                                 m_view->topLine() == m_view->rows().shown().after(-1) &&
                                 !m_view->rows().isFiltered();
        if (isUntouched)
            m_view->reveal(offset);
    });
}

void LogReview::watchFile() {
    auto* watcher = new QFileSystemWatcher({m_view->file()->path()}, this);
    connect(watcher, &QFileSystemWatcher::fileChanged, this, [this] {
        startUnlessDue(m_refreshSoon);
        if (m_isLive == false && m_build->state().hasEnded())
            watchBuild(); // the build may have been resumed, and a monitor stops when its build ends
    });
}

void LogReview::takeBuildState() {
    const bool isLive = !m_build->state().hasEnded();
    if (std::exchange(m_isLive, isLive) != isLive) {
        if (isLive) {
            m_diagnosedSize = -1;
            m_banner->showRunning();
            if (m_view->currentLine() < 0)
                m_view->setFollowing(true);
        }
        m_view->refresh(); // the diagnosis starts when the view has caught up
    } else {
        startUnlessDue(m_refreshSoon); // some file systems do not report changes
    }
    showOutline();
}

void LogReview::showOutline() {
    if (m_build && !m_build->state().hasEnded() && m_build->state().attempts == 0)
        return; // the journal has not been read yet
    const bool hasJournal = m_build && !m_build->state().sections.isEmpty();
    const QList<OutlineEntry> outline = hasJournal ? outlineOf(m_build->state()) : outlineOf(*m_view->file());
    m_outline->setEntries(outline);
    m_outline->setVisible(!outline.isEmpty());
    m_search->setOutline(outline);
}

void LogReview::showIndex() {
    const LogFile& file = *m_view->file();
    m_issues->catchUp();
    m_issueCount->setText(tr("Errors: %L1. Warnings: %L2.")
                              .arg(file.errors().lines().count())
                              .arg(file.warnings().lines().count()));
    if (!file.problem().isEmpty())
        m_status->setText(file.problem());
    else if (file.isBehind())
        m_status->setText(tr("Reading the log: %1%").arg(qRound(file.shareIndexed() * 100)));
    else
        m_status->setText(tr("%Ln line(s), %1", nullptr, static_cast<int>(file.lineCount()))
                              .arg(sizeText(file.indexedSize())));
    setTone(m_status, file.problem().isEmpty() ? Tone::Quiet : Tone::Bad);
    showOutline();
}

void LogReview::diagnoseWhenQuiet() {
    const LogFile& file = *m_view->file();
    if (m_build && !m_build->state().hasEnded())
        return;
    if (std::exchange(m_diagnosedSize, file.indexedSize()) != file.indexedSize())
        m_banner->diagnose(file.path(), m_build ? m_build->state() : BuildState());
}

void LogReview::exportIt() {
    const LogFile& file = *m_view->file();
    LogExcerpt filtered;
    if (m_view->rows().isFiltered())
        filtered = {file.store(), file.starts(), m_view->rows().passing(), {0}, {file.lineCount() - 1}};
    inBackground(
        this,
        [selection = m_view->selection(), filtered] {
            return ExportScope{byteRangesOf(selection), byteRangesOf(filtered)};
        },
        [this](const ExportScope& scope) { openExportDialog(this, m_path, scope); });
}

} // namespace wheelwright
