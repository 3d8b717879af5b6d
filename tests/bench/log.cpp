// Times the log window and `diagnose` beside lnav and grep, on logs that it writes itself.
// Usage: xvfb-run -a build/tests/bench_log [LINES...]    (1000000 and 10000000 by default)
#include "ui/log/log_view.h"
#include "ui/log/log_window.h"

#include <QtWidgets>
#include <fmt/format.h>

#include <malloc.h>
#include <thread>

using namespace wheelwright;

namespace {

constexpr int repeats = 3;
const QList<LogQuery> queries{{"undefined reference"},
                              {"compiling"},
                              {"error:|warning:", true},
                              {R"(kernel_\d+7\.cc:\d+)", true},
                              {R"(^\s+\d+ \|)", true}};

// Like a verbose TensorFlow build: progress, warnings with their quotes, and now and then a command line.
void appendLines(std::string& text, qint64 from, qint64 to) {
    const auto out = std::back_inserter(text);
    for (qint64 line = from; line < to; ++line) {
        const std::string file = fmt::format("tensorflow/core/kernels/linalg/kernel_{}.cc", line / 10 % 4999);
        if (line % 1000 == 999)
            fmt::format_to(
                out, "  /usr/bin/gcc {} -c {}\n",
                QByteArray("-iquote bazel-out/k8-opt/bin/external/eigen ").repeated(120).constData(), file);
        else if (line % 10 == 5)
            fmt::format_to(
                out, "In file included from ./tensorflow/core/framework/op_kernel.h:37, from {}:19:\n", file);
        else if (line % 10 == 6)
            fmt::format_to(
                out,
                "{}:{}:23: warning: comparison of integers of different signs in 'size{}' [-Wsign-compare]\n",
                file, line % 900 + 1, line % 3001);
        else if (line % 10 == 7)
            fmt::format_to(
                out, "  {:3} |     for (int index = 0; index < input.shape().dims().size(); ++index) {{\n",
                line % 900 + 1);
        else if (line % 10 == 8)
            text += "      |                         ~~~~~~^~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n";
        else
            fmt::format_to(out, "[{} / 21,734] Compiling {}; {}s local ... (16 actions running)\n",
                           line % 21734, file, line % 97);
    }
}

void writeLog(const QString& path, qint64 lines) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Cannot write %s", qPrintable(path));
    file.write("INFO: Options provided by the client:\nINFO: Found 1 target...\n");
    for (qint64 from = 0; from < lines - 5; from += 10'000) {
        std::string text;
        appendLines(text, from, std::min(from + 10'000, lines - 5));
        file.write(text.data(), std::ssize(text));
    }
    file.write("ERROR: /src/BUILD:1:1: Compiling a.cc failed: (Exit 1): gcc failed: error executing command\n"
               "gcc: fatal error: Killed signal terminated program cc1plus\n"
               "FAILED: Build did NOT complete successfully\n");
}

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void turnUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // as a real event loop does
    }
}

void turnFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double heapMegabytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// These figures still mean something on a busy machine.
double processorMilliseconds(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

class FirstScreen : public QObject {
public:
    explicit FirstScreen(LogView* view) : m_view(view) { view->viewport()->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        isPainted |= event->type() == QEvent::Paint && m_view->file()->lineCount() > 0;
        return false;
    }

    bool isPainted = false;

private:
    LogView* m_view;
};

// Each measurement is a process of its own, in which only a first window is open, as the wizard would be.
QJsonObject measureWindow(QWidget& wizard, const QString& path) {
    QJsonObject figures;
    QElapsedTimer timer;
    timer.start();
    double before = processorMilliseconds();
    openLogWindow(&wizard, path);
    const auto note = [&](const QString& key) {
        figures[key] = millisecondsOf(timer);
        figures[key + "-cpu"] = processorMilliseconds() - before;
    };
    auto* view = wizard.findChild<LogView*>();
    const FirstScreen screen(view);
    QObject::connect(view->file(), &LogFile::caughtUp, &screen, [&] {
        if (!figures.contains("indexed"))
            note("indexed");
    });
    turnUntil([&] { return screen.isPainted || QFileInfo(path).size() == 0; });
    note("screen");
    turnUntil([&] { return figures.contains("indexed"); });
    QThreadPool::globalInstance()->waitForDone(); // for the diagnosis
    turnFor(300);

    double heap = heapMegabytes();
    for (int number = 0; number < queries.size(); ++number) {
        timer.start();
        before = processorMilliseconds();
        view->search().start(queries[number]);
        turnUntil([&] { return !view->search().isBusy(); });
        note(QString("search%1").arg(number));
        figures[QString("count%1").arg(number)] = view->search().matches().count();
        heap = std::max(heap, heapMegabytes());
    }
    figures["heap"] = heap;
    return figures;
}

QJsonObject measureStream(QWidget& wizard, const QString& path) {
    constexpr qint64 lines = 1'000'000;
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        qFatal("Cannot write %s", qPrintable(path));
    openLogWindow(&wizard, path);
    auto* view = wizard.findChild<LogView*>();
    view->setFollowing(true);
    view->search().start({"warning"});
    turnFor(500);

    std::thread writer([&file] {
        const auto start = std::chrono::steady_clock::now();
        for (qint64 from = 0; from < lines; from += 1000) {
            std::string text;
            appendLines(text, from, from + 1000);
            std::this_thread::sleep_until(start + std::chrono::milliseconds(from / 100));
            file.write(text.data(), std::ssize(text) - 7); // so that lines are also seen unfinished
            file.write(text.data() + text.size() - 7, 7);
        }
    });
    double stall = 0;
    double work = 0;
    double worked = processorMilliseconds(CLOCK_THREAD_CPUTIME_ID);
    QElapsedTimer sinceTick;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, [&] {
        stall = std::max(stall, millisecondsOf(sinceTick));
        const double now = processorMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        work = std::max(work, now - std::exchange(worked, now));
        sinceTick.start();
    });
    sinceTick.start();
    tick.start(1);
    turnFor(11'000);
    tick.stop();
    writer.join();

    turnFor(5000); // for the diagnosis
    const double before = processorMilliseconds();
    turnFor(5000);
    return {{"stall", stall},
            {"work", work},
            {"lost", lines - view->file()->lineCount()},
            {"idle", processorMilliseconds() - before}};
}

struct Run {
    double milliseconds = 0;
    QByteArray output;
};

Run run(const QString& program, const QStringList& arguments) {
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() > 1)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return {millisecondsOf(timer), process.readAllStandardOutput()};
}

