#pragma once

#include <QList>
#include <QString>

#include <memory>
#include <optional>

struct pcre2_real_code_8;

namespace wheelwright {

struct LogQuery {
    QString text;
    bool isRegex = false;
    bool matchesCase = false;
};

struct TextSpan {
    qsizetype from = 0;
    qsizetype to = 0;
};

// A query compiled for UTF-8 that may be invalid, so a log can be searched without decoding it.
class LogPattern {
public:
    explicit LogPattern(const LogQuery& query); // throws an Error for a faulty expression

    // Whether many lines can be searched as one text, with the same result.
    bool keepsToOneLine() const { return m_keepsToOneLine; }

    // The first 100 matches in a line, for highlighting.
    QList<TextSpan> spansIn(const QString& line) const;

    // Each thread needs its own Finder.
    class Finder {
    public:
        explicit Finder(const LogPattern& pattern);
        ~Finder();
        // Throws an Error for an expression that takes too long.
        std::optional<TextSpan> find(QByteArrayView text, qsizetype from = 0) const;

    private:
        struct State;
        std::unique_ptr<State> m_state;
    };

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    bool m_keepsToOneLine;
    bool m_isMachineCode = false;
};

} // namespace wheelwright
