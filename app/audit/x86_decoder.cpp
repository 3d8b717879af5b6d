#include "audit/x86_decoder.h"

#include <Zydis/Zydis.h>

#include <array>

namespace wheelwright {
namespace {

// Random bytes all but never decode to so many instructions in a row.
constexpr int convincingRun = 96;

// All that the scan needs of an instruction, in 16 bits. Zero is none.
using Shape = quint16;
constexpr Shape groupBits = 0xff;
constexpr int lengthShift = 8;
constexpr Shape lengthBits = 0xf;
constexpr Shape endsBlock = 1 << 12;
constexpr Shape isShape = 1 << 15;
static_assert(ZYDIS_ISA_SET_MAX_VALUE <= groupBits);

bool decode(QByteArrayView bytes, ZydisDecodedInstruction& instruction) {
    static const ZydisDecoder decoder = [] {
        ZydisDecoder made;
        ZydisDecoderInit(&made, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
        ZydisDecoderEnableMode(&made, ZYDIS_DECODER_MODE_MINIMAL, ZYAN_TRUE);
        // Compilers write tzcnt for any CPU, since one without BMI runs it as bsf.
        ZydisDecoderEnableMode(&made, ZYDIS_DECODER_MODE_TZCNT, ZYAN_FALSE);
        return made;
    }();
    return ZYAN_SUCCESS(
        ZydisDecoderDecodeInstruction(&decoder, nullptr, bytes.data(), bytes.size(), &instruction));
}

Shape shapeOf(const ZydisDecodedInstruction& instruction) {
    const ZydisInstructionCategory category = instruction.meta.category;
    // Only a kernel may use ports, so these are data.
    if (category == ZYDIS_CATEGORY_IO || category == ZYDIS_CATEGORY_IOSTRINGOP)
        return 0;
    const bool ends = category == ZYDIS_CATEGORY_RET || category == ZYDIS_CATEGORY_UNCOND_BR;
    return isShape | (ends ? endsBlock : 0) | instruction.length << lengthShift | instruction.meta.isa_set;
}

// The bytes before an instruction's displacement and constants decide its shape, and millions of
// instructions share a few thousand such beginnings. So Zydis is asked once for each, and its answers
// are kept in a trie, which is several times quicker to walk.
class ShapeCache {
public:
    Shape at(const uchar* bytes, qsizetype available) {
        Shape next = 0;
        for (qsizetype depth = 0; depth < available; ++depth) {
            next = m_nodes[next][bytes[depth]];
            if (next & isShape)
                return (next >> lengthShift & lengthBits) <= available ? next : 0;
            if (next == 0)
                break;
        }
        return learn(bytes, available);
    }

private:
    Shape learn(const uchar* bytes, qsizetype available) {
        ZydisDecodedInstruction instruction;
        if (!decode({bytes, available}, instruction))
            return 0;
        const Shape shape = shapeOf(instruction);
        const auto& raw = instruction.raw;
        const int head = raw.disp.size     ? raw.disp.offset
                         : raw.imm[0].size ? raw.imm[0].offset
                                           : instruction.length;
        // 3DNow! has its opcode last.
        if (instruction.encoding == ZYDIS_INSTRUCTION_ENCODING_3DNOW || m_nodes.size() + head >= isShape)
            return shape;
        Shape node = 0;
        for (int depth = 0; depth < head - 1; ++depth) {
            if (m_nodes[node][bytes[depth]] == 0) {
                m_nodes[node][bytes[depth]] = m_nodes.size();
                m_nodes.emplace_back();
            }
            node = m_nodes[node][bytes[depth]];
        }
        m_nodes[node][bytes[head - 1]] = shape;
        return shape;
    }

    // For each next byte: a Shape, another node's number, or zero.
    std::vector<std::array<Shape, 256>> m_nodes{1};
};

void addUse(SetUse& to, const SetUse& more) {
    to.sets |= more.sets;
    to.instructions += more.instructions;
}

} // namespace

X86Decoder::X86Decoder(const AuditKnowledge& knowledge, SetMask wanted)
    : m_setsOfGroup(ZYDIS_ISA_SET_MAX_VALUE + 1) {
    for (size_t group = 0; group < m_setsOfGroup.size(); ++group) {
        const QString name = ZydisISASetGetString(static_cast<ZydisISASet>(group));
        for (qsizetype bit = 0; bit < knowledge.sets.size(); ++bit) {
            if (knowledge.sets[bit].decoded.match(name).hasMatch())
                m_setsOfGroup[group] |= SetMask{1} << bit & wanted;
        }
    }
}

// A run of instructions is believed when it begins the range, or is long. Of a run that ends in bytes
// that are no instruction, only what comes before its last jump or return is code.
SetUse X86Decoder::usesIn(const CodeRange& range) const {
    thread_local ShapeCache threadsCache;
    ShapeCache& cache = threadsCache;
    const auto* at = reinterpret_cast<const uchar*>(range.bytes.data());
    const uchar* const end = at + range.bytes.size();
    SetUse found;
    for (bool isFirst = true; at < end; isFirst = false, ++at) {
        SetUse closed;
        SetUse open;
        int length = 0;
        int closedLength = 0;
        for (Shape shape = 0; at < end && (shape = cache.at(at, end - at)); ++length) {
            at += shape >> lengthShift & lengthBits;
            if (const SetMask sets = m_setsOfGroup[shape & groupBits])
                addUse(open, {sets, 1});
            if (shape & endsBlock) {
                addUse(closed, std::exchange(open, {}));
                closedLength = length + 1;
            }
        }
        if (isFirst || closedLength >= convincingRun)
            addUse(found, closed);
        if (isFirst && range.isFunction && (at == end || closedLength == 0))
            addUse(found, open);
        if (at == end)
            break;
    }
    return found;
}

DecodedInstruction X86Decoder::first(QByteArrayView bytes) const {
    ZydisDecodedInstruction instruction;
    if (!decode(bytes, instruction))
        return {};
    return {ZydisMnemonicGetString(instruction.mnemonic), m_setsOfGroup[instruction.meta.isa_set]};
}

std::vector<quint64> addressesTakenIn(const CodeRange& range) {
    std::vector<quint64> addresses;
    ZydisDecodedInstruction instruction;
    for (qsizetype at = 0; decode(range.bytes.sliced(at), instruction);) {
        at += instruction.length;
        const bool isRelative = instruction.raw.modrm.mod == 0 && instruction.raw.modrm.rm == 5;
        if (instruction.mnemonic == ZYDIS_MNEMONIC_LEA && isRelative)
            addresses.push_back(range.address + at + instruction.raw.disp.value);
    }
    return addresses;
}

} // namespace wheelwright