QJsonObject runSelf(const QString& mode, const QString& path) {
    return QJsonDocument::fromJson(run(QCoreApplication::applicationFilePath(), {mode, path}).output)
        .object();
}

void compareOn(const QString& path, qint64 lines, double emptyHeap) {
    writeLog(path, lines);
    QMap<QString, QList<double>> samples;
    for (int round = 0; round < repeats; ++round) {
        const QJsonObject ours = runSelf("--window", path);
        for (const QString& key : ours.keys())
            samples[key] << ours[key].toDouble();
        samples["lnav"] << run("lnav", {"-n", "-q", path}).milliseconds;
        samples["diagnose"] << run(WHEELWRIGHT_PROGRAM, {"diagnose", path}).milliseconds;
        for (int number = 0; number < queries.size(); ++number) {
            const Run grep = run("grep", {queries[number].isRegex ? "-ciE" : "-ciF",
                                          QString(queries[number].text).replace(R"(\d)", "[0-9]"), path});
            samples[QString("grep%1").arg(number)] << grep.milliseconds;
            if (grep.output.trimmed().toLongLong() != ours[QString("count%1").arg(number)].toInteger())
                qFatal("grep counts other lines for %s", qPrintable(queries[number].text));
        }
    }
    const auto median = [&](const QString& key) {
        std::ranges::sort(samples[key]);
        return samples[key][repeats / 2];
    };
    const auto row = [&](const QString& what, const QString& key, const char* peer, const QString& peerKey,
                         double aim) {
        fmt::print("| {} | {:.0f} ms | {} {:.0f} ms | {:.2f}× | {}× |\n", what.toStdString(), median(key),
                   peer, median(peerKey), median(key) / median(peerKey), aim);
    };
    fmt::print("\n| {} lines, {} MB | Ours | Peer | Ratio | Aim |\n|---|---|---|---|---|\n", lines,
               QFileInfo(path).size() / 1'000'000);
    fmt::print("| First screen | {:.0f} ms | | | 100 ms |\n", median("screen"));
    row("Indexed, in the window", "indexed", "lnav", "lnav", 0.25);
    row("`diagnose`", "diagnose", "lnav", "lnav", 1);
    for (int number = 0; number < queries.size(); ++number)
        row("Search `" + QString(queries[number].text).replace('|', "\\|") + '`',
            QString("search%1").arg(number), "grep", QString("grep%1").arg(number), 2);
    fmt::print("| Heap a million lines, above an empty log's | {:.1f} MB | | | 20 MB |\n",
               (median("heap") - emptyHeap) * 1e6 / static_cast<double>(lines));
    std::ignore = std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 2 && arguments[0].startsWith("--")) {
        QPushButton wizard(QIcon(":/resources/icons/tf-wheelwright.svg"), "Wizard");
        wizard.show();
        turnFor(300);
        const auto measure = arguments[0] == "--stream" ? measureStream : measureWindow;
        fmt::print("{}", QJsonDocument(measure(wizard, arguments[1])).toJson().constData());
        return 0;
    }

    const QTemporaryDir work;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, QFile::encodeName(work.path())); // lnav keeps sessions
    qputenv("LC_ALL", "C.UTF-8");
    const QString path = work.filePath("build.log");
    const QJsonObject stream = runSelf("--stream", path);
    fmt::print("| 100,000 lines a second for 10 s, with a search | Ours | Aim |\n|---|---|---|\n"
               "| Lines lost | {} | 0 |\n| Longest stall of the window | {:.0f} ms ({:.0f} ms of processor "
               "time) | under 50 ms |\n"
               "| Processor time in 5 idle seconds afterwards | {:.1f} ms | none |\n",
               stream["lost"].toInteger(), stream["stall"].toDouble(), stream["work"].toDouble(),
               stream["idle"].toDouble());
    QFile::resize(path, 0);
    const double emptyHeap = runSelf("--window", path)["heap"].toDouble();
    for (const QString& lines : arguments.isEmpty() ? QStringList{"1000000", "10000000"} : arguments)
        compareOn(path, std::max(100LL, lines.toLongLong()), emptyHeap);
    return 0;
}
