#include "report/scrubber.h"

#include "base/escape_codes.h"
#include "base/secret_names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <bit>

namespace wheelwright {
namespace {

constexpr size_t hintCount = size_t{1} << 15;

// Hashes the last three characters, using the low five bits of each so that letter case is ignored.
size_t nextHint(size_t hint, QChar character) {
    return (hint << 5 | (character.unicode() & 31U)) % hintCount;
}

bool isControl(QChar character) {
    const char16_t code = character.unicode();
    return (code < 0x20 && code != '\t') || (code >= 0x7f && code < 0xa0) || code == QChar::ByteOrderMark;
}

} // namespace

QString withoutControls(QString line) {
    if (std::ranges::none_of(std::as_const(line), isControl))
        return line;
    line = withoutEscapes(line);
    line.removeIf(isControl);
    return line;
}

Scrubber::Scrubber(const std::optional<PersonalNames>& hidden)
    : m_rules(secretRules()), m_rulesByHint(hintCount), m_hidesNames(hidden.has_value()) {
    if (hidden)
        m_rules += personalRules(*hidden);
    for (qsizetype number = 0; number < m_rules.size(); ++number) {
        const quint64 bit = quint64{1} << number % 64;
        const QStringList& hints = m_rules.at(number).hints;
        if (hints.isEmpty())
            m_unhintedRules |= bit;
        for (const QString& hint : hints)
            m_rulesByHint[std::accumulate(hint.begin(), hint.end(), size_t{0}, nextHint)] |= bit;
    }
}

std::vector<Scrubber::Span> Scrubber::spansIn(const QString& plain) const {
    quint64 candidates = m_unhintedRules;
    size_t hint = 0;
    for (const QChar character : plain) {
        hint = nextHint(hint, character);
        candidates |= m_rulesByHint[hint];
    }
    std::vector<Span> spans;
    if (candidates == 0)
        return spans;
    // Undoes a terminal's trailing spaces and a web page's non-breaking spaces.
    QString line = QString(plain).replace(QChar::Nbsp, u' ');
    while (!line.isEmpty() && line.back().isSpace())
        line.chop(1);
    for (; candidates != 0; candidates &= candidates - 1) {
        for (qsizetype number = std::countr_zero(candidates); number < m_rules.size(); number += 64) {
            const ScrubRule& rule = m_rules[number];
            for (const auto& match : rule.pattern.globalMatch(line)) {
                if (rule.replacement != secretMask || !isHarmlessValue(match.captured(1)))
                    spans.push_back({match.capturedStart(1), match.capturedEnd(1), match.capturedStart(),
                                     match.capturedEnd(), &rule});
            }
        }
    }
    std::ranges::stable_sort(spans, {}, [](const Span& span) { return std::pair(span.from, -span.to); });
    return spans;
}

QString Scrubber::scrubbed(const QString& plain) const {
    const std::vector<Span> spans = spansIn(plain);
    if (spans.empty())
        return plain;
    QString result;
    qsizetype done = 0;
    for (const Span& span : spans) {
        if (span.from >= done) {
            result += QStringView(plain).sliced(done, span.from - done);
            result += span.rule->replacement;
            done = span.to;
        } else if (span.rule->replacement == secretMask) {
            done = std::max(done, span.to);
        }
    }
    return result += QStringView(plain).sliced(done);
}

QString Scrubber::nextLine(const QString& plain) {
    static const QRegularExpression keyPart(R"((?:^|\s)([A-Za-z0-9+/=]++)\s*$)");
    static const QRegularExpression keyHeader(R"(^\s*$|Proc-Type: |DEK-Info: )");
    static const QRegularExpression keyStart(R"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----\s*$)");
    if (m_isInsideKey) {
        if (const auto part = keyPart.match(plain); part.hasMatch())
            return scrubbed(plain.first(part.capturedStart(1))) + secretMask;
        if (plain.contains(keyHeader))
            return scrubbed(plain);
    }
    m_isInsideKey = plain.contains(u"-----BEGIN") && plain.contains(keyStart);
    return scrubbed(plain);
}

QString Scrubber::text(const QString& text) const {
    if (!text.contains('\n'))
        return scrubbed(withoutControls(text));
    Scrubber lineByLine = *this;
    lineByLine.m_isInsideKey = false;
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line = lineByLine.nextLine(withoutControls(line));
    return lines.join('\n');
}

// The argument is quoted, so that the patterns do not end its value at a space.
QString Scrubber::argument(const QString& argument, const QString& before) const {
    const QString flag = before.startsWith('-') && !before.contains('=') ? before + ' ' : QString();
    const QChar quote = argument.contains('"') ? u'\'' : u'"';
    const QString start = text(flag) + quote;
    const QString quoted = text(flag + quote + argument + quote);
    if (!quoted.startsWith(start))
        return secretMask;
    const QString rest = quoted.sliced(start.size());
    return text(rest.endsWith(quote) ? rest.chopped(1) : rest);
}

QString Scrubber::variable(const QString& name, const QString& value) const {
    if (isSecretName(name) && !isHarmlessValue(value))
        return secretMask;
    const QString start = name + '=';
    const QString assignment = text(start + value);
    return text(assignment.startsWith(start) ? assignment.sliced(start.size()) : value);
}

QStringList Scrubber::secretsIn(const QString& text) const {
    QStringList secrets;
    for (const Span& span : spansIn(text)) {
        if (span.rule->replacement == secretMask)
            secrets << text.sliced(span.from, span.to - span.from);
    }
    return secrets;
}

QJsonValue Scrubber::json(const QJsonValue& value) const {
    if (value.isString())
        return text(value.toString());
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items << json(item);
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject fields = value.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field)
        *field = field->isString() && isSecretName(field.key()) ? secretMask : json(*field);
    return fields;
}

qsizetype Scrubber::safeCut(const QString& plain, qsizetype wanted) const {
    std::vector<Span> spans = spansIn(plain);
    std::ranges::sort(spans, std::greater(), &Span::matchFrom);
    for (const Span& span : spans) {
        if (span.matchFrom < wanted && wanted < span.matchTo)
            wanted = span.matchFrom;
    }
    return wanted;
}

} // namespace wheelwright
