#include "runner/performer.h"

#include "base/archive.h"
#include "base/error.h"
#include "base/files.h"
#include "bazel/downloads.h"
#include "machine/probes.h"
#include "net/downloader.h"
#include "runner/configure.h"
#include "runner/publishing.h"
#include "steps/script.h"

#include <QDir>
#include <QTimer>

namespace wheelwright {

Performer::Performer(Folders folders, NetworkSettings network, Control& control, Journal& journal,
                     BuildLog& log)
    : m_folders(std::move(folders)), m_network(std::move(network)), m_control(control), m_journal(journal),
      m_log(log) {}

QString Performer::filledIn(QString text) const {
    return text.replace(treeBazelVersion(), m_bazelVersion);
}

std::unique_ptr<Process> Performer::unlogged(Run run) const {
    for (QString& argument : run.command)
        argument = filledIn(argument);
    for (QString& value : run.environment)
        value = filledIn(value);
    if (run.folder.isEmpty())
        run.folder = m_folders.build;
    return std::make_unique<Process>(
        run, run.usesNetwork ? m_network.proxyEnvironment() : QMap<QString, QString>(), m_control,
        m_container);
}

std::unique_ptr<Process> Performer::logged(Run run) {
    auto process = unlogged(std::move(run));
    QObject::connect(process.get(), &Process::starting, process.get(),
                     [this](const QString& surroundings, const QString& command) {
                         m_log.writeCommand(surroundings, command);
                     });
    QObject::connect(process.get(), &Process::printed, process.get(),
                     [this](const QByteArray& bytes) { m_log.write(bytes); });
    return process;
}

std::optional<QString> Performer::outputOf(const Run& run) const {
    const auto process = unlogged(run);
    QByteArray output;
    QObject::connect(process.get(), &Process::printed, [&](const QByteArray& bytes) { output += bytes; });
    return process->run() == 0 ? std::optional(QString::fromUtf8(output)) : std::nullopt;
}

void Performer::operator()(const Run& run) {
    const QString marker = filledIn(run.doneMarker);
    if (QFileInfo::exists(marker) || QFileInfo::exists(run.skippedIf))
        return;
    logged(run)->runOrThrow();
    if (!marker.isEmpty() && !QFileInfo::exists(marker))
        writeFile(marker, {});
}

void Performer::operator()(const Download& download) {
    Download actual = download;
    for (QString* text : {&actual.url, &actual.file, &actual.sha256Url, &actual.sharedFile})
        *text = filledIn(*text);
    QElapsedTimer sinceReport;
    Downloader(m_network, m_control).fetch(actual, [&](qint64 received, qint64 total) {
        if (sinceReport.isValid() && !sinceReport.hasExpired(500))
            return;
        sinceReport.start();
        m_journal.record(events::TransferProgress{QFileInfo(actual.file).fileName(), received, total});
    });
    m_journal.record(events::TransferDone{});
}

void Performer::operator()(const Extract& extract) {
    const QString archive = filledIn(extract.archive);
    try {
        extractArchive(archive, extract.folder, [this] { m_control.checkpoint(); });
    } catch (const DamagedArchive&) {
        // With no checksum to catch it, a damaged download would otherwise stay in the cache for ever.
        if (archive.startsWith(m_folders.downloads + '/'))
            QFile::remove(archive);
        throw;
    }
}

void Performer::operator()(const Clone& clone) {
    Run run = clone.clone;
    run.command << clone.folder;
    (*this)(EmptyFolder{clone.folder});
    (*this)(run);
}

void Performer::operator()(const WriteFile& file) const {
    makeFolder(QFileInfo(file.path).path());
    writeFile(file.path, file.content.toUtf8());
}

void Performer::operator()(const WriteLauncher& launcher) const {
    (*this)(WriteFile{launcher.path,
                      launcherText({launcher.path, filledIn(launcher.program), launcher.arguments})});
    makeExecutable(launcher.path);
}

void Performer::operator()(const EmptyFolder& folder) const {
    removeFolder(folder.path);
    makeFolder(folder.path);
}

void Performer::operator()(const ReadBazelVersion& read) {
    const QString asked = bazelVersionIn(LocalHost().read(read.file));
    m_bazelVersion = asked.isEmpty() ? read.fallback : asked;
}

// Keep this consistent with apply_patch and apply_optional_patch in script_prelude.sh.
void Performer::operator()(const ApplyPatch& patch) {
    const auto command = [&](const QStringList& how) {
        return Run{
            QStringList{"patch", "-p1", "--force", "--no-backup-if-mismatch", "--input=" + patch.file} + how,
            patch.folder};
    };
    const auto fits = [&](const QString& direction, const QString& fuzz) {
        return unlogged(command({direction, fuzz, "--dry-run"}))->run() == 0;
    };
    const QByteArray diff = readFile(patch.file, mebibyte);
    const QDir records(patchRecords(patch.folder));
    // Only an exact fit shows that the source is the one that an optional patch was written for.
    const QStringList fuzzOptions =
        patch.isOptional ? QStringList{"--fuzz=0"} : QStringList{"--fuzz=0", "--fuzz=1", "--fuzz=2"};
    // The closest fit decides: with fuzz, a patch that only removes lines fits in reverse almost anywhere.
    for (const QString& fuzz : fuzzOptions) {
        if (fits("--reverse", fuzz))
            return; // it is there already
        if (fits("--forward", fuzz)) {
            logged(command({"--forward", fuzz}))->runOrThrow();
            makeFolder(records.path());
            writeFile(records.filePath(patchRecordName(diff)), diff);
            return;
        }
    }
    const auto isRecorded = [&](const QString& name) { return records.exists(name); };
    if (isRecorded(patchRecordName(diff)) && std::ranges::any_of(patch.laterRecords, isRecorded))
        return; // it is there already, under a later patch that has changed the same lines
    if (patch.isOptional) {
        if (!isRecorded(patchRecordName(diff)))
            m_log.write("The optional patch " + QFileInfo(patch.file).completeBaseName().toUtf8() +
                        " does not fit this source. The build goes on without it.\n");
        return;
    }
    logged(command({"--forward", "--dry-run"}))->run(); // to show which hunks fail
    if (!patch.original.isEmpty())
        throw Error(
            Message::tr("Your patch %1 does not fit this source, so it was not applied. Correct it, or "
                        "take it out of the plan.")
                .arg(patch.original));
    throw Error(
        Message::tr("The patch %1 does not fit this source, so it was not applied. It can be switched "
                    "off in the plan.")
            .arg(QFileInfo(patch.file).completeBaseName()));
}

void Performer::operator()(const Configure& configure) {
    runConfigure(configure, *logged(configure.run), m_control, m_journal, m_log);
}

void Performer::operator()(const FetchAll& fetch) {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [this] {
        if (const auto transfer = repositoryBeingFetched(m_folders.bazelOutput()))
            m_journal.record(events::TransferProgress{transfer->file, transfer->received});
        else if (m_journal.state().transfer)
            m_journal.record(events::TransferDone{});
    });
    watch.start(1000);

