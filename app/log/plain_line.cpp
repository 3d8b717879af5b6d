#include "log/plain_line.h"

#include "log/lines.h"
#include "log/stamps.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace wheelwright {
namespace {

using namespace std::string_view_literals;

// Patterns backtrack, so they see only the two ends of a huge line. The cause is usually at one of them.
constexpr size_t keptAtEachEnd = 2048;
constexpr size_t longestWrapper = 64;

// Control characters, and every byte that is not ASCII.
inline bool isBelowSpace(char byte) {
    return static_cast<signed char>(byte) < ' ';
}

// A whole Chinese, Japanese or Korean letter, in UTF-8.
bool startsWithAsianLetter(std::string_view text) {
    const auto continues = [&](size_t at) { return (text[at] & 0xc0) == 0x80; };
    return text.size() >= 3 && continues(1) && continues(2) && text >= "\u3041"sv && text < "\ud7a4"sv;
}

// A byte order mark or broken bytes must not hide how a line begins.
std::string_view trimmedBytes(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || isBelowSpace(text.front())) &&
           !startsWithAsianLetter(text))
        text.remove_prefix(1);
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ')
        text.remove_suffix(1);
    return text;
}

bool needsNormalising(std::string_view text) {
    return std::ranges::any_of("`\xe2\xc2"sv, [&](char byte) { return text.find(byte) != text.npos; });
}

// Pasting often drops the escape byte of a colour code, or replaces it with text such as "^[".
bool hasBrokenColour(std::string_view text) {
    return text.find("[0m") != text.npos && text.find('\x1b') == text.npos;
}

std::string withoutBrokenColour(std::string_view text) {
    static const QRegularExpression colour(
        R"((\^\[|\\e|\\033|\\x1b|\x{fffd}|\x{241b})?\[[\d;]*[mKA](?!\w*\]))");
    return QString::fromUtf8(text.data(), qsizetype(text.size())).remove(colour).toStdString();
}

// Returns the length of a prefix added by Markdown, or by a package manager that ran the build.
size_t wrapperLength(std::string_view text) {
    // BitBake and Buildkite, Spack's mark on an error, and Maven.
    for (const std::string_view mark : {"| "sv, ">> "sv, "[INFO] "sv, "[ERROR] "sv}) {
        if (text.starts_with(mark))
            return mark.size();
    }
    // Markdown marks, and the dots that old Bazel prints as it starts. File lists also start with quotes and
    // paths with dots, so these are removed only before a capital letter.
    if (const size_t marks = text.find_first_not_of("'*_.>\"#"); marks != text.npos && marks > 0)
        return text[marks] >= 'A' && text[marks] <= 'Z' ? marks : 0;
    // Nix names the package, and Spack numbers the lines.
    const size_t blank = text.substr(0, longestWrapper).find(' ');
    if (blank == text.npos || blank < 2)
        return 0;
    const std::string_view word = text.substr(0, blank);
    if (word.back() == '>' && word.find_first_of("<:/>") == blank - 1)
        return blank;
    return text.substr(blank).starts_with("    ") && word.find_first_not_of("0123456789") == word.npos ? blank
                                                                                                       : 0;
}

std::string_view unwrapped(std::string_view text) {
    for (;;) {
        text = trimmedBytes(text.substr(stampLength(QByteArrayView(text.data(), text.size()))));
        const size_t length = wrapperLength(text);
        if (length == 0)
            return text;
        text = trimmedBytes(text.substr(length));
    }
}

size_t ordinaryLength(std::string_view text) {
    size_t length = 0;
    while (length < text.size() && !isBelowSpace(text[length]) && text[length] != '`')
        ++length;
    return length;
}

void normaliseQuotesAndSpaces(std::string_view text, std::string& plain) {
    plain.resize(text.size());
    char* out = plain.data();
    while (!text.empty()) {
        const size_t ordinary = ordinaryLength(text);
        out = std::copy_n(text.data(), ordinary, out);
        text.remove_prefix(ordinary);
        if (text.empty())
            break;
        const char byte = text.front();
        size_t length = 1;
        if (byte == '\xe2' && (text.starts_with("‘") || text.starts_with("’"))) {
            *out++ = '\'';
            length = "‘"sv.size();
        } else if (byte == '\xc2' && text.starts_with("\u00a0")) {
            *out++ = ' ';
            length = "\u00a0"sv.size();
        } else {
            *out++ = byte == '`' ? '\'' : byte;
        }
        text.remove_prefix(length);
    }
    plain.resize(out - plain.data());
}

} // namespace

void PlainLine::assign(QByteArrayView raw) {
    m_decoded = false;
    m_bytes = {raw.data(), static_cast<size_t>(raw.size())};
    while (m_bytes.starts_with('`')) // a Markdown code mark, which would be taken for a quote
        m_bytes.remove_prefix(1);
    if (hasBrokenColour(m_bytes)) {
        m_uncoloured = withoutBrokenColour(m_bytes);
        m_bytes = m_uncoloured;
    }
    const QByteArrayView clean = cleanBytes(QByteArrayView(m_bytes.data(), std::ssize(m_bytes)), m_cleaned);
    m_bytes = {clean.data(), static_cast<size_t>(clean.size())};
    if (needsNormalising(m_bytes)) {
        normaliseQuotesAndSpaces(m_bytes, m_rewritten);
        m_bytes = m_rewritten;
    }
    m_bytes = unwrapped(trimmedBytes(m_bytes));
    if (m_bytes.size() > 2 * keptAtEachEnd) {
        m_shortened = m_bytes.substr(0, keptAtEachEnd);
        m_bytes = m_shortened.append(" ... ").append(m_bytes.substr(m_bytes.size() - keptAtEachEnd));
    }
}

void PlainLine::replaceText(const QString& text) {
    m_text = text;
    m_decoded = true;
    m_rewritten = text.toStdString();
    m_bytes = m_rewritten;
}

LineKind PlainLine::kind() const {
    return classifyLine(QByteArrayView(m_bytes.data(), std::ssize(m_bytes))).kind;
}

const QString& PlainLine::text() {
    if (!std::exchange(m_decoded, true))
        m_text = QString::fromUtf8(m_bytes.data(), m_bytes.size());
    return m_text;
}

} // namespace wheelwright
