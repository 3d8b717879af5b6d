#include "audit/gpu_code.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace wheelwright {
namespace {

using Reach = GpuArchitecture::Reach;

// NVIDIA does not document the format. These are the fields that we need, as CUDA 11 to 13 write them. The
// section holds a fat binary for each source file, which is a header and then an entry for each piece of
// code. An entry's header is never compressed.
namespace fatbin {
constexpr QByteArrayView magic("\x50\xed\x55\xba\x01\x00", 6); // with the version
constexpr qsizetype headerSizeAt = 6;
constexpr qsizetype contentSizeAt = 8;
constexpr qsizetype leastHeaderSize = 16;

constexpr qsizetype entryHeaderSizeAt = 4;
constexpr qsizetype entryCapabilityAt = 28;
constexpr qsizetype entryFlagsAt = 40;
constexpr qsizetype leastEntryHeaderSize = 48;

constexpr quint16 ptxKind = 1;
constexpr quint16 sassKind = 2;
constexpr quint32 exactFlag = 1U << 20;
constexpr quint32 familyFlag = 1U << 21;
} // namespace fatbin

template <typename Number> Number fieldAt(QByteArrayView bytes, qsizetype at) {
    return qFromLittleEndian<Number>(bytes.data() + at);
}

// The size of a header with the content after it, or nothing if that does not fit in `bytes`.
std::optional<qsizetype> wholeSize(QByteArrayView bytes, qsizetype headerSize, qsizetype leastHeaderSize) {
    const auto contentSize = fieldAt<quint64>(bytes, fatbin::contentSizeAt);
    if (headerSize < leastHeaderSize || headerSize > bytes.size() ||
        contentSize > static_cast<quint64>(bytes.size() - headerSize))
        return std::nullopt;
    return headerSize + static_cast<qsizetype>(contentSize);
}

void addEntries(GpuCode& code, QByteArrayView entries) {
    while (entries.size() >= fatbin::leastEntryHeaderSize) {
        const auto size = wholeSize(entries, fieldAt<quint32>(entries, fatbin::entryHeaderSizeAt),
                                    fatbin::leastEntryHeaderSize);
        if (!size)
            return;
        const auto kind = fieldAt<quint16>(entries, 0);
        const auto flags = fieldAt<quint32>(entries, fatbin::entryFlagsAt);
        const Reach reach = (flags & fatbin::exactFlag)    ? Reach::Exact
                            : (flags & fatbin::familyFlag) ? Reach::Family
                                                           : Reach::Usual;
        if (kind == fatbin::ptxKind || kind == fatbin::sassKind)
            (kind == fatbin::ptxKind ? code.ptx : code.sass)
                .insert({fieldAt<quint16>(entries, fatbin::entryCapabilityAt), reach});
        entries = entries.sliced(*size);
    }
}

} // namespace

GpuCode readFatBinaries(QByteArrayView section) {
    GpuCode code;
    // The linker may leave padding between two.
    for (qsizetype at = section.indexOf(fatbin::magic); at >= 0; at = section.indexOf(fatbin::magic, at)) {
        const QByteArrayView rest = section.sliced(at);
        if (rest.size() < fatbin::leastHeaderSize)
            break;
        const auto headerSize = fieldAt<quint16>(rest, fatbin::headerSizeAt);
        const auto size = wholeSize(rest, headerSize, fatbin::leastHeaderSize);
        if (size)
            addEntries(code, rest.first(*size).sliced(headerSize));
        at += size.value_or(fatbin::leastHeaderSize);
    }
    return code;
}

GpuSupport supportFor(int card, const GpuCode& code) {
    const auto suitsFamily = [card](const GpuArchitecture& made) {
        return made.reach == Reach::Exact ? made.number == card
                                          : made.number <= card && made.number / 10 == card / 10;
    };
    const auto suitsAsPtx = [&](const GpuArchitecture& made) {
        return made.reach == Reach::Usual ? made.number <= card : suitsFamily(made);
    };
    if (std::ranges::any_of(code.sass, suitsFamily))
        return GpuSupport::Native;
    return std::ranges::any_of(code.ptx, suitsAsPtx) ? GpuSupport::ByPtx : GpuSupport::None;
}

std::optional<int> capabilityNumber(const QString& text) {
    static const QRegularExpression capability(R"((?i)\A(?:sm_|compute_)?(\d{1,2})\.?(\d)\z)");
    const auto match = capability.match(text.trimmed());
    return match.hasMatch() ? std::optional((match.captured(1) + match.captured(2)).toInt()) : std::nullopt;
}

QString nameOf(const GpuArchitecture& architecture) {
    const QString suffix = architecture.reach == Reach::Exact    ? "a"
                           : architecture.reach == Reach::Family ? "f"
                                                                 : "";
    return QString("%1.%2").arg(architecture.number / 10).arg(architecture.number % 10) + suffix;
}

QStringList namesOf(const std::set<GpuArchitecture>& architectures) {
    QStringList names;
    for (const GpuArchitecture& architecture : architectures)
        names << nameOf(architecture);
    return names;
}

} // namespace wheelwright
