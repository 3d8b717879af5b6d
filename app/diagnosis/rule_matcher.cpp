#include "diagnosis/rule_matcher.h"

#include "catalog/catalog.h"
#include "log/foreign_wording.h"
#include "log/lines.h"

#include <algorithm>
#include <utility>

namespace wheelwright {
namespace {

constexpr qsizetype captureLimit = 200;
// Later errors usually follow from these, and each one is tested against dozens of patterns.
constexpr qint64 compilerErrorLimit = 1000;
constexpr int translatedPhrase = -1; // in place of a pattern's number

} // namespace

RuleMatcher::RuleMatcher(QList<Rule> rules) : m_rules(std::move(rules)) {
    std::ranges::stable_sort(m_rules, {}, &Rule::rank);
    for (qsizetype rule = 0; rule < m_rules.size(); ++rule) {
        for (const QRegularExpression& expression : std::as_const(m_rules[rule].match)) {
            m_filter.add(expression.pattern(), int(m_patterns.size()));
            if (m_rules[rule].rank == Rank::Warning)
                m_warningFilter.add(expression.pattern(), int(m_patterns.size()));
            m_patterns << Pattern{rule, expression};
        }
    }
    // With these in the filter, the same pass also finds lines that must first be translated into English.
    for (const std::string_view mark : translatedPhrases())
        m_filter.addLiteral(std::string(mark), translatedPhrase);
}

void RuleMatcher::see(const NumberedLine& line) {
    m_plain.assign(line.raw);
    if (m_plain.bytes().empty())
        return;
    const LineKind kind = m_plain.kind();
    if (m_tracker.follow(kind, line)) {
        forgetHits();
        if (kind == LineKind::Start)
            m_remembered = 0;
    }
    if (kind == LineKind::Progress || kind == LineKind::Start)
        return;
    m_recent[m_remembered++ % contextLines] = m_plain.bytes();
    const bool isPastLimit =
        kind == LineKind::CompilerError && m_tracker.compilerErrors() > compilerErrorLimit;
    if (kind != LineKind::Ignorable && !isPastLimit && m_tracker.ending() != Outcome::Interrupted)
        applyRules(candidates(kind), line);
}

void RuleMatcher::startOver() {
    m_tracker = {};
    m_remembered = 0;
    forgetHits();
}

void RuleMatcher::forgetHits() {
    m_best = Rank::Warning;
    m_hits.clear();
}

const std::vector<int>& RuleMatcher::candidates(LineKind kind) {
    if (kind == LineKind::Warning)
        return m_warningFilter.candidates(m_plain.bytes());
    const std::vector<int>& found = m_filter.candidates(m_plain.bytes());
    if (found.empty() || found.front() != translatedPhrase)
        return found;
    m_plain.replaceText(inEnglish(m_plain.text()));
    return m_filter.candidates(m_plain.bytes());
}

void RuleMatcher::applyRules(const std::vector<int>& patterns, const NumberedLine& line) {
    for (const int number : patterns) {
        if (number == translatedPhrase)
            continue;
        const Pattern& pattern = m_patterns.at(number);
        const Rule& rule = m_rules.at(pattern.rule);
        // Only the first guess is kept, because a guess cannot tell a follow-up error from a separate
        // failure.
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

bool RuleMatcher::fitsContext(const Rule& rule) {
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

Diagnosis RuleMatcher::diagnosisOf(const Hit& hit) const {
    const Rule& rule = m_rules[hit.rule];
    Facts captures;
    for (const QString& name : hit.match.regularExpression().namedCaptureGroups()) {
        if (!name.isEmpty())
            captures.setByName(name, hit.match.captured(name).left(captureLimit));
    }
    std::optional<Fix> fix = rule.fix;
    if (fix) {
        fix->label = recipeMessage(fix->label.source(), captures);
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

LogDiagnosis RuleMatcher::result() const {
    LogDiagnosis result{m_tracker.ending(), {}, m_tracker.firstError()};
    // A warning does not explain an error, so it is shown only if the log has no error.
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
