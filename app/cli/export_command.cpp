#include "base/error.h"
#include "base/files.h"
#include "base/output.h"
#include "cli/commands.h"
#include "report/export.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <csignal>
#include <unistd.h>

namespace wheelwright {
namespace {

volatile std::sig_atomic_t exportSignal = 0;

extern "C" void noteExportSignal(int signal) {
    exportSignal = signal;
    std::ignore = std::signal(signal, SIG_DFL); // a second one ends even a read that waits on a pipe
}

struct ExportInterrupted {};

ExportFormat chosenFormat(const QCommandLineParser& arguments) {
    const auto index = exportFormatIds().indexOf(arguments.value("format").trimmed().toLower());
    if (index < 0)
        throw Error(Tr::tr("Give --format with one of: %1.").arg(exportFormatIds().join(", ")));
    return static_cast<ExportFormat>(index);
}

// Shown only at a terminal, and wiped at the end.
class TerminalProgress {
public:
    ~TerminalProgress() {
        if (m_percent >= 0)
            printToStandardError("\r    \r");
    }

    void show(double share) {
        if (exportSignal != 0)
            throw ExportInterrupted();
        const int percent = static_cast<int>(share * 100);
        if (m_isTerminal && std::exchange(m_percent, percent) != percent)
            printToStandardError(QString("\r%1%").arg(percent, 3).toUtf8());
    }

private:
    bool m_isTerminal = isatty(STDERR_FILENO) != 0;
    int m_percent = -1;
};

void exportToOutput(ExportRequest request, const QString& output) {
    const QTemporaryDir scratch;
    // HTML reads the log twice, which a pipe does not allow.
    if (const QFileInfo source(request.source);
        request.format == ExportFormat::Html && source.exists() && !source.isFile() && !source.isDir()) {
        if (!scratch.isValid())
            throw Error(Message::tr("Cannot write %1: %2").arg(QDir::tempPath(), scratch.errorString()));
        exportToFile({request.source, ExportFormat::Text}, scratch.filePath("log"));
        request.source = scratch.filePath("log");
    }
    if (output == "-" || output == "/dev/stdout") {
        QFile out;
        out.open(stdout, QIODevice::WriteOnly);
        exportTo(request, out, output);
        if (!out.flush())
            throw Error(Message::tr("Cannot write %1: %2").arg(output, out.errorString()));
        return;
    }
    // So that the unfinished file is removed.
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(number, noteExportSignal) == SIG_IGN)
            std::ignore = std::signal(number, SIG_IGN);
    }
    TerminalProgress progress;
    exportToFile(request, output, [&](double share) { progress.show(share); });
}

} // namespace

int exportCommand(const QCommandLineParser& arguments) {
    ExportRequest request{arguments.positionalArguments().first(), chosenFormat(arguments)};
    if (arguments.value("output").isEmpty())
        throw Error(Tr::tr("Give the file to write with -o, or “-o -” for standard output."));
    if (arguments.isSet("anonymous"))
        request.hidden = PersonalNames::ofThisMachine();
    request.inEnglish = arguments.isSet("english");
    try {
        exportToOutput(request, arguments.value("output"));
    } catch (const ExportInterrupted&) {
        std::ignore = std::raise(exportSignal);
        return 1;
    }
    return 0;
}

} // namespace wheelwright
