#pragma once

#include "report/scrub_rules.h"

#include <QJsonValue>

#include <optional>
#include <vector>

namespace wheelwright {

// Without colour codes and control characters, which could split a secret or command a terminal.
QString withoutControls(QString line);
// Only complete escape sequences go, so this suits the first part of a line.
QString withoutEscapes(QString text);

// Takes secrets out of text, and personal names too when it is given them.
class Scrubber {
public:
    explicit Scrubber(const std::optional<PersonalNames>& hidden = std::nullopt);

    // For the lines of a text in their order, since a private key spans several.
    QString nextLine(const QString& plain);

    bool isInsideKey() const { return m_isInsideKey; }

    bool hidesNames() const { return m_hidesNames; }

    QString text(const QString& text) const;
    // One of a command's, which may belong to the flag `before` it.
    QString argument(const QString& argument, const QString& before = {}) const;
    // The value of a variable, whose name may be all that marks it as a secret.
    QString variable(const QString& name, const QString& value) const;
    QJsonValue json(const QJsonValue& value) const;

    // What the rules would take out, for finding it again where nothing marks it.
    QStringList secretsIn(const QString& text) const;

    // The last place up to `wanted` where a line can be cut without parting a secret from what marks it.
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
    std::vector<quint64> m_rulesByHint; // a bit a rule, so that most lines meet few patterns
    quint64 m_unhintedRules = 0;
    bool m_hidesNames = false;
    bool m_isInsideKey = false;
};

} // namespace wheelwright
