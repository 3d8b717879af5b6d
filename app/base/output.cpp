#include "base/output.h"

#include "base/files.h"

#include <QTemporaryFile>

#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <poll.h>
#include <sys/stat.h>
#include <thread>
#include <tuple>
#include <unistd.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

// Writes are small, so that a slow reader still shows progress and is not mistaken for a stalled one.
constexpr qint64 pieceSize = 4096;

// A queue of unwritten output. The first mebibyte is kept in memory, and the rest in a temporary file.
class Backlog {
public:
    bool isEmpty() const { return m_head.isEmpty() && m_readAt == m_writeAt; }

    // If the disk is full, the terminal misses some output and the build continues.
    void append(const QByteArray& bytes) {
        if (m_readAt == m_writeAt && m_head.size() < mebibyte)
            m_head += bytes;
        else if (m_tail.isOpen() || m_tail.open())
            m_writeAt +=
                std::max<qint64>(0, pwrite(m_tail.handle(), bytes.constData(), bytes.size(), m_writeAt));
    }

    QByteArray take() {
        QByteArray piece = m_head.left(pieceSize);
        m_head.remove(0, piece.size());
        if (!piece.isEmpty())
            return piece;
        piece.resize(std::min(pieceSize, m_writeAt - m_readAt));
        const qint64 count = pread(m_tail.handle(), piece.data(), piece.size(), m_readAt);
        m_readAt = count > 0 ? m_readAt + count : m_writeAt;
        if (m_readAt == m_writeAt)
            m_readAt = m_writeAt = 0;
        return piece.left(std::max<qint64>(0, count));
    }

private:
    QByteArray m_head;
    QTemporaryFile m_tail;
    qint64 m_readAt = 0;
    qint64 m_writeAt = 0;
};

void writeAll(QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 count = write(STDOUT_FILENO, bytes.data(), bytes.size());
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        if (count >= 0)
            bytes = bytes.sliced(count);
        else if (errno == EAGAIN)
            poll(&output, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

// Never destroyed, since its thread may still be held up in a write when the program ends.
class Printer {
public:
    static Printer& instance() {
        static auto* const printer = new Printer;
        return *printer;
    }

    void print(const QByteArray& bytes) {
        const std::scoped_lock lock(m_mutex);
        m_backlog.append(bytes);
        m_hasPrinted = true;
        m_changed.notify_all();
    }

    bool hasPrinted() {
        const std::scoped_lock lock(m_mutex);
        return m_hasPrinted;
    }

    void stopWaiting() {
        const std::scoped_lock lock(m_mutex);
        m_waitsForStalledReader = false;
    }

private:
    Printer() {
        std::thread([this] { writeForEver(); }).detach();
        std::ignore = std::atexit([] { instance().waitForReader(); });
    }

    [[noreturn]] void writeForEver() {
        sigset_t brokenPipe;
        sigemptyset(&brokenPipe);
        sigaddset(&brokenPipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
        for (std::unique_lock lock(m_mutex);;) {
            m_changed.wait(lock, [this] { return !m_backlog.isEmpty(); });
            const QByteArray piece = m_backlog.take();
            m_isWriting = true;
            lock.unlock();
            writeAll(piece);
            lock.lock();
            m_isWriting = false;
            m_changed.notify_all();
        }
    }

    void waitForReader() {
        // No work remains that needs a clean shutdown, so signals may now end the program directly.
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            if (std::signal(number, SIG_DFL) == SIG_IGN)
                std::ignore = std::signal(number, SIG_IGN);
        }
        std::unique_lock lock(m_mutex);
        while (m_isWriting || !m_backlog.isEmpty()) {
            if (m_changed.wait_for(lock, 2s) == std::cv_status::timeout && !m_waitsForStalledReader)
                return;
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    Backlog m_backlog;
    bool m_hasPrinted = false;
    bool m_isWriting = false;
    bool m_waitsForStalledReader = true;
};

bool errorsGoWithOutput() {
    using Status = struct stat;
    Status output{};
    Status errors{};
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
           output.st_dev == errors.st_dev && output.st_ino == errors.st_ino;
}

} // namespace

void printOut(const QByteArray& bytes) {
    Printer::instance().print(bytes);
}

void printToStandardError(const QByteArray& bytes) {
    // When stderr and stdout are the same file, errors are queued behind earlier output to keep the order. A
    // command that has never called printOut() has nothing queued.
    if (errorsGoWithOutput() && Printer::instance().hasPrinted())
        printOut(bytes);
    else
        std::ignore = std::fwrite(bytes.constData(), 1, bytes.size(), stderr);
}

void stopWaitingForReader() {
    Printer::instance().stopWaiting();
}

} // namespace wheelwright
