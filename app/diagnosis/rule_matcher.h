#pragma once

#include "diagnosis/diagnosis.h"
#include "diagnosis/pattern_filter.h"
#include "diagnosis/rules.h"
#include "log/plain_line.h"

#include <array>

namespace wheelwright {

// Matches the lines of a log against the rules. Matches are dropped if the build continued after them.
class RuleMatcher {
public:
    // `rules` are in the order that loadRules() gives.
    explicit RuleMatcher(QList<Rule> rules);

    void see(const NumberedLine& line);
    void startOver();
    LogDiagnosis result() const;

    Rank bestRank() const { return m_best; }

private:
    struct Pattern {
        qsizetype rule = 0;
        QRegularExpression expression;
    };

    struct Hit {
        qsizetype rule = 0;
        QRegularExpressionMatch match;
        LogLine evidence;
        qint64 line = 0;
    };

    const std::vector<int>& candidates(LineKind kind);
    void applyRules(const std::vector<int>& patterns, const NumberedLine& line);
    void forgetHits();
    bool fitsContext(const Rule& rule);
    Diagnosis diagnosisOf(const Hit& hit) const;

    static constexpr size_t contextLines = 30;

    QList<Rule> m_rules;
    QList<Pattern> m_patterns; // best rank first
    PatternFilter m_filter;
    PatternFilter m_warningFilter; // a log can be mostly warnings, and only a few rules apply to them
    PlainLine m_plain;
    std::array<std::string, contextLines> m_recent; // a ring buffer
    size_t m_remembered = 0;
    OutcomeTracker m_tracker;
    Rank m_best = Rank::Warning;
    QList<Hit> m_hits;
};

} // namespace wheelwright
