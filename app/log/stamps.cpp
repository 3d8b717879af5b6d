#include "log/stamps.h"

#include <algorithm>
#include <string_view>

namespace wheelwright {
namespace {

// A hand-written scanner, because every line of a log passes through it and a regular expression would be
// slower.
class StampScanner {
public:
    explicit StampScanner(QByteArrayView line)
        : m_text(reinterpret_cast<const uchar*>(line.data())), m_size(line.size()) {}

    qsizetype length() {
        qsizetype end = 0;
        for (;; end = m_at) {
            while (peek() == ' ' || peek() == '\t')
                ++m_at;
            if (!stamp())
                return end;
        }
    }

    qsizetype clockLength() {
        return mayBeClockTime() && clockTime() && m_text[m_at - 1] != ':' ? std::min(m_at + 1, m_size) : 0;
    }

private:
    int peek() const { return m_at < m_size ? m_text[m_at] : 0; }

    static bool fits(int letter, char shape) {
        switch (shape) {
        case '9':
            return letter >= '0' && letter <= '9';
        case 'A':
            return letter >= 'A' && letter <= 'Z';
        case 'a':
            return letter >= 'a' && letter <= 'z';
        default:
            return letter == shape;
        }
    }

    // Consumes the whole shape or nothing. In a shape, 9 is a digit, A an upper-case letter, a a lower-case
    // letter, and * repeats the previous symbol.
    bool take(std::string_view shape) {
        const qsizetype start = m_at;
        for (size_t index = 0; index < shape.size(); ++index) {
            if (shape[index] == '*') {
                while (fits(peek(), shape[index - 1]))
                    ++m_at;
            } else if (fits(peek(), shape[index])) {
                ++m_at;
            } else {
                m_at = start;
                return false;
            }
        }
        return true;
    }

    template <typename... Shapes> bool takeAny(Shapes... shapes) { return (take(shapes) || ...); }

    // A quick test that rejects almost all lines without a time.
    bool mayBeClockTime() const {
        const uchar* text = m_text + m_at;
        const qsizetype size = m_size - m_at;
        const qsizetype at = size > 0 && (text[0] == '[' || text[0] == '(') ? 1 : 0;
        return size >= at + 8 && (text[at + 2] == ':' || text[at + 4] == '-' ||
                                  (text[at] >= 'A' && text[at + 3] == ' ' && text[at + 6] == ' '));
    }

    bool clockTime() {
        takeAny("[", "(");
        takeAny("9999-99-99T", "9999-99-99 ", "Aaa 99 ", "Aaa  9 ");
        if (!take("99:99:99"))
            return false;
        takeAny(".9*", ",9*");
        takeAny("Z", " UTC", "+99:99", "-99:99", "+9999", "-9999", " +99:99", " -99:99", " +9999", " -9999");
        takeAny("]", ")");
        take(":");
        return m_at == m_size || peek() == ' ' || peek() == '\t';
    }

    bool cloudBuildStep() {
        if (take(" - \"")) {
            while (m_at < m_size && peek() != '"')
                ++m_at;
            return take("\":");
        }
        return take(":");
    }

    bool secondsPassed() {
        ++m_at;
        while (peek() == ' ')
            ++m_at;
        const qsizetype start = m_at;
        while (fits(peek(), '9'))
            ++m_at;
        return m_at > start && peek() == '.' && takeAny(".9*]", ".9*s]");
    }

    // BuildKit's summary of a failed step has only the seconds, to four figures or to a tenth.
    bool bareSeconds() {
        const qsizetype start = m_at;
        if (takeAny("9.999", "99.99", "9999*.9") && peek() == ' ')
            return true;
        m_at = start;
        return false;
    }

    bool stamp() {
        switch (peek()) {
        case '#':
            return takeAny("#9* 9*.9*", "##[a*]");
        case '>':
            return take(">") && peek() == ' ';
        case '[':
            return mayBeClockTime() ? clockTime() : secondsPassed();
        case 'S':
            return take("Step #9*") ? cloudBuildStep() : clockTime();
        default:
            return (fits(peek(), '9') && bareSeconds()) || (mayBeClockTime() && clockTime());
        }
    }

    const uchar* m_text;
    qsizetype m_size;
    qsizetype m_at = 0;
};

} // namespace

qsizetype stampLength(QByteArrayView line) {
    return StampScanner(line).length();
}

qsizetype clockStampLength(QByteArrayView line) {
    return StampScanner(line).clockLength();
}

} // namespace wheelwright
