#pragma once

#include "diagnosis/diagnosis.h"
#include "diagnosis/line_kind.h"
#include "diagnosis/pattern_filter.h"
#include "diagnosis/rules.h"

#include <deque>

namespace wheelwright {

// Follows a log line by line, and forgets whatever the build got past.
class Examiner {
public:
    explicit Examiner(QList<Rule> rules);

    void see(const QString& text, qint64 line, qint64 offset);
    LogDiagnosis result() const;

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

    struct Attempt {
        Outcome ending = Outcome::Unknown;
        std::optional<LogLine> report;
        std::optional<LogLine> complaint;
        std::optional<LogLine> lastWord;
        bool toolSpeaks = false; // the report only says that a tool failed
        QList<Hit> hits;
    };

    void follow(LineKind kind, const LogLine& line);
    void applyRules(const QString& plain, bool isWarning, const LogLine& evidence, qint64 line);
    bool fitsContext(const Rule& rule, const QString& plain) const;
    Diagnosis diagnosisOf(const Hit& hit) const;

    QList<Rule> m_rules;
    QList<Pattern> m_patterns; // best rank first
    PatternFilter m_filter;
    std::deque<QString> m_recent;
    Attempt m_attempt;
};

} // namespace wheelwright
