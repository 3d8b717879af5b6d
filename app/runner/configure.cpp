#include "runner/configure.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "machine/host.h"
#include "machine/process_tree.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimer>

#include <QFileInfo>
#include <algorithm>
#include <cstdlib>
#include <fcntl.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

namespace wheelwright {
namespace {

constexpr qint64 silenceLimitMs = qint64{15} * 60 * 1000;
constexpr qint64 windowArrivalMs = 1500; // a window that started this runner may still be connecting
constexpr int repeatLimit = 3;

// configure's input. It is a terminal because Bash's `read -p` shows no prompt on a pipe.
class Terminal {
public:
    Terminal() {
        const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        termios settings{};
        if (master < 0 || unlockpt(master) != 0 || tcgetattr(master, &settings) != 0 ||
            !m_master.open(master, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
            throw Error(Message::tr("Cannot open a terminal for configure: %1").arg(qt_error_string()));
        settings.c_lflag &= ~ECHO;
        tcsetattr(master, TCSANOW, &settings);
        m_path = ptsname(master);
        // Opened without this flag by a session leader, it would become the runner's own terminal.
        m_slave = open(m_path.toLocal8Bit().constData(), O_RDONLY | O_NOCTTY | O_CLOEXEC);
    }

    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    ~Terminal() { close(m_slave); }

    int slave() const { return m_slave; }

    void type(const QString& line) { m_master.write(line.toUtf8() + '\n'); }

    bool isBeingRead() const {
        const QString readingInput = QString::number(SYS_read) + " 0x0 ";
        return std::ranges::any_of(ProcessTable().descendantsOf(getpid()), [&](pid_t pid) {
            const QString process = "/proc/" + QString::number(pid);
            // A container engine is always reading, to pass it on.
            const bool isEngine = argumentsOf(pid).contains("--entrypoint=/bin/bash");
            return !isEngine && QFile::symLinkTarget(process + "/fd/0") == m_path &&
                   Host().read(process + "/syscall").startsWith(readingInput);
        });
    }

private:
    QFile m_master;
    int m_slave = -1;
    QString m_path;
};

class Interview : public QObject {
public:
    Interview(const Configure& configure, Process& process, Control& control, Journal& journal, BuildLog& log)
        : m_configure(configure), m_process(process), m_control(control), m_journal(journal), m_log(log) {
        process.setInput(m_terminal.slave());
        connect(&process, &Process::printed, this, [this](const QByteArray& bytes) {
            m_said = (m_said + bytes).right(4096);
            m_quiet.start();
            m_seenWaiting = false;
        });
        connect(&control, &Control::answered, this, [this](const QString& text) {
            if (isAsking())
                answer(text.trimmed().replace('\n', ' ')); // a second line would answer the next question
        });
        connect(&m_poll, &QTimer::timeout, this, &Interview::poll);
        m_quiet.start();
        m_poll.start(100);
    }

private:
    bool isAsking() const { return !m_journal.state().question.isEmpty(); }

    bool isWaiting() const {
        // Where the kernel hides what a process is doing, a prompt's shape has to tell.
        const bool looksLikePrompt =
            (m_said.endsWith(": ") || m_said.endsWith("] ")) && m_quiet.hasExpired(5000);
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
        const QString prompt = QString::fromUtf8(m_said).trimmed().section("\n\n", -1).trimmed();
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
            m_journal.record("question", {{"text", prompt.isEmpty() ? "?" : prompt}});
        }
    }

    void answer(const QString& text, const QString& remark = {}) {
        if (isAsking())
            m_journal.record("answered");
        m_log.write((text + remark).toUtf8() + '\n'); // as a terminal would echo it
        m_said.clear();
        m_quiet.start();
        m_terminal.type(text);
    }

    const Configure& m_configure;
    Process& m_process;
    Control& m_control;
    Journal& m_journal;
    BuildLog& m_log;
    Terminal m_terminal;
    QByteArray m_said; // since the last answer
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
        const Interview interview(configure, process, control, journal, log);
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
