#include "log/log_rows.h"

namespace wheelwright {
namespace {

// Returns the bits of one LineSet word that represent the lines in [from, to).
quint64 bitsBetween(qint64 word, qint64 from, qint64 to) {
    const auto below = [first = word * LineSet::wordLines](qint64 line) {
        if (line - first >= LineSet::wordLines)
            return ~quint64{0};
        return line <= first ? 0 : (quint64{1} << (line - first)) - 1;
    };
    return below(to) & ~below(from);
}

} // namespace

LogRows::LogRows(const LogFile& file, const LogSearch& search) : m_file(file), m_search(search) {
    connect(&file, &LogFile::grew, this, [this](qint64 fromLine) {
        if (fromLine == 0)
            m_openFolds.clear();
        update(fromLine);
    });
    connect(&search, &LogSearch::changed, this, &LogRows::update);
    update(0);
}

void LogRows::setFilter(const LogFilter& filter) {
    m_filter = filter;
    update(0);
}

void LogRows::setFoldsProgress(bool folds) {
    m_foldsProgress = folds;
    m_openFolds.clear();
    update(0);
}

bool LogRows::isFiltered() const {
    return m_filter.level != LogFilter::Level::All || m_filter.span.from > 0 ||
           m_filter.span.to < m_file.indexedSize() || (m_filter.onlyMatches && m_search.pattern());
}

void LogRows::toggleFold(qint64 line) {
    const LineSet& progress = m_file.progress();
    if (!m_foldsProgress || !progress.contains(line))
        return;
    Run run{line, progress.endOfRun(line)};
    while (progress.contains(run.from - 1))
        --run.from;
    if (std::erase_if(m_openFolds,
                      [&](const Run& open) { return open.from == run.from && line < open.to; }) == 0)
        m_openFolds.push_back(run);
    update(run.from);
}

void LogRows::show(qint64 line) {
    if (!m_passing.contains(line)) {
        setFilter({});
        emit filterDropped();
    }
    if (!m_shown.contains(line))
        toggleFold(line);
}

qint64 LogRows::foldedBefore(qint64 line) const {
    const qint64 row = m_shown.countBefore(line);
    return m_passing.countBefore(line) - (row == 0 ? 0 : m_passing.countBefore(m_shown.at(row - 1) + 1));
}

bool LogRows::endsOpenFold(qint64 line) const {
    return std::ranges::any_of(m_openFolds, [&](const Run& open) { return open.to == line + 1; });
}

void LogRows::update(qint64 fromLine) {
    constexpr qint64 wordLines = LineSet::wordLines;
    // Whether a line is folded depends on the next line.
    const qint64 firstWord = std::max<qint64>(0, fromLine - 1) / wordLines;
    const qint64 from = m_file.lineAt(m_filter.span.from);
    const qint64 to = m_file.lineAt(m_filter.span.to);
    const bool onlyMatches = m_filter.onlyMatches && m_search.pattern();
    for (LineSet* set : {&m_passing, &m_shown, &m_errors, &m_issues, &m_matches})
        set->removeFrom(firstWord * wordLines);

    for (qint64 word = firstWord; word * wordLines < m_file.lineCount(); ++word) {
        const quint64 errors = m_file.errors().lines().word(word);
        const quint64 issues = errors | m_file.warnings().lines().word(word);
        const quint64 matches = m_search.matches().word(word);
        quint64 passing = bitsBetween(word, from, to) & (onlyMatches ? matches : ~quint64{0});
        if (m_filter.level != LogFilter::Level::All)
            passing &= m_filter.level == LogFilter::Level::Errors ? errors : issues;

        const quint64 progress = m_foldsProgress ? m_file.progress().word(word) : 0;
        const quint64 beforeProgress = progress >> 1 | m_file.progress().word(word + 1) << (wordLines - 1);
        quint64 folded = progress & beforeProgress & ~matches & bitsBetween(word, from, to - 1);
        for (const Run& open : m_openFolds)
            folded &= ~bitsBetween(word, open.from, open.to);

        m_passing.addWord(passing);
        m_shown.addWord(passing & ~folded);
        m_errors.addWord(passing & errors);
        m_issues.addWord(passing & issues);
        m_matches.addWord(passing & matches);
    }
    emit changed(firstWord * wordLines);
}

} // namespace wheelwright
