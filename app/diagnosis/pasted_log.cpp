#include "diagnosis/pasted_log.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <optional>

namespace wheelwright {
namespace {

constexpr qsizetype narrowestWrap = 60;
constexpr qsizetype widestTerminal = 500;
constexpr qsizetype widestMail = 132;

bool beginsMessage(const QString& line) {
    static const QRegularExpression start(
        R"(^((ERROR|WARNING|INFO|DEBUG|FAILED|FATAL): |Target //|\[[\d,]+ / ))"
        "|^(Starting local Bazel|Please specify |Configuration finished)");
    return line.contains(start);
}

struct Wrap {
    qsizetype width = 0;
    bool isSure = false;
};

// Detects the width at which a terminal wrapped the text: many different lines have exactly that length, and
// few or none are longer.
std::optional<Wrap> terminalWrap(const QList<PastedLine>& lines) {
    QMap<qsizetype, QStringList> byLength;
    for (const PastedLine& line : lines) {
        // Bazel itself cuts its progress to the terminal's width.
        if (!line.text.contains('\x1b') && !(line.text.startsWith('[') && beginsMessage(line.text)))
            byLength[line.text.size()] << line.text;
    }
    qsizetype longer = 0;
    for (auto same = byLength.cend(); same != byLength.cbegin() && (--same).key() >= narrowestWrap;) {
        QSet<QString> heads;
        QSet<QString> tails;
        for (const QString& line : *same) {
            heads << line.left(8);
            tails << line.right(8);
        }
        const qsizetype distinct = std::min(heads.size(), tails.size());
        if (same.key() <= widestTerminal && longer <= distinct / 3 && (distinct > 1 || longer == 0))
            return Wrap{same.key(), longer == 0 && distinct > 2};
        longer += same->size();
    }
    return std::nullopt;
}

// Joins wrapped lines. `glue` returns the text that belongs between two lines, or nullopt for a real line
// end.
template <typename Glue> QList<PastedLine> rejoined(const QList<PastedLine>& lines, Glue glue) {
    QList<PastedLine> whole;
    const QString* before = nullptr;
    for (const PastedLine& line : lines) {
        const std::optional<QString> between =
            before && !beginsMessage(line.text) ? glue(*before, line.text) : std::nullopt;
        if (between)
            whole.last().text += *between + line.text;
        else
            whole << line;
        before = &line.text;
    }
    return whole;
}

QList<PastedLine> withoutTerminalWrap(const QList<PastedLine>& lines, qsizetype width) {
    return rejoined(lines, [width](const QString& before, const QString&) -> std::optional<QString> {
        if (before.size() == width)
            return QString("");
        // A space in the last column is not copied.
        return before.size() == width - 1 ? std::optional<QString>(" ") : std::nullopt;
    });
}

// Estimates the width of word-wrapped text. A line with one long word, such as a path, can exceed it and is
// ignored.
qsizetype widthOfWords(const QList<PastedLine>& lines) {
    qsizetype width = 0;
    for (const PastedLine& line : lines) {
        if (line.text.trimmed().contains(' '))
            width = std::max(width, line.text.size());
    }
    return width;
}

QList<PastedLine> withoutWordWrap(const QList<PastedLine>& lines, qsizetype width) {
    return rejoined(lines, [width](const QString& before, const QString& next) -> std::optional<QString> {
        const bool hadNoRoom = before.size() + 1 + next.section(' ', 0, 0).size() > width;
        return hadNoRoom ? std::optional<QString>(" ") : std::nullopt;
    });
}

// Removes Markdown's bold and code marks, and the tags that a terminal's "Copy as HTML" adds.
QString withoutMarkup(QString text) {
    static const QRegularExpression markup(R"((?<![^\s>`])\*\*(?=[^\s*])|(?<=[^\s*])\*\*(?=:? |:?$)|`+$)"
                                           R"(|</?(pre|font|span|b)( \w+="[^"]*")?>)");
    return text.remove(markup)
        .replace("&apos;", "'")
        .replace("&quot;", "\"")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
}

// Removes markup, and splits Bazel messages that were run together on one line.
QList<PastedLine> tidied(const QList<PastedLine>& lines) {
    static const QRegularExpression message(
        R"((?<=[\s:`])(?=ERROR: [/~]|INFO: Elapsed|FAILED: Build|Target //\S+ failed))");
    QList<PastedLine> tidy;
    for (const PastedLine& line : lines) {
        for (const QString& part : withoutMarkup(line.text).split(message))
            tidy << PastedLine{part, line.number, line.offset};
    }
    return tidy;
}

} // namespace

QList<Reading> otherReadings(const QList<PastedLine>& lines) {
    QList<Reading> readings;
    if (const auto wrap = terminalWrap(lines))
        readings << Reading{withoutTerminalWrap(lines, wrap->width), wrap->isSure};
    if (const QList<PastedLine> tidy = tidied(lines);
        !std::ranges::equal(tidy, lines, {}, &PastedLine::text, &PastedLine::text))
        readings << Reading{tidy};
    if (const qsizetype width = widthOfWords(lines); width >= narrowestWrap && width <= widestMail)
        readings << Reading{withoutWordWrap(lines, width)};
    return readings;
}

} // namespace wheelwright
