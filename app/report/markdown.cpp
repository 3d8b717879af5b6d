#include "base/error.h"
#include "log/lines.h"
#include "log/progress.h"
#include "report/summary.h"
#include "report/writers.h"

#include <deque>
#include <map>

namespace wheelwright {
namespace {

// GitHub allows 65,536 characters in an issue. Counting bytes is on the safe side, and the rest is left for
// the user's text.
constexpr qsizetype issueBytes = 62'000;

qsizetype byteCount(const QString& text) {
    return text.toUtf8().size();
}

// Words that Markdown or GitHub would interpret are marked as code. For example, "@llvm-project" would notify
// someone.
QString markdownProse(const QString& text) {
    static const QRegularExpression active(
        R"([\\`*\[\]<>&~|#@$]|(?<![^\W_])_|_(?![^\W_])|://|www\.|:\w+:|GH-\d)");
    QStringList words = withoutMiddle(text.simplified(), 700).split(' ');
    for (QString& word : words) {
        if (word.contains(active))
            word = '`' + word.replace('`', '\'') + '`';
    }
    return words.join(' ');
}

// No line can close the fence, because each starts with a number, a key, a bracket or a prompt. The fence is
// still made longer than any run of backticks inside, for Markdown parsers that are less strict.
QString fenced(const QString& lines, const QString& language) {
    QString fence = "```";
    while (fence.size() < 100 && lines.contains(fence))
        fence += '`';
    return fence + language + '\n' + lines + fence + '\n';
}

QString markdownList(const QList<ReportRow>& rows) {
    QString text;
    for (const ReportRow& row : rows)
        text += "- **" + markdownProse(row.label) + ":** " + markdownProse(row.value) + '\n';
    return text;
}

QString markdownFolded(const QString& title, const QString& body) {
    return "\n<details><summary>" + title.toHtmlEscaped() + "</summary>\n\n" + body + "\n</details>\n";
}

QString firstLines(const QString& text, qsizetype bytes) {
    QString kept;
    for (const QString& whole : text.split('\n').mid(0, text.count('\n'))) {
        const QString line = withoutMiddle(whole, 2000) + '\n';
        bytes -= byteCount(line);
        if (bytes < 0)
            return kept + "…\n";
        kept += line;
    }
    return kept;
}

QString numbered(qint64 line, const QString& text) {
    return QString::number(line).rightJustified(6) + "  " + withoutMiddle(text, 1000) + '\n';
}

// Finds a Bazel build command, either logged by the runner or typed at a shell prompt.
QString bazelCommandIn(const QString& line) {
    static const QRegularExpression command(
        R"(\A(?:\S{0,100}[$#]|\+) (?:cd .* && )?((?:\w+=(?:'[^']*'|[^\s'])* )*(?:'[^']*/bazel'|\S*bazel(?:isk)?) (?:--\S+ )*build .*))");
    return line.contains(" build ") ? command.match(line).captured(1) : QString();
}

// Used when the log shows no command. The last Bazel command in the script is the one that compiles.
QString bazelCommandOfScript(const QString& script) {
    static const QRegularExpression continuation(R"( \\\n *)");
    static const QRegularExpression command(R"((?m)^ *(\S*/bin/bazel build .*))");
    QString last;
    for (const auto& match : command.globalMatch(QString(script).replace(continuation, " ")))
        last = match.captured(1);
    return last;
}

// Collects the lines that are worth quoting in an issue, using bounded memory.
class Excerpt {
public:
    Excerpt(qint64 errorsFrom, bool isSelection) : m_errorsFrom(errorsFrom), m_isSelection(isSelection) {}

    void see(const LogPiece& piece) {
        if (!piece.isChosen || !piece.begins || !piece.isShown())
            return;
        if (!m_isSelection && piece.text.startsWith('[') && parseProgress(piece.text)) {
            m_progress = piece;
            return;
        }
        addHeldProgress();
        add(piece);
    }

