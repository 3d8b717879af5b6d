#include "diagnosis/examiner.h"

#include "catalog/catalog.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr size_t contextLines = 30;
constexpr qsizetype captureLimit = 200;

} // namespace

Examiner::Examiner(QList<Rule> rules) : m_rules(std::move(rules)) {
    std::ranges::stable_sort(m_rules, {}, &Rule::rank);
    for (qsizetype rule = 0; rule < m_rules.size(); ++rule) {
        for (const QRegularExpression& expression : std::as_const(m_rules[rule].match)) {
            m_filter.add(expression.pattern(), int(m_patterns.size()));
            m_patterns << Pattern{rule, expression};
        }
    }
}

void Examiner::see(const QString& text, qint64 line, qint64 offset) {
    const QString plain = plainLine(text);
    if (plain.isEmpty())
        return;
    const LineKind kind = kindOf(plain);
    follow(kind, {text, offset});
    if (kind == LineKind::Progress || kind == LineKind::Start)
        return;
    m_recent.push_back(plain);
    if (m_recent.size() > contextLines)
        m_recent.pop_front();
    // What dies after an interruption died of that.
    if (kind != LineKind::Aside && m_attempt.ending != Outcome::Interrupted)
        applyRules(plain, kind == LineKind::Warning, {text, offset}, line);
}

void Examiner::follow(LineKind kind, const LogLine& line) {
    const bool stopped = m_attempt.ending == Outcome::Interrupted;
    const bool ended = stopped || m_attempt.ending == Outcome::Failed;
    switch (kind) {
    case LineKind::Start:
        if (ended || !m_attempt.report) {
            m_attempt = {};
            m_recent.clear();
        }
        break;
    case LineKind::Progress:
        // Other actions finish after one has failed, so only what Bazel never reported is past.
        if (!ended && !m_attempt.report)
            m_attempt = {};
        break;
    case LineKind::BuildDone:
        m_attempt = {.ending = Outcome::Succeeded};
        break;
    case LineKind::StepDone:
        if (m_attempt.ending != Outcome::Failed && !m_attempt.toolSpeaks)
            m_attempt = {.ending = Outcome::Succeeded};
        break;
    case LineKind::Interruption:
        if (ended)
            break;
        if (!m_attempt.report)
            m_attempt = {};
        m_attempt.ending = Outcome::Interrupted;
        break;
    case LineKind::BuildFailed:
    case LineKind::Crash:
        if (stopped)
            break;
        m_attempt.ending = Outcome::Failed;
        if (!m_attempt.lastWord)
            m_attempt.lastWord = line;
        break;
    case LineKind::ToolReport:
    case LineKind::Report:
        if (!stopped && !m_attempt.report) {
            m_attempt.report = line;
            m_attempt.toolSpeaks = kind == LineKind::ToolReport;
        }
        break;
    case LineKind::Complaint:
        if (!stopped && !m_attempt.complaint)
            m_attempt.complaint = line;
        break;
    default:
        break;
    }
}

void Examiner::applyRules(const QString& plain, bool isWarning, const LogLine& evidence, qint64 line) {
    for (const int number : m_filter.candidates(plain)) {
        const Pattern& pattern = m_patterns.at(number);
        const Rule& rule = m_rules.at(pattern.rule);
        if (isWarning && rule.rank != Rank::Warning)
            continue;
        const QRegularExpressionMatch match = pattern.expression.match(plain);
        if (!match.hasMatch() || !fitsContext(rule, plain))
            continue;
        if (std::ranges::count(m_attempt.hits, pattern.rule, &Hit::rule) == 0)
            m_attempt.hits << Hit{pattern.rule, match, evidence, line};
        return;
    }
}

bool Examiner::fitsContext(const Rule& rule, const QString& plain) const {
    if (rule.unless && plain.contains(*rule.unless))
        return false;
    return !rule.after || std::any_of(m_recent.rbegin(), m_recent.rend(),
                                      [&](const QString& earlier) { return earlier.contains(*rule.after); });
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
            fix};
}

LogDiagnosis Examiner::result() const {
    const Attempt& last = m_attempt;
    LogDiagnosis result{last.ending};
    if (last.complaint && (!last.report || last.toolSpeaks))
        result.firstError = last.complaint;
    else
        result.firstError = last.report ? last.report : last.lastWord;

    // A warning explains no error, so it is shown only where there is none.
    Rank best = result.firstError ? Rank::Symptom : Rank::Warning;
    for (const Hit& hit : last.hits)
        best = std::min(best, m_rules[hit.rule].rank);
    for (const Hit& hit : last.hits) {
        if (m_rules[hit.rule].rank == best)
            result.diagnoses << diagnosisOf(hit);
    }
    if (!result.firstError && !result.diagnoses.isEmpty() && best != Rank::Warning)
        result.firstError = LogLine{result.diagnoses.first().evidence, result.diagnoses.first().offset};
    if (result.firstError && result.outcome != Outcome::Interrupted)
        result.outcome = Outcome::Failed;
    return result;
}

} // namespace wheelwright
