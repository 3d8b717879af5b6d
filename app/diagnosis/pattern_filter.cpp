#include "diagnosis/pattern_filter.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>

namespace wheelwright {
namespace {

constexpr qsizetype keyLength = sizeof(quint64) / sizeof(QChar);
constexpr int bucketBits = 14;

size_t bucketOf(const QChar* text) {
    quint64 key = 0;
    std::memcpy(&key, text, sizeof key);
    return key * 0x9E3779B97F4A7C15U >> (64 - bucketBits); // Fibonacci hashing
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

PatternFilter::PatternFilter() : m_buckets(size_t{1} << bucketBits) {}

void PatternFilter::add(const QString& pattern, int number) {
    const QString literal = requiredLiteral(pattern);
    if (literal.size() < keyLength)
        m_unfiltered.push_back(number);
    else
        m_buckets[bucketOf(literal.constData())].push_back({literal, number});
}

std::vector<int> PatternFilter::candidates(QStringView line) const {
    std::vector<int> numbers = m_unfiltered;
    for (qsizetype at = 0; at + keyLength <= line.size(); ++at) {
        for (const Literal& literal : m_buckets[bucketOf(line.data() + at)]) {
            if (line.sliced(at).startsWith(literal.text))
                numbers.push_back(literal.number);
        }
    }
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

} // namespace wheelwright
