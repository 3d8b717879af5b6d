#include "cpu/flag_lists.h"

#include "cpu/architecture.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace wheelwright {
namespace {

// This is several times as many flags as any CPU has.
constexpr qsizetype mostFlags = 2000;

// A "label: value" line with the lines that continue it.
struct Passage {
    QString label;
    QStringList words;
};

// Maps each spelling to its flag. Compilers' names come first, so that they never hide one of cpuinfo's.
QHash<QString, QString> listSpellings() {
    QHash<QString, QString> spellings;
    for (const Architecture& arch : architectures()) {
        for (const InstructionSet& set : arch.sets) {
            if (arch.id == "x86_64") // elsewhere they are everyday words, or flags of 32-bit CPUs
                spellings.insert({{set.name.toLower(), set.flag}, {set.option, set.flag}});
        }
    }
    for (const Architecture& arch : architectures()) {
        for (const InstructionSet& set : arch.sets)
            spellings[set.flag] = set.flag;
        for (const QString& marker : arch.markers)
            spellings[marker] = marker;
    }
    spellings.remove("");
    return spellings;
}

const QHash<QString, QString>& flagSpellings() {
    static const QHash<QString, QString> spellings = listSpellings();
    return spellings;
}

// lshw's name for "lm". It also names the architecture, so it is no sign that a line lists flags.
const char* const longMode = "x86-64";

QString flagSpelled(const QString& word) {
    return word == longMode ? "lm" : flagSpellings().value(word, word);
}

qsizetype countKnown(const QStringList& words) {
    return std::ranges::count_if(words, [](const QString& word) { return flagSpellings().contains(word); });
}

QStringList wordsOnLine(QString line) {
    static const QRegularExpression separator(R"([,;"'`>|])");
    return line.replace(separator, " ").simplified().split(' ', Qt::SkipEmptyParts);
}

bool continuesList(const QString& line, const QStringList& words, bool followsBlank) {
    static const QRegularExpression foreign(R"([^\w\s,;"'`>|.\x{a0}-]|\.(?!\d)|(?<!\S)-(?!64\b)|\w>)");
    if (line.contains(foreign))
        return false;
    // What follows a blank line is more often a remark, which might well name a flag.
    return !followsBlank || line.contains('_') || countKnown(words) * 3 > words.size();
}

// A terminal breaks lines in the middle of a word.
void appendLine(QStringList& words, QStringList line) {
    const QString joined = words.isEmpty() ? QString() : words.last() + line.first();
    if (flagSpellings().contains(joined) || joined == longMode)
        words.last() += line.takeFirst();
    words += line;
}

template <typename Visit> void forEachPassage(const QString& text, const Visit& visit) {
    Passage passage;
    bool followsBlank = false;
    for (const QStringView view : QStringTokenizer(text, u'\n')) {
        const QString line = view.toString();
        const qsizetype colon = line.lastIndexOf(':');
        const QStringList words = wordsOnLine(line.mid(colon + 1));
        if (colon >= 0) {
            visit(std::exchange(passage, {line.left(colon).trimmed(), words}));
        } else if (!words.isEmpty() && continuesList(line, words, followsBlank && !passage.words.isEmpty())) {
            appendLine(passage.words, words);
        } else if (!words.isEmpty()) {
            visit(std::exchange(passage, {}));
        }
        followsBlank = colon < 0 && words.isEmpty();
    }
    visit(passage);
}

bool listsFlags(const Passage& passage) {
    static const QRegularExpression usualLabel(R"((?<!vmx )\b(flags|features)\W*$)");
    const QStringList& words = passage.words;
    const qsizetype known = countKnown(words);
    if (known == 0)
        return false;
    return passage.label.contains(usualLabel) || (known >= 3 && words.contains("fpu")) ||
           (words.contains("fp") && words.contains("asimd")) || known == words.size();
}

} // namespace

QList<QStringList> flagListsIn(const QString& text) {
    static const QRegularExpression jsonField(R"re("field"\s*:\s*"([^"]*)"\s*,\s*"data"\s*:\s*"([^"]*)")re");
    QString plain = text.toLower().remove(QChar::ByteOrderMark).replace(u'：', ':').replace(QChar::Null, ' ');
    plain.replace("\r\n", "\n").replace('\r', '\n').replace(jsonField, "\n\\1 \\2\n");

    QList<QStringList> lists;
    QSet<QStringList> seen;
    forEachPassage(plain, [&](const Passage& passage) {
        if (!listsFlags(passage))
            return;
        QStringList flags;
        for (const QString& word : passage.words)
            flags << flagSpelled(word);
        flags.removeDuplicates();
        if (flags.size() <= mostFlags && !seen.contains(flags)) {
            seen << flags;
            lists << flags;
        }
    });
    return lists;
}

} // namespace wheelwright
