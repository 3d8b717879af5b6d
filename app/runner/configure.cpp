#include "runner/configure.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "runner/terminal.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTimer>

namespace wheelwright {
namespace {

constexpr qint64 silenceLimitMs = qint64{15} * 60 * 1000;
constexpr qint64 windowArrivalMs = 1500; // a window that started this runner may still be connecting
constexpr int repeatLimit = 3;

class PromptReader : public QObject {
public:
    PromptReader(const Configure& configure, Process& process, Control& control, Journal& journal,
                 BuildLog& log)
        : m_configure(configure), m_process(process), m_control(control), m_journal(journal), m_log(log) {
        process.setInput(m_terminal.slave());
        connect(&process, &Process::printed, this, [this](const QByteArray& bytes) {
            m_output = (m_output + bytes).right(4096);
            m_quiet.start();
            m_seenWaiting = false;
        });
        connect(&control, &Control::answered, this, [this](const QString& text) {
            if (isAsking())
                answer(text.trimmed().replace('\n', ' ')); // a second line would answer the next question
        });
        connect(&m_poll, &QTimer::timeout, this, &PromptReader::poll);
        m_quiet.start();
        m_poll.start(100);
    }

private:
    bool isAsking() const { return !m_journal.state().question.isEmpty(); }

    bool isWaiting() const {
        // If the kernel hides what a process is doing, output that ends like a prompt counts as waiting.
        const bool looksLikePrompt =
            (m_output.endsWith(": ") || m_output.endsWith("] ")) && m_quiet.hasExpired(5000);
        return m_quiet.hasExpired(100) && (looksLikePrompt || m_terminal.isBeingRead());
    }

    void poll() {
        const bool seenBefore = std::exchange(m_seenWaiting, false);
        if (isAsking()) {
            if (!m_control.hasWindow() && m_quiet.hasExpired(windowArrivalMs))
                answer(
                    {},
                    Tr::tr("(no recipe knows this question and no window is open, so it takes its default)"));
        } else if (isWaiting()) {
            // A prompt printed while we were looking is still in the pipe, and has been read by the next
            // poll.
            if (seenBefore)
                respond();
            else
                m_seenWaiting = true;
        } else if (m_quiet.hasExpired(silenceLimitMs)) {
            m_process.abort(
                Message::tr("configure printed nothing for %1.").arg(durationText(silenceLimitMs)));
        }
    }

    void respond() {
        // The last paragraph: what came before belongs to questions that the environment answered.
        const QString prompt = QString::fromUtf8(m_output).trimmed().section("\n\n", -1).trimmed();
        const Configure::Prompt* known = nullptr;
        qsizetype latest = -1;
        for (const auto& candidate : m_configure.prompts) {
            const auto at = prompt.lastIndexOf(QRegularExpression(candidate.pattern));
            if (at > latest) {
                latest = at;
                known = &candidate;
            }
        }
        const int times = ++m_timesAsked[known ? known->variable : prompt];
        if (known && times > 1) {
            m_process.abort(Message::tr("configure refused “%1” as the answer for %2.")
                                .arg(known->answer, known->variable));
        } else if (known) {
            answer(known->answer);
        } else if (times > repeatLimit && !m_control.hasWindow()) {
            m_process.abort(
                Message::tr("configure does not accept the default for this question: %1").arg(prompt));
        } else {
            m_journal.record(events::QuestionAsked{prompt.isEmpty() ? "?" : prompt});
        }
    }

    void answer(const QString& text, const QString& remark = {}) {
        if (isAsking())
            m_journal.record(events::QuestionAnswered{});
        m_log.write((text + remark).toUtf8() + '\n'); // as a terminal would echo it
        m_output.clear();
        m_quiet.start();
        m_terminal.type(text);
    }

    const Configure& m_configure;
    Process& m_process;
    Control& m_control;
    Journal& m_journal;
    BuildLog& m_log;
    Terminal m_terminal;
    QByteArray m_output; // since the last answer
    QElapsedTimer m_quiet;
    bool m_seenWaiting = false;
    QTimer m_poll;
    QHash<QString, int> m_timesAsked;
};

} // namespace

void runConfigure(const Configure& configure, Process& process, Control& control, Journal& journal,
                  BuildLog& log) {
    const QDateTime before = QFileInfo(configure.result).lastModified();
    {
        const PromptReader promptReader(configure, process, control, journal, log);
        process.runOrThrow();
    }
    if (QFileInfo(configure.result).lastModified() == before)
        throw Error(Message::tr("configure gave up without writing %1, although it ended with status 0.")
                        .arg(configure.result));

    const QString written = QString::fromUtf8(readFile(configure.result, mebibyte));
    for (const auto& expected : configure.expectations) {
        if (written.contains(expected.text) == expected.present)
            continue;
        const Message message = expected.present
                                    ? Message::tr("configure did not keep the answer for %1: %2 lacks “%3”.")
                                    : Message::tr("configure did not keep the answer for %1: %2 has “%3”.");
        throw Error(message.arg(expected.variable, configure.result, expected.text));
    }
}

} // namespace wheelwright
