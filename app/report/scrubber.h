#pragma once

#include "report/scrub_rules.h"

#include <QJsonValue>

#include <optional>
#include <vector>

namespace wheelwright {

// Removes colour codes and control characters, which could split a secret or control a terminal.
QString withoutControls(QString line);

// Takes secrets out of text, and personal names too when it is given them.
class Scrubber {
public:
    explicit Scrubber(const std::optional<PersonalNames>& hidden = std::nullopt);

    // Call this with the lines in order, because a private key spans several lines.
    QString nextLine(const QString& plain);

    bool isInsideKey() const { return m_isInsideKey; }

    bool hidesNames() const { return m_hidesNames; }

    QString text(const QString& text) const;
    // Scrubs one argument of a command, which may be the value of the flag `before`.
    QString argument(const QString& argument, const QString& before = {}) const;
    // The value of a variable, whose name may be all that marks it as a secret.
    QString variable(const QString& name, const QString& value) const;
    QJsonValue json(const QJsonValue& value) const;

    // Returns the secrets that the rules find, so they can also be removed where they appear without a label.
    QStringList secretsIn(const QString& text) const;

    // The last position up to `wanted` where a line can be cut without separating a secret from its label.
    qsizetype safeCut(const QString& plain, qsizetype wanted) const;

private:
    struct Span {
        qsizetype from = 0;
        qsizetype to = 0;
        qsizetype matchFrom = 0;
        qsizetype matchTo = 0;
        const ScrubRule* rule = nullptr;
    };

    std::vector<Span> spansIn(const QString& plain) const;
    QString scrubbed(const QString& plain) const;

    QList<ScrubRule> m_rules;
    std::vector<quint64> m_rulesByHint; // one bit per rule, so most lines are tested against few patterns
    quint64 m_unhintedRules = 0;
    bool m_hidesNames = false;
    bool m_isInsideKey = false;
};

} // namespace wheelwright
