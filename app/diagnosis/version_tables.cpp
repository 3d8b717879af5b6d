#include "diagnosis/version_tables.h"

#include "base/error.h"

namespace wheelwright {
namespace {

struct VersionTable {
    QString id;
    QString name;
    QString releaseKey; // empty for a Python package, whose limits are in its requirements
};

const QList<VersionTable>& releaseTables() {
    static const QList<VersionTable> tables{{"bazel", "Bazel", "bazel"},
                                            {"python", "Python", "python"},
                                            {"compiler", "GCC/Clang", "tested_compiler"},
                                            {"cuda", "CUDA", "cuda"},
                                            {"cudnn", "cuDNN", "cudnn"},
                                            {"tensorrt", "TensorRT", "tensorrt_accepts"},
                                            {"numpy", "NumPy"},
                                            {"protobuf", "protobuf"}};
    return tables;
}

QString shownRange(const QString& range) {
    const QString low = range.section("..", 0, 0);
    const QString high = range.section("..", -1);
    return low == high ? low : low + "–" + high;
}

QString versionIn(const FactTable& release, const VersionTable& table, const Catalog& catalog) {
    if (const QString range = release.values.value(table.releaseKey); !table.releaseKey.isEmpty())
        return range == "none" ? QString() : shownRange(range);
    const Facts facts{{"tensorflow", release["latest"]}, {"package", "tensorflow"}};
    QString limit;
    for (const Requirement* requirement : applying(catalog.requirements, facts)) {
        if (requirement->name == table.id && !requirement->below.isEmpty())
            limit = '<' + requirement->below;
    }
    return limit;
}

// Groups consecutive entries that have the same value, as in "1.2–1.4: 8.0; 1.5–1.12: 9.0".
template <typename Value> QString listedInRuns(const QList<FactTable>& entries, Value valueOf) {
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < entries.size(); first = ++last) {
        const QString value = valueOf(entries[first]);
        while (last + 1 < entries.size() && valueOf(entries[last + 1]) == value)
            ++last;
        if (!value.isEmpty())
            runs << shownRange(entries[first].id + ".." + entries[last].id) + ": " + value;
    }
    return runs.join("; ");
}

} // namespace

QStringList versionTableIds() {
    QStringList ids{"gcc-for-cuda", "capabilities"};
    for (const VersionTable& table : releaseTables())
        ids << table.id;
    return ids;
}

QStringList versionsByRelease(const QStringList& tables, const Catalog& catalog) {
    QStringList sentences;
    for (const VersionTable& table : releaseTables()) {
        const auto version = [&](const FactTable& release) { return versionIn(release, table, catalog); };
        if (tables.contains(table.id))
            sentences << Tr::tr("%1 for each TensorFlow release: %2.")
                             .arg(table.name, listedInRuns(catalog.releases, version));
    }
    const auto newestGcc = [](const FactTable& cuda) { return cuda["max_gcc"]; };
    const auto capabilities = [](const FactTable& cuda) {
        return cuda["min_capability"] + "–" + cuda["max_capability"];
    };
    if (tables.contains("gcc-for-cuda"))
        sentences << Tr::tr("The newest GCC for each CUDA version: %1.")
                         .arg(listedInRuns(catalog.cudaVersions, newestGcc));
    if (tables.contains("capabilities"))
        sentences << Tr::tr("The compute capabilities of each CUDA version: %1.")
                         .arg(listedInRuns(catalog.cudaVersions, capabilities));
    return sentences;
}

QString versionsOfRelease(const QStringList& tables, const QString& tensorflow, const Catalog& catalog) {
    const FactTable* release = catalog.nearestRelease(tensorflow);
    QStringList versions;
    for (const VersionTable& table : releaseTables()) {
        const QString version =
            release && tables.contains(table.id) ? versionIn(*release, table, catalog) : "";
        if (!version.isEmpty()) // the tested compiler has its name in it
            versions << (table.id == "compiler" ? version : table.name + ' ' + version);
    }
    if (!release || versions.isEmpty())
        return {};
    return Tr::tr("TensorFlow %1 is known to build with %2.").arg(release->id, versions.join(", "));
}

} // namespace wheelwright
