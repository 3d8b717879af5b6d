#include "log/log_pattern.h"

#include "base/error.h"

#include <QRegularExpression>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace wheelwright {
namespace {

// Whether the query might match a line feed. To be safe, this is true for negated classes, options, verbs and
// all but the common escapes.
bool maySeeLineEnds(const LogQuery& query) {
    static const QRegularExpression doubtful(R"(\[[\^:]|\(\*|\(\?[^:]|\\[^dwbS[:punct:] ]|[\x00-\x1f])");
    return query.isRegex ? query.text.contains(doubtful) : query.text.contains('\n');
}

// Matching bytes is faster. UTF-8 mode is needed only if the query contains non-ASCII text or counts
// characters.
bool needsUnicode(const LogQuery& query) {
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");
    static const QRegularExpression anyLetter(R"(\\[^S](*SKIP)(*FAIL)|\\S|\.(?![*+]))");
    return query.text.contains(beyondAscii) ||
           (query.isRegex && (maySeeLineEnds(query) || query.text.contains(anyLetter)));
}

template <typename Type> using Owned = std::unique_ptr<Type, void (*)(Type*)>;

} // namespace

LogPattern::LogPattern(const LogQuery& query) : m_keepsToOneLine(!maySeeLineEnds(query)) {
    const QByteArray source = query.text.toUtf8();
    const uint32_t options =
        (needsUnicode(query) ? PCRE2_UTF | PCRE2_MATCH_INVALID_UTF : 0) |
        (query.matchesCase ? 0 : PCRE2_CASELESS) |
        (query.isRegex ? PCRE2_MULTILINE | PCRE2_ALT_CIRCUMFLEX | PCRE2_NEVER_BACKSLASH_C : PCRE2_LITERAL);
    int fault = 0;
    PCRE2_SIZE place = 0;
    m_code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(source.constData()), source.size(), options,
                               &fault, &place, nullptr),
                 pcre2_code_free);
    if (!m_code) {
        std::array<char, 256> cause{};
        pcre2_get_error_message(fault, reinterpret_cast<PCRE2_UCHAR*>(cause.data()), cause.size());
        throw Error(Tr::tr("The regular expression is not valid: %1").arg(QString::fromUtf8(cause.data())));
    }
    size_t codeSize = 0;
    pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE);
    pcre2_pattern_info(m_code.get(), PCRE2_INFO_JITSIZE, &codeSize);
    m_isMachineCode = codeSize > 0;
    // Without JIT, PCRE2 validates all the remaining UTF-8 on every call, so searching line by line is
    // faster.
    m_keepsToOneLine &= m_isMachineCode;
}

struct LogPattern::Finder::State {
    LogPattern pattern;
    Owned<pcre2_match_data> match{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    Owned<pcre2_match_context> context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    Owned<pcre2_jit_stack> stack{pcre2_jit_stack_create(1 << 15, 1 << 22, nullptr), pcre2_jit_stack_free};
};

LogPattern::Finder::Finder(const LogPattern& pattern) : m_state(new State{pattern}) {
    pcre2_jit_stack_assign(m_state->context.get(), nullptr, m_state->stack.get());
    pcre2_set_match_limit(m_state->context.get(), 1'000'000);
}

LogPattern::Finder::~Finder() = default;

std::optional<TextSpan> LogPattern::Finder::find(QByteArrayView text, qsizetype from) const {
    const auto match = m_state->pattern.m_isMachineCode ? pcre2_jit_match : pcre2_match;
    const int status =
        match(m_state->pattern.m_code.get(), reinterpret_cast<PCRE2_SPTR>(text.isEmpty() ? "" : text.data()),
              text.size(), from, 0, m_state->match.get(), m_state->context.get());
    if (status == PCRE2_ERROR_NOMATCH)
        return std::nullopt;
    if (status < 0)
        throw Error(Tr::tr("The expression takes too long to match."));
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(m_state->match.get());
    return TextSpan{static_cast<qsizetype>(std::min(ends[0], ends[1])), static_cast<qsizetype>(ends[1])};
}

QList<TextSpan> LogPattern::spansIn(const QString& line) const {
    const QByteArray bytes = line.toUtf8();
    const Finder finder(*this);
    const auto columnOf = [&](qsizetype at) { return QString::fromUtf8(bytes.constData(), at).size(); };
    QList<TextSpan> spans;
    try {
        for (qsizetype from = 0; from < bytes.size() && spans.size() < 100;) {
            const auto found = finder.find(bytes, from);
            if (!found)
                break;
            if (found->to > found->from)
                spans << TextSpan{columnOf(found->from), columnOf(found->to)};
            from = std::max(found->to, from + 1);
        }
    } catch (const Error&) {
        return {}; // the search reports this error
    }
    return spans;
}

} // namespace wheelwright
