#include "bazel/work_meter.h"

#include "base/files.h"

#include <QDir>

#include <filesystem>
#include <sys/stat.h>

namespace wheelwright {
namespace {

// In nanoseconds, or nothing for a file that is not there.
std::optional<qint64> changeTime(const QByteArray& path) {
    struct stat status = {};
    if (lstat(path.constData(), &status) != 0)
        return std::nullopt;
    return status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;
}

// The execution root is named after the workspace, so it has to be looked for.
QString executionRoot(const QString& outputBase) {
    for (const QFileInfo& folder :
         QDir(outputBase + "/execroot").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (QFileInfo::exists(folder.filePath() + "/bazel-out"))
            return folder.filePath();
    }
    return {};
}

} // namespace

void writeWorkList(const QString& file, const ActionGraph& graph, const Costs& costs) {
    QByteArray lines;
    for (const GraphAction& action : graph.actions) {
        if (action.isRealWork())
            lines += QByteArray::number(costs.of(action.mnemonic, action.output)) + ' ' +
                     action.output.toUtf8() + '\n';
    }
    writeFile(file, lines);
}

WorkMeter::WorkMeter(QString outputBase, const QString& workList, const QString& since, Costs costs,
                     qint64 expected)
    : m_outputBase(std::move(outputBase)), m_since(changeTime(QFile::encodeName(since)).value_or(0)),
      m_costs(std::move(costs)) {
    QFile file(workList);
    for (const QByteArray& line :
         file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList()) {
        if (const qsizetype gap = line.indexOf(' '); gap > 0) {
            m_pending << Pending{line.mid(gap + 1), line.first(gap).toLongLong()};
            m_seen.workTotal += m_pending.last().cost;
        }
    }
    m_hasList = !m_pending.isEmpty();
    m_seen.count.total = m_pending.size();
    if (!m_hasList)
        m_seen.workTotal = expected;
}

bool WorkMeter::isMade(const QByteArray& path) const {
    return changeTime(path).value_or(-1) >= m_since;
}

void WorkMeter::lookForListed(const QString& root) {
    const QByteArray prefix = QFile::encodeName(root) + '/';
    // Most outputs are waiting in a folder that is not there yet, and one look serves them all.
    QByteArray absentFolder = "/";
    m_pending.removeIf([&](const Pending& pending) {
        if (pending.output.startsWith(absentFolder))
            return false;
        if (isMade(prefix + pending.output)) {
            ++m_seen.count.done;
            m_seen.work += pending.cost;
            return true;
        }
        if (const QByteArray folder = pending.output.left(pending.output.lastIndexOf('/') + 1);
            !changeTime(prefix + folder))
            absentFolder = folder;
        return false;
    });
}

void WorkMeter::lookForObjects(const QString& root) {
    namespace fs = std::filesystem;
    std::error_code gone; // Bazel removes folders meanwhile, and the next look finds what this one misses
    const QByteArray prefix = QFile::encodeName(root) + '/';
    for (fs::recursive_directory_iterator entry((prefix + "bazel-out").toStdString(), gone), end;
         !gone && entry != end; entry.increment(gone)) {
        const QByteArray path = QByteArray::fromStdString(entry->path().native());
        if (path.endsWith(".runfiles"))
            entry.disable_recursion_pending();
        if (path.endsWith(".o") && !m_objects.contains(path) && isMade(path)) {
            m_objects << path;
            m_seen.work += m_costs.of("CppCompile", QFile::decodeName(path.mid(prefix.size())));
        }
    }
    m_seen.count.done = m_objects.size();
}

std::optional<WorkDone> WorkMeter::measure(const std::optional<ActionCount>& bazelCount) {
    if (const QString root = executionRoot(m_outputBase); !root.isEmpty())
        m_hasList ? lookForListed(root) : lookForObjects(root);
    WorkDone now = m_seen;
    const ActionCount told = bazelCount.value_or(ActionCount());
    if (m_hasList) {
        // Bazel has also passed the older outputs that it found up to date.
        const qint64 unseen = std::clamp<qint64>(told.done - now.count.done, 0, m_pending.size());
        now.work += unseen * (now.workTotal - now.work) / std::max<qint64>(1, m_pending.size());
        now.count.done += unseen;
    } else if (now.work > 0 && now.workTotal > 0) {
        // The recipe's size is only a guess at this build's.
        now.workTotal = std::max(now.workTotal, now.work * 50 / 49);
    } else if (told.total > 0) {
        now = {told};
        return now;
    } else {
        return std::nullopt;
    }
    m_share = std::max(m_share, now.share());
    now.work = qRound64(m_share * static_cast<double>(now.workTotal));
    return now;
}

} // namespace wheelwright
