#include "report/bundle.h"

#include "base/archive.h"
#include "base/error.h"
#include "base/files.h"
#include "base/zip_writer.h"
#include "plan/folders.h"
#include "report/writers.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <map>

namespace wheelwright {
namespace {

constexpr int bundleFormat = 1;
constexpr auto manifestName = "tf-wheelwright-bundle.json";

using OffsetMap = std::map<qint64, qint64>;

bool isOffsetKey(const QString& key) {
    return key.endsWith("_offset");
}

OffsetMap offsetsIn(const QList<QJsonObject>& journal) {
    OffsetMap offsets;
    for (const QJsonObject& event : journal) {
        for (const QString& key : event.keys()) {
            if (isOffsetKey(key))
                offsets[event[key].toInteger()] = 0;
        }
    }
    return offsets;
}

// Maps each offset to the start of its line in the bundled log, or of the next line if that one is left out.
// Redraws are kept, so the bundle gets the same diagnosis as the original log.
void writeBundledLog(const ExportInput& input, ZipWriter& zip, OffsetMap& offsets) {
    auto next = offsets.begin();
    qint64 written = 0;
    qint64 lineStart = 0;
    QByteArray block;
    input.log.readChosen(input.progress, [&](const LogPiece& piece) {
        for (; next != offsets.end() && next->first < piece.end; ++next)
            next->second = lineStart;
        block += piece.text.toUtf8();
        if (piece.ending != LogPiece::Ending::None)
            block += piece.ending == LogPiece::Ending::Line ? '\n' : '\r';
        if (piece.ending == LogPiece::Ending::Line)
            lineStart = written + block.size();
        if (block.size() >= mebibyte) {
            written += block.size();
            zip.write(std::exchange(block, {}));
        }
    });
    zip.write(block);
    for (; next != offsets.end(); ++next)
        next->second = lineStart;
}

QByteArray movedJournal(const QList<QJsonObject>& journal, const OffsetMap& offsets) {
    QByteArray lines;
    for (QJsonObject event : journal) {
        for (const QString& key : event.keys()) {
            if (isOffsetKey(key))
                event[key] = offsets.at(event.value(key).toInteger());
        }
        lines += QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n';
    }
    return lines;
}

// Returns nothing for a pipe, because reading would consume its data.
QByteArray headOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(256) : QByteArray();
}

QByteArray manifestOf(const QString& file) {
    return readArchiveMember(
        file, QRegularExpression("^([^/]+/)?" + QRegularExpression::escape(manifestName) + '$'));
}

void requireKnownFormat(const QString& file) {
    const int format = QJsonDocument::fromJson(manifestOf(file))["format"].toInt();
    if (format < 1)
        throw Error(Tr::tr("%1 is not a TF Wheelwright bundle.").arg(file));
    if (format > bundleFormat)
        throw Error(Message::tr("%1 was written by a newer TF Wheelwright.").arg(file));
}

// Keeps only the known record files. Programs, links and anything else in the archive are dropped.
void keepRecords(const QString& file, const QString& unpacked, const QString& folder) {
    makeFolder(folder);
    for (const QString name :
         {manifestName, "plan.toml", "machine.json", "script.sh", "journal.jsonl", "build.log"}) {
        const QFileInfo member(unpacked + '/' + name);
        if (member.isFile() && !member.isSymLink()) {
            QFile::setPermissions(member.filePath(), QFile::ReadOwner | QFile::WriteOwner);
            movePath(member.filePath(), folder + '/' + name);
        }
    }
    const Folders folders{folder};
    if (!QFileInfo::exists(folders.log()) || !isOpenedBundle(folder))
        throw Error(Tr::tr("%1 is not a TF Wheelwright bundle.").arg(file));
    for (const QString& needed : {folders.plan(), folders.journal()}) {
        if (!QFileInfo::exists(needed))
            writeFile(needed, {});
    }
}

void removeOldBundles(const QString& store) {
    const QDateTime monthAgo = QDateTime::currentDateTime().addMonths(-1);
    for (const QFileInfo& entry :
         QDir(store).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.lastModified() < monthAgo)
            QDir(entry.filePath()).removeRecursively();
    }
}

} // namespace

void writeBundle(const ExportInput& input, QIODevice& device, const QString& name) {
    const BuildRecord& record = input.record;
    ZipWriter zip(device, name);
    const auto add = [&](const QString& member, const QByteArray& content) {
        if (content.isEmpty())
            return;
        zip.startMember(member);
        zip.write(content);
    };
    add(manifestName, QJsonDocument(QJsonObject{{"format", bundleFormat},
                                                {"version", QCoreApplication::applicationVersion()},
                                                {"anonymous", input.log.scrubber.hidesNames()},
                                                {"whole_log", input.log.ranges.isEmpty()}})
                          .toJson());
    add("plan.toml", record.planText().toUtf8());
    add("machine.json", record.machine.isEmpty() ? QByteArray() : QJsonDocument(record.machine).toJson());
    add("script.sh", record.script.toUtf8());
    OffsetMap offsets = offsetsIn(record.journal);
    zip.startMember("build.log");
    writeBundledLog(input, zip, offsets);
    add("journal.jsonl", movedJournal(record.journal, offsets));
    zip.finish();
}

bool isBundle(const QString& file) {
    if (!headOf(file).startsWith("PK\x03\x04"))
        return false;
    try { // the manifest is first, unless somebody has unpacked the bundle and packed it again
        return headOf(file).contains(manifestName) || !manifestOf(file).isEmpty();
    } catch (const Error&) {
        return false;
    }
}

QString openBundle(const QString& file) {
    requireKnownFormat(file);
    const QString store = cacheFolder() + "/bundles";
    makeFolder(store);
    removeOldBundles(store);
    QString folder =
        store + '/' + QFileInfo(file).completeBaseName().left(50) + '-' + sha256OfFile(file).left(16);
    if (isOpenedBundle(folder))
        return folder;
    const QTemporaryDir scratch(store + "/unpacking-XXXXXX");
    if (!scratch.isValid())
        throw Error(Message::tr("Cannot write %1: %2").arg(store, scratch.errorString()));
    extractArchive(file, scratch.filePath("all"));
    keepRecords(file, scratch.filePath("all"), scratch.filePath("records"));
    if (!isOpenedBundle(folder)) // another window may have unpacked it meanwhile
        movePath(scratch.filePath("records"), folder);
    return folder;
}

bool isOpenedBundle(const QString& folder) {
    return QFileInfo::exists(folder + '/' + manifestName);
}

} // namespace wheelwright