    // Lines are chosen in this order: the diagnosed lines, the end of the log, and the other errors. For a
    // short log or a selection, the remaining space is filled from both ends.
    QString text(const QList<Diagnosis>& causes, qsizetype bytes) {
        addHeldProgress();
        std::map<qint64, const Row*> taken;
        const auto take = [&](const Row& row) {
            const qsizetype cost = byteCount(numbered(row.line, row.text)) + byteCount(gap);
            if (cost <= bytes && taken.emplace(row.index, &row).second)
                bytes -= cost;
        };
        for (const Rows& error : m_errors) {
            if (std::ranges::any_of(causes, [&](const Diagnosis& cause) {
                    return error.front().line <= cause.line && cause.line <= error.back().line;
                }))
                std::ranges::for_each(error, take);
        }
        for (qsizetype back = 1; back <= std::min<qsizetype>(20, std::ssize(m_tail)); ++back)
            take(m_tail.end()[-back]);
        for (const Rows& error : m_errors)
            std::ranges::for_each(error, take);
        for (qsizetype at = 0; (m_isSelection || m_rowCount <= 200) && at < std::ssize(m_head); ++at) {
            take(m_head[at]);
            take(m_tail.rbegin()[at]);
        }

        QString lines;
        qint64 last = 0;
        for (const auto& [index, row] : taken)
            lines += (row->line > std::exchange(last, row->line) + 1 ? gap : QString()) +
                     numbered(row->line, row->text);
        return lines;
    }

private:
    struct Row {
        qint64 index = 0;
        qint64 line = 0;
        QString text;
    };

    using Rows = std::vector<Row>;

    static constexpr qsizetype endRows = 2000;
    static inline const QString gap = "     …\n";

    void add(const LogPiece& piece) {
        const Row row{m_rowCount++, piece.line,
                      piece.text.size() > 4000 ? withoutMiddle(piece.text, 4000) : piece.text};
        if (std::ssize(m_head) < endRows)
            m_head.push_back(row);
        m_tail.push_back(row);
        if (std::ssize(m_tail) > endRows)
            m_tail.pop_front();
        if (piece.offset >= m_errorsFrom && isErrorLine(piece.text))
            startError();
        else if (m_following-- > 0)
            m_errors.back().push_back(row);
    }

    void addHeldProgress() {
        if (const auto held = std::exchange(m_progress, std::nullopt))
            add(*held);
    }

    // The first errors and the last are kept: a log may hold several attempts.
    void startError() {
        if (m_errors.size() == 60)
            m_errors.erase(m_errors.begin() + 30);
        m_errors.emplace_back(m_tail.end() - std::min<qsizetype>(6, std::ssize(m_tail)), m_tail.end());
        m_following = 8;
    }

    qint64 m_errorsFrom;
    bool m_isSelection;
    std::optional<LogPiece> m_progress; // only the last of consecutive progress lines is kept
    Rows m_head;
    std::deque<Row> m_tail;
    std::deque<Rows> m_errors; // each with the lines around it
    qint64 m_rowCount = 0;
    qint64 m_following = 0;
};

} // namespace

QString issueMarkdown(const ExportInput& input) {
    const BuildRecord& record = input.record;
    const bool isSelection = !input.log.ranges.isEmpty();
    const StepState* failed = record.state.step(record.state.failure.step);
    Excerpt excerpt(failed && !isSelection ? failed->logOffset : 0, isSelection);
    QString command = bazelCommandOfScript(record.script);
    const ReportSummary summary = summarise(input.log, record, input.progress, [&](const LogPiece& piece) {
        excerpt.see(piece);
        if (const QString run = piece.begins ? bazelCommandIn(piece.text) : QString(); !run.isEmpty())
            command = run;
    });

    QString text = "## " + markdownProse(summary.title) + "\n\n" + markdownList(summary.rows);
    for (const Diagnosis& cause : summary.causes) {
        QString section = "\n**" + Tr::tr("Cause") + ":** " + markdownProse(cause.cause) + "\n\n" +
                          fenced(numbered(cause.line, cause.evidence), "text");
        if (!cause.remedy.isEmpty())
            section += '\n' + Tr::tr("Remedy: %1").arg(markdownProse(cause.remedy)) + '\n';
        if (byteCount(text + section) < issueBytes / 2)
            text += section;
    }
    if (!command.isEmpty())
        text += "\n**" + Tr::tr("Bazel command") + ":**\n\n" +
                fenced("$ " + withoutMiddle(command, 3000) + '\n', "console");
    if (!record.machine.isEmpty())
        text += markdownFolded(Tr::tr("Machine"), firstLines(markdownList(record.machineRows()), 6000));
    if (!record.plan.isEmpty())
        text += markdownFolded(Tr::tr("Plan"), fenced(firstLines(record.planText(), 10'000), "toml"));
    text += "\n### " + Tr::tr("Log") + "\n\n";
    return text + fenced(excerpt.text(summary.causes, issueBytes - byteCount(text)), "text");
}

} // namespace wheelwright