    QStringList missing;
    std::optional<Error> firstFailure;
    for (const Run& run : fetch.runs) {
        QStringList named;
        LineSplitter lines([&](const QString& line, qint64) {
            named << missingDownloadIn(line);
            named.removeAll({});
        });
        const auto process = logged(run);
        QObject::connect(process.get(), &Process::printed,
                         [&](const QByteArray& bytes) { lines.feed(bytes); });
        try {
            process->runOrThrow();
        } catch (const Error& error) {
            firstFailure = firstFailure.value_or(error);
            missing += named;
        }
        m_log.endLine();
    }
    missing.removeDuplicates();
    if (!missing.isEmpty())
        throw Error(Message::tr("%n download(s) failed:\n%1", nullptr, static_cast<int>(missing.size()))
                        .arg(missing.join('\n')));
    if (firstFailure)
        throw Error(*firstFailure);
}

void Performer::operator()(const PublishWheel& publish) {
    m_journal.record(events::WheelStored{publishWheel(publish.from, publish.to)});
}

void Performer::operator()(const EnterContainer& container) {
    for (const QString& folder : container.folders)
        makeFolder(folder);
    m_container = container.command;
}

void Performer::operator()(const CollectWheel& collect) {
    const QString built = newestWheelIn(collect.from, collect.kind);
    const QString kept = collect.to + '/' + QFileInfo(built).fileName();
    (*this)(EmptyFolder{collect.to});
    makeFolder(m_folders.wheels());
    copyFile(built, kept);
    m_journal.record(events::WheelStored{readWheel(kept)});
}

} // namespace wheelwright
