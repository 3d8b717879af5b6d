#pragma once

#include "audit/elf_file.h"
#include "audit/knowledge.h"

namespace wheelwright {

struct SetUse {
    SetMask sets = 0;
    qint64 instructions = 0;
};

struct DecodedInstruction {
    QString mnemonic; // empty for bytes that are no instruction
    SetMask sets = 0;
};

// Finds the instructions that need any of the wanted sets. May be used from several threads.
class X86Decoder {
public:
    X86Decoder(const AuditKnowledge& knowledge, SetMask wanted);

    // Tables that lie among the code are told from it, and not counted.
    SetUse usesIn(const CodeRange& range) const;

    DecodedInstruction first(QByteArrayView bytes) const;

private:
    std::vector<SetMask> m_setsOfGroup;
};

// The addresses that a function takes, which for a resolver are the implementations that it offers.
std::vector<quint64> addressesTakenIn(const CodeRange& range);

} // namespace wheelwright
