#include "diagnosis/pattern_filter.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace wheelwright {
namespace {

constexpr size_t keyLength = sizeof(quint32);
constexpr int hashBits = 16;

inline size_t hashAt(const char* text) {
    quint32 key = 0;
    std::memcpy(&key, text, sizeof key);
    return key * 0x9E3779B1U >> (32 - hashBits); // Fibonacci hashing
}

// Estimates how common a key is. A log is mostly paths and names, so keys with a space or a capital are
// rarer.
int commonness(std::string_view key) {
    const auto isCapital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    return 2 * int(key.find(' ') == key.npos) + int(std::ranges::none_of(key, isCapital));
}

} // namespace

QString requiredLiteral(const QString& pattern) {
    // Options, quoting, verbs, POSIX classes and escapes with operands change what plain text means.
    static const QRegularExpression unusual(R"(\(\?[a-zA-Z^#-]|\(\*|\[:|\\[QxocpPgkN\d])");
    static const QRegularExpression token(R"(\\.|\[\^?\]?(\\.|[^\]\\])*\]|\{[\d,]+\}|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    if (pattern.contains(unusual))
        return {};
    QString longest;
    QString run;
    const auto endRun = [&] {
        if (run.size() > longest.size())
            longest = run;
        run.clear();
    };
    int depth = 0;
    for (const auto& match : token.globalMatch(pattern)) {
        const QString text = match.captured();
        const QChar first = text.front();
        depth += int(first == '(') - int(first == ')');
        if (depth > 0)
            endRun();
        else if (first == '|')
            return {};
        else if (first == '\\' && !text.back().isLetter())
            run += text.back();
        else if (text.size() == 1 && !QStringView(u"?*{)+.^$").contains(first))
            run += first;
        else {
            if (QStringView(u"?*{").contains(first))
                run.chop(1); // that character may be absent
            endRun();
        }
    }
    endRun();
    return longest;
}

PatternFilter::PatternFilter() : m_used(size_t{1} << hashBits), m_firstByHash(m_used.size(), -1) {}

void PatternFilter::add(const QString& pattern, int number) {
    addLiteral(requiredLiteral(pattern).toStdString(), number);
}

void PatternFilter::addLiteral(const std::string& text, int number) {
    if (text.size() < keyLength) {
        m_unfiltered.push_back(number);
        return;
    }
    if (const auto same = std::ranges::find(m_literals, text, &Literal::text); same != m_literals.end()) {
        same->numbers.push_back(number);
        return;
    }
    const auto cost = [&](size_t at) {
        return commonness(std::string_view(text).substr(at, keyLength)) + m_used[hashAt(&text[at])];
    };
    size_t keyAt = 0;
    for (size_t at = 1; at + keyLength <= text.size(); ++at) {
        if (cost(at) < cost(keyAt))
            keyAt = at;
    }
    const size_t hash = hashAt(&text[keyAt]);
    m_used[hash] = 1;
    m_literals.push_back({text, keyAt, {number}, m_firstByHash[hash]});
    m_firstByHash[hash] = int(m_literals.size()) - 1;
}

const std::vector<int>& PatternFilter::candidates(std::string_view line) {
    ++m_linesSeen;
    m_candidates = m_unfiltered;
    const quint8* used = m_used.data();
    for (size_t at = 0; at + keyLength <= line.size(); ++at) {
        if (used[hashAt(line.data() + at)]) [[unlikely]]
            noteLiteralsAt(line, at);
    }
    if (m_candidates.size() > 1)
        std::ranges::sort(m_candidates);
    return m_candidates;
}

void PatternFilter::noteLiteralsAt(std::string_view line, size_t at) {
    for (int index = m_firstByHash[hashAt(line.data() + at)]; index >= 0; index = m_literals[index].next) {
        Literal& literal = m_literals[index];
        // Comparing the first byte usually avoids the full comparison.
        if (literal.lastSeen != m_linesSeen && literal.keyAt <= at &&
            line[at - literal.keyAt] == literal.text.front() &&
            line.substr(at - literal.keyAt).starts_with(literal.text)) {
            literal.lastSeen = m_linesSeen;
            m_candidates.insert(m_candidates.end(), literal.numbers.begin(), literal.numbers.end());
        }
    }
}

} // namespace wheelwright
