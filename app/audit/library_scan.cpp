#include "audit/library_scan.h"

#include <QSet>
#include <QtConcurrentMap>

#include <algorithm>
#include <cxxabi.h>

namespace wheelwright {
namespace {

constexpr size_t rangesInBatch = 2000;

// A build for AVX has it in a third or so of its functions; kernels chosen at run time are far fewer.
constexpr double presumableShare = 0.15;

struct Sighting {
    FunctionUse function;
    const DispatchFamily* family = nullptr;
};

struct Batch {
    std::span<const CodeRange> ranges;
    QList<Sighting> sightings;
};

const DispatchFamily* familyByName(const FunctionUse& function, const AuditKnowledge& knowledge) {
    const QString symbol = QString::fromLatin1(function.symbol);
    const auto matches = [&](const QRegularExpression& pattern) { return pattern.match(symbol).hasMatch(); };
    for (const DispatchFamily& family : knowledge.families) {
        if ((family.sets & function.use.sets) && std::ranges::any_of(family.functions, matches))
            return &family;
    }
    return nullptr;
}

QSet<quint64> offeredByResolvers(const ElfFile& elf, const std::vector<CodeRange>& code) {
    QSet<quint64> offered;
    for (const quint64 resolver : elf.resolvers()) {
        const auto range = std::ranges::lower_bound(code, resolver, {}, &CodeRange::address);
        if (range == code.end() || range->address != resolver)
            continue;
        for (const quint64 address : addressesTakenIn(*range))
            offered << address;
    }
    return offered;
}

QList<const DispatchFamily*> familiesHeldBy(const ElfFile& elf, const AuditKnowledge& knowledge) {
    QList<const DispatchFamily*> held;
    for (const DispatchFamily& family : knowledge.families) {
        if (!family.marker.isEmpty() && elf.holdsText(family.marker))
            held << &family;
    }
    return held;
}

void addToGroup(QList<UseGroup>& groups, const FunctionUse& function, const DispatchFamily* family,
                bool presumed) {
    const QString id = family ? family->id : QString();
    auto group = std::ranges::find_if(
        groups, [&](const UseGroup& known) { return known.family == id && known.presumed == presumed; });
    if (group == groups.end())
        group = groups.insert(family ? groups.end() : groups.begin(),
                              {id, family ? family->name : QString(), presumed});
    group->sets |= function.use.sets;
    group->functions << function;
}

QList<UseGroup> grouped(const QList<Sighting>& sightings, const ElfFile& elf, qint64 functions,
                        const AuditKnowledge& knowledge) {
    const auto nameless = std::ranges::count_if(
        sightings, [](const Sighting& seen) { return !seen.family && seen.function.symbol.isEmpty(); });
    const bool mayPresume = nameless > 0 && nameless <= presumableShare * functions;
    const auto held = mayPresume ? familiesHeldBy(elf, knowledge) : QList<const DispatchFamily*>();
    // A wrong flag for a sparse set leaves as few traces as a family does, so those are never presumed.
    const SetMask telling = ~knowledge.sparseSets();

    QList<UseGroup> groups;
    for (const auto& [function, named] : sightings) {
        const SetMask sets = !named && function.symbol.isEmpty() ? function.use.sets & telling : 0;
        const auto likely =
            std::ranges::find_if(held, [&](const DispatchFamily* family) { return family->sets & sets; });
        addToGroup(groups, function, likely == held.end() ? named : *likely, likely != held.end());
    }
    for (UseGroup& group : groups) {
        std::ranges::stable_sort(group.functions, std::greater(),
                                 [](const FunctionUse& function) { return function.use.instructions; });
    }
    return groups;
}

} // namespace

QString FunctionUse::name() const {
    if (symbol.isEmpty())
        return "0x" + QString::number(address, 16);
    const std::unique_ptr<char, void (*)(void*)> readable(
        symbol.startsWith("_Z") ? abi::__cxa_demangle(symbol.constData(), nullptr, nullptr, nullptr)
                                : nullptr,
        free);
    return QString::fromUtf8(readable ? readable.get() : symbol.constData()).left(400);
}

std::optional<LibraryScan> scanLibrary(const QString& path, std::span<char> content,
                                       const X86Decoder& decoder, const AuditKnowledge& knowledge,
                                       const WorkProgress& progress) {
    const ElfFile elf(content);
    if (!elf.isWhole())
        return LibraryScan{path};
    if (elf.arch().isEmpty())
        return std::nullopt;
    LibraryScan scan{path, elf.arch(), elf.needs()};
    scan.gpuCode = readFatBinaries(elf.section(".nv_fatbin"));
    if (scan.arch != "x86_64")
        return scan;

    const std::vector<CodeRange> code = elf.code();
    scan.functions = std::ranges::count(code, true, &CodeRange::isFunction);
    std::vector<Batch> batches;
    for (size_t first = 0; first < code.size(); first += rangesInBatch)
        batches.push_back({std::span(code).subspan(first, std::min(rangesInBatch, code.size() - first))});

    static const DispatchFamily ifunc{"ifunc", "ifunc"};
    const QSet<quint64> offered = offeredByResolvers(elf, code);
    const char* const fileStart = content.data();
    QtConcurrent::blockingMap(batches, [&](Batch& batch) {
        for (const CodeRange& range : batch.ranges) {
            const SetUse use = progress.cancelled ? SetUse() : decoder.usesIn(range);
            if (use.sets == 0)
                continue;
            const FunctionUse function{range.name, range.address, range.bytes.data() - fileStart,
                                       range.bytes.size(), use};
            batch.sightings << Sighting{
                function, offered.contains(range.address) ? &ifunc : familyByName(function, knowledge)};
        }
    });
    progress.checkpoint();

    QList<Sighting> sightings;
    for (const Batch& batch : batches)
        sightings += batch.sightings;
    scan.groups = grouped(sightings, elf, scan.functions, knowledge);
    return scan;
}

} // namespace wheelwright
