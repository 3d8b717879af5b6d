#include "record/build_list.h"

#include "base/error.h"
#include "base/toml.h"
#include "plan/plan.h"
#include "record/build_lock.h"
#include "record/journal_reader.h"

#include <QDir>

#include <algorithm>

namespace wheelwright {
namespace {

// An older build has no such file, and is ordered by its date.
qint64 orderOf(const Folders& folders, const BuildState& state) {
    QFile file(orderFile(folders));
    return file.open(QIODevice::ReadOnly) ? file.readLine(32).trimmed().toLongLong() : state.startedAt;
}

// Applies the first event, and moves on to the last few.
void skipMiddle(JournalReader& reader) {
    constexpr qint64 smallJournal = qint64{16} * 1024;
    QFile file(reader.path);
    if (file.size() <= smallJournal || !file.open(QIODevice::ReadOnly))
        return;
    const QByteArray first = file.readLine();
    for (qint64 tail = 1024; file.size() - tail > first.size(); tail *= 2) {
        file.seek(file.size() - tail);
        file.readLine();
        const qint64 start = file.pos();
        if (file.readLine().endsWith('\n')) {
            reader.apply(first);
            reader.position = start;
            return;
        }
    }
}

// The plan may have been changed for an attempt in the part of the journal that was skipped.
void takeNameFromPlan(BuildState& state, const Folders& folders) {
    try {
        const TomlNode plan = TomlNode::loadPasted(folders.plan());
        state.tensorflow = plan.at("tensorflow").text();
        state.package = plan.find("package") ? plan.text("package") : Plan().package;
    } catch (const Error&) {
        return; // the first attempt's name is the best that there is
    }
}

enum class Depth { Ends, Whole };

std::optional<BuildSummary> summaryOf(const Folders& folders, Depth depth,
                                      const BuildSummary* earlier = nullptr) {
    const bool held =
        BuildLock::isHeld(folders); // first, since a runner writes its last event before exiting
    const qint64 size = QFileInfo(folders.journal()).size();
    if (earlier && earlier->state.hasEnded() && !held && size == earlier->journalRead)
        return *earlier;
    JournalReader reader{folders.journal()};
    try {
        if (earlier && !earlier->state.hasEnded() && size >= earlier->journalRead)
            reader = {reader.path, earlier->journalRead, earlier->state};
        else if (depth == Depth::Ends && !held)
            skipMiddle(reader);
        const bool hasSkipped = reader.position > 0 && !held;
        reader.catchUp();
        if (hasSkipped)
            takeNameFromPlan(reader.state, folders);
    } catch (const Error&) {
        return {}; // a newer version wrote it
    }
    if (!held && !reader.state.hasEnded())
        reader.state.markInterrupted();
    return BuildSummary{folders.build, reader.state, orderOf(folders, reader.state), reader.position};
}

} // namespace

QString orderFile(const Folders& folders) {
    return folders.build + "/order";
}

bool isBuildFolder(const QString& folder) {
    const Folders folders{folder, {}, {}, {}}; // the shared folders would cost a reading of the settings
    return QFileInfo::exists(folders.plan()) && QFileInfo::exists(folders.journal());
}

std::optional<BuildSummary> readBuild(const QString& folder) {
    return summaryOf({folder}, Depth::Whole);
}

QList<BuildSummary> glanceAtBuilds(const QList<BuildSummary>& earlier) {
    QList<BuildSummary> builds;
    Folders folders; // made once, since that reads the settings
    for (const QFileInfo& entry : QDir(buildsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders.build = entry.isSymLink() ? entry.symLinkTarget() : entry.filePath();
        if (!isBuildFolder(folders.build))
            continue;
        const auto known = std::ranges::find(earlier, folders.build, &BuildSummary::folder);
        if (const auto build = summaryOf(folders, Depth::Ends, known == earlier.end() ? nullptr : &*known))
            builds << *build;
    }
    std::ranges::stable_sort(builds, {}, [](const BuildSummary& build) {
        return std::pair(build.state.hasEnded(), -build.order);
    });
    return builds;
}

} // namespace wheelwright
