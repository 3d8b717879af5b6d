#include "runner/shared_cache.h"

#include "base/error.h"
#include "base/file_tree.h"
#include "base/files.h"
#include "base/output.h"
#include "base/settings.h"
#include "plan/folders.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace wheelwright {
namespace {

constexpr auto limitKey = "cache/limit_gb";

// Returns the key in the letter case that the file uses.
QString limitKeyIn(const QSettings& file) {
    const QStringList keys = file.allKeys();
    const qsizetype index =
        keys.indexOf(QRegularExpression(limitKey, QRegularExpression::CaseInsensitiveOption));
    return keys.value(index, limitKey);
}

// The lock is on the cache's parent folder, which remains when the Storage dialog deletes the cache.
int openLock() {
    QDir().mkpath(cacheFolder());
    return open(QFile::encodeName(cacheFolder()).constData(), O_RDONLY | O_CLOEXEC);
}

struct CachedFile {
    QString path;
    qint64 size = 0;
    time_t usedAt = 0;
};

} // namespace

int cacheLimitGb() {
    const QSettings file(settingsFile(), QSettings::IniFormat);
    const QString written = file.value(limitKeyIn(file)).toStringList().join(',').trimmed();
    const int limit = written.isEmpty() ? usualCacheLimitGb : written.toInt();
    if (limit < 1 || limit > largestCacheLimitGb)
        throw Error(Tr::tr("In %1, %2 is “%3”, which is not a whole number from 1 to %4.")
                        .arg(settingsFile(), limitKey, written, QString::number(largestCacheLimitGb)));
    return limit;
}

void setCacheLimitGb(int limit) {
    Settings::load().save(); // which refuses a newer version's file, and gives a new one its format
    QSettings file(settingsFile(), QSettings::IniFormat);
    file.setValue(limitKeyIn(file), QString::number(limit));
    file.sync();
    if (file.status() == QSettings::AccessError)
        throw Error(Message::tr("Cannot save the settings in %1.").arg(settingsFile()));
}

void trimSharedCache(qint64 limit) {
    const int lock = openLock();
    const auto release = qScopeGuard([lock] { close(lock); });
    if (flock(lock, LOCK_EX | LOCK_NB) != 0)
        return;
    QList<CachedFile> files;
    qint64 total = 0;
    visitTree(realPath(Folders().actionCache), [&](const QString& path, const struct stat& status) {
        // Newer Bazels touch a file that they use. For the older ones, the file system notes the reading.
        if (S_ISREG(status.st_mode)) {
            files << CachedFile{path, diskUsageOf(status), std::max(status.st_mtime, status.st_atime)};
            total += files.last().size;
        }
    });
    std::ranges::sort(files, {}, &CachedFile::usedAt);
    for (const CachedFile& file : std::as_const(files)) {
        if (total > limit && QFile::remove(file.path))
            total -= file.size;
    }
}

SharedCacheUse::SharedCacheUse() : m_lock(openLock()) {
    flock(m_lock, LOCK_SH);
}

SharedCacheUse::~SharedCacheUse() {
    close(m_lock);
    try {
        trimSharedCache(cacheLimitGb() * gibibyte);
    } catch (const Error& error) { // an unreadable limit must neither delete files nor fail the build
        printToStandardError(QByteArray(error.what()) + '\n');
    }
}

} // namespace wheelwright
