#include "machine/probes.h"

#include <QRegularExpression>

#include <cmath>

namespace wheelwright {
namespace {

QString field(const QString& cpuinfo, const QString& names) {
    return capture(cpuinfo, "^(?:" + names + R"()[ \t]*:(.*)$)");
}

int coresWithinQuota(const Host& host, int cores) {
    for (const QString& folder : controlGroupFolders(host, "cpu")) {
        const QString limit = host.read(folder + "/cpu.max") + host.read(folder + "/cpu.cfs_quota_us") +
                              host.read(folder + "/cpu.cfs_period_us");
        const double quota = limit.simplified().section(' ', 0, 0).toDouble();
        const double period = limit.simplified().section(' ', 1, 1).toDouble();
        if (quota > 0 && period > 0)
            cores = std::min(cores, static_cast<int>(std::ceil(quota / period)));
    }
    return cores;
}

// "0-3,8" is five.
int countCpuList(const QString& list) {
    int count = 0;
    for (const QString& range : list.split(',', Qt::SkipEmptyParts))
        count += range.section('-', -1).toInt() - range.section('-', 0, 0).toInt() + 1;
    return count;
}

qint64 numberIn(const Host& host, const QString& folder, const QString& v2Name, const QString& v1Name) {
    return (host.read(folder + '/' + v2Name) + host.read(folder + '/' + v1Name)).trimmed().toLongLong();
}

// A negative result means that there is no limit. cgroup v2 limits swap itself; v1 limits the sum of memory
// and swap.
qint64 swapLimit(const Host& host, const QString& folder, qint64 memoryLimit) {
    bool isSet = false;
    const qint64 own = host.read(folder + "/memory.swap.max").trimmed().toLongLong(&isSet);
    return isSet ? own
                 : host.read(folder + "/memory.memsw.limit_in_bytes").trimmed().toLongLong() - memoryLimit;
}

} // namespace

QStringList controlGroupFolders(const Host& host, const QString& controller) {
    const QString groups = host.read("/proc/self/cgroup");
    QStringList folders;
    const auto addWithParents = [&](const QString& mount, QString group) {
        for (; group.size() > 1; group = group.section('/', 0, -2))
            folders << mount + group;
        folders << mount;
    };
    addWithParents("/sys/fs/cgroup", capture(groups, "^0::(.*)$"));
    addWithParents("/sys/fs/cgroup/" + controller,
                   capture(groups, R"(^\d+:(?:\w+,)*)" + controller + R"((?:,\w+)*:(.*)$)"));
    return folders;
}

Cpu probeCpu(const Host& host) {
    const QString cpuinfo = host.read("/proc/cpuinfo");
    Cpu cpu;
    cpu.arch = host.run(host.findProgram("uname"), {"-m"}).text.trimmed();
    cpu.model = field(cpuinfo, "model name|cpu|Model");
    cpu.flags = field(cpuinfo, "flags|Features").split(' ', Qt::SkipEmptyParts);
    if (cpu.model.contains("altivec supported"))
        cpu.flags << "altivec";

    static const QRegularExpression processor(R"(^processor\s*:)", QRegularExpression::MultilineOption);
    int cores = static_cast<int>(cpuinfo.count(processor));
    if (const int allowed = countCpuList(field(host.read("/proc/self/status"), "Cpus_allowed_list"));
        allowed > 0)
        cores = std::min(cores, allowed);
    cpu.cores = std::max(1, coresWithinQuota(host, cores));
    return cpu;
}

Memory probeMemory(const Host& host) {
    const QString meminfo = host.read("/proc/meminfo");
    const auto bytes = [&](const QString& name) {
        return capture(meminfo, '^' + name + R"(:\s*(\d+) kB)").toLongLong() * 1024;
    };
    Memory memory{bytes("MemTotal"), bytes("MemAvailable"), bytes("SwapTotal"), bytes("SwapFree")};
    const qint64 installed = memory.total;
    for (const QString& folder : controlGroupFolders(host, "memory")) {
        const qint64 limit = numberIn(host, folder, "memory.max", "memory.limit_in_bytes");
        if (limit <= 0 || limit >= installed)
            continue;
        // The group's usage includes file cache that the kernel would give back.
        const QString stat = host.read(folder + "/memory.stat");
        const QString prefix = stat.contains("total_inactive_file") ? "^total_" : "^";
        const qint64 cache = capture(stat, prefix + R"(inactive_file (\d+))").toLongLong() +
                             capture(stat, prefix + R"(active_file (\d+))").toLongLong();
        const qint64 used = numberIn(host, folder, "memory.current", "memory.usage_in_bytes") - cache;
        memory.total = std::min(memory.total, limit);
        memory.available = std::min(memory.available, std::clamp<qint64>(limit - used, 0, limit));
        if (const qint64 swap = swapLimit(host, folder, limit); swap >= 0) {
            memory.swapTotal = std::min(memory.swapTotal, swap);
            memory.swapFree = std::min(memory.swapFree, swap);
        }
        memory.limited = true;
    }
    return memory;
}

} // namespace wheelwright
