#include "diagnosis/examiner.h"

#include "catalog/catalog.h"
#include "log/foreign_wording.h"
#include "log/lines.h"

#include <algorithm>
#include <utility>

namespace wheelwright {
namespace {

constexpr qsizetype captureLimit = 200;
constexpr qint64 compilerErrorLimit = 1000; // later ones follow from these, and each costs dozens of patterns
constexpr int foreignMark = -1;             // in place of a pattern's number

} // namespace

Examiner::Examiner(QList<Rule> rules) : m_rules(std::move(rules)) {
    std::ranges::stable_sort(m_rules, {}, &Rule::rank);
    for (qsizetype rule = 0; rule < m_rules.size(); ++rule) {
        for (const QRegularExpression& expression : std::as_const(m_rules[rule].match)) {
            m_filter.add(expression.pattern(), int(m_patterns.size()));
            if (m_rules[rule].rank == Rank::Warning)
                m_warningFilter.add(expression.pattern(), int(m_patterns.size()));
            m_patterns << Pattern{rule, expression};
        }
    }
    // So one pass over a line also tells whether it must be put into English first.
    for (const std::string_view mark : foreignMarks())
        m_filter.addLiteral(std::string(mark), foreignMark);
}

void Examiner::see(const NumberedLine& line) {
    m_plain.assign(line.raw);
    if (m_plain.bytes().empty())
        return;
    const LineKind kind = m_plain.kind();
    if (m_course.follow(kind, line)) {
        forgetHits();
        if (kind == LineKind::Start)
            m_remembered = 0;
    }
    if (kind == LineKind::Progress || kind == LineKind::Start)
        return;
    m_recent[m_remembered++ % contextLines] = m_plain.bytes();
    const bool isPastLimit =
        kind == LineKind::CompilerError && m_course.compilerErrors() > compilerErrorLimit;
    if (kind != LineKind::Aside && !isPastLimit && m_course.ending() != Outcome::Interrupted)
        applyRules(candidates(kind), line);
}

void Examiner::startOver() {
    m_course = {};
    m_remembered = 0;
    forgetHits();
}

void Examiner::forgetHits() {
    m_best = Rank::Warning;
    m_hits.clear();
}

const std::vector<int>& Examiner::candidates(LineKind kind) {
    if (kind == LineKind::Warning)
        return m_warningFilter.candidates(m_plain.bytes());
    const std::vector<int>& found = m_filter.candidates(m_plain.bytes());
    if (found.empty() || found.front() != foreignMark)
        return found;
    m_plain.reword(inEnglish(m_plain.text()));
    return m_filter.candidates(m_plain.bytes());
}

void Examiner::applyRules(const std::vector<int>& patterns, const NumberedLine& line) {
    for (const int number : patterns) {
        if (number == foreignMark)
            continue;
        const Pattern& pattern = m_patterns.at(number);
        const Rule& rule = m_rules.at(pattern.rule);
        // Later errors often follow from the first, and a guess cannot tell those from further faults.
        if (rule.rank > m_best || (rule.rank == m_best && isGuess(rule.rank)))
            return;
        const QRegularExpressionMatch match = pattern.expression.match(m_plain.text());
        if (!match.hasMatch() || !fitsContext(rule))
            continue;
        if (std::exchange(m_best, rule.rank) != rule.rank)
            m_hits.clear();
        if (std::ranges::count(m_hits, pattern.rule, &Hit::rule) == 0)
            m_hits << Hit{pattern.rule, match, {cleanLine(line.raw), line.offset}, line.number};
        return;
    }
}

bool Examiner::fitsContext(const Rule& rule) {
    if (rule.unless && m_plain.text().contains(*rule.unless))
        return false;
    if (!rule.after)
        return true;
    for (size_t back = 1; back <= std::min(m_remembered, contextLines); ++back) {
        if (QString::fromStdString(m_recent[(m_remembered - back) % contextLines]).contains(*rule.after))
            return true;
    }
    return false;
}

Diagnosis Examiner::diagnosisOf(const Hit& hit) const {
    const Rule& rule = m_rules[hit.rule];
    Facts captures;
    for (const QString& name : hit.match.regularExpression().namedCaptureGroups()) {
        if (!name.isEmpty())
            captures[name] = hit.match.captured(name).left(captureLimit);
    }
    std::optional<Fix> fix = rule.fix;
    if (fix) {
        fix->label = recipeText(fix->label, captures);
        fix->flags = expand(fix->flags, captures);
        for (QString& value : fix->set)
            value = expand(value, captures);
    }
    return {rule.id,
            hit.line,
            hit.evidence.offset,
            hit.evidence.text,
            recipeText(rule.cause, captures),
            recipeText(rule.remedy, captures),
            fix,
            isGuess(rule.rank),
            rule.advice,
            rule.versions};
}

LogDiagnosis Examiner::result() const {
    LogDiagnosis result{m_course.ending(), {}, m_course.firstError()};
    // A warning explains no error, so it is shown only where there is none.
    if (m_best != Rank::Warning || !result.firstError) {
        for (const Hit& hit : m_hits)
            result.diagnoses << diagnosisOf(hit);
    }
    if (!result.firstError && m_best != Rank::Warning)
        result.firstError = LogLine{result.diagnoses.first().evidence, result.diagnoses.first().offset};
    if (result.firstError && result.outcome != Outcome::Interrupted)
        result.outcome = Outcome::Failed;
    return result;
}

} // namespace wheelwright
