#include "cpu/architecture.h"

#include "base/toml.h"

#include <QDir>

#include <algorithm>

namespace wheelwright {
namespace {

// "SSE4.1", "sse4_1" and "sse41" are the same name, as are "Sandy Bridge" and "sandybridge".
QString lettersAndDigits(QString spelling) {
    return spelling.removeIf([](QChar one) { return !one.isLetterOrNumber(); }).toLower();
}

KnownSince readSince(const TomlNode& node) {
    return {node.text("gcc"), node.text("clang"), node.text("binutils")};
}

NamedCpu readNamedCpu(const TomlNode& node, const Architecture& arch) {
    node.allowOnly({"id", "name", "like", "flags", "gcc", "clang"});
    const NamedCpu* like = arch.cpu(node.text("like"));
    return {node.at("id").text(), node.text("name"),
            (like ? like->flags : QStringList()) + node.texts("flags"), readSince(node)};
}

Architecture readArchitecture(const TomlNode& root) {
    root.requireFormat(1);
    root.allowOnly({"format", "arch", "level_option", "set_option", "markers", "sets", "levels", "cpus"});
    Architecture arch{root.at("arch").text(), root.at("level_option").text(), root.text("set_option"),
                      root.texts("markers")};
    for (const TomlNode& node : root.items("sets")) {
        node.allowOnly({"flag", "name", "option", "needs", "gcc", "clang", "binutils"});
        arch.sets << InstructionSet{node.at("flag").text(), node.at("name").text(), node.text("option"),
                                    arch.withNeeds(node.texts("needs")), readSince(node)};
    }
    for (const TomlNode& node : root.at("levels").items())
        arch.levels << readNamedCpu(node, arch);
    for (const TomlNode& node : root.items("cpus"))
        arch.cpus << readNamedCpu(node, arch);
    return arch;
}

QList<Architecture> loadArchitectures() {
    QList<Architecture> all;
    for (const QFileInfo& file : QDir(":/recipes/cpus").entryInfoList(QDir::Files, QDir::Name))
        all << readArchitecture(TomlNode::load(file.filePath()));
    return all;
}

} // namespace

const InstructionSet* Architecture::set(const QString& spelling) const {
    if (const auto exact = std::ranges::find(sets, spelling, &InstructionSet::flag); exact != sets.end())
        return &*exact;
    const QString wanted = lettersAndDigits(spelling);
    const auto found = std::ranges::find_if(sets, [&](const InstructionSet& one) {
        return wanted == lettersAndDigits(one.flag) || wanted == lettersAndDigits(one.name) ||
               wanted == lettersAndDigits(one.option);
    });
    return wanted.isEmpty() || found == sets.end() ? nullptr : &*found;
}

const NamedCpu* Architecture::cpu(const QString& spelling) const {
    const QString wanted = lettersAndDigits(spelling);
    for (const QList<NamedCpu>* list : {&levels, &cpus}) {
        for (const NamedCpu& one : *list) {
            if (lettersAndDigits(one.id) == wanted)
                return &one;
        }
    }
    return nullptr;
}

QStringList Architecture::withNeeds(const QStringList& flags) const {
    QStringList all = flags;
    for (const InstructionSet& one : sets) {
        if (flags.contains(one.flag))
            all += one.needs;
    }
    all.removeDuplicates();
    return all;
}

QStringList Architecture::usable(const QStringList& flags) const {
    const QStringList present = flags + levels.first().flags;
    QStringList found;
    for (const InstructionSet& one : sets) {
        if (present.contains(one.flag) && flagsBeyond(one.needs, present).isEmpty())
            found << one.flag;
    }
    return found;
}

QStringList Architecture::names(const QStringList& flags) const {
    QStringList found;
    for (const InstructionSet& one : sets) {
        if (flags.contains(one.flag))
            found << one.name;
    }
    return found;
}

const QList<Architecture>& architectures() {
    static const QList<Architecture> all = loadArchitectures();
    return all;
}

const Architecture* architecture(const QString& id) {
    const auto found = std::ranges::find(architectures(), id, &Architecture::id);
    return found == architectures().end() ? nullptr : &*found;
}

const Architecture* architectureOf(const QStringList& flags) {
    const Architecture* likeliest = nullptr;
    qsizetype most = 0;
    for (const Architecture& arch : architectures()) {
        const qsizetype known =
            arch.names(flags).size() + arch.markers.size() - flagsBeyond(arch.markers, flags).size();
        if (known > most) {
            most = known;
            likeliest = &arch;
        }
    }
    return likeliest;
}

QStringList flagsBeyond(QStringList flags, const QStringList& others) {
    flags.removeIf([&](const QString& flag) { return others.contains(flag); });
    return flags;
}

} // namespace wheelwright
