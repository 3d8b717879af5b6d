#include "audit/elf_file.h"

#include <QtEndian>

#include <gelf.h>

#include <algorithm>
#include <cstring>

namespace wheelwright {
namespace {

Elf* openElf(std::span<char> content) {
    [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
    return elf_memory(content.data(), content.size());
}

QString archOf(const GElf_Ehdr& header) {
    if (header.e_type != ET_DYN && header.e_type != ET_EXEC)
        return {};
    switch (header.e_machine) {
    case EM_X86_64:
        return "x86_64";
    case EM_AARCH64:
        return "aarch64";
    case EM_PPC64:
        return header.e_ident[EI_DATA] == ELFDATA2LSB ? "ppc64le" : "ppc64";
    case EM_386:
        return "i686";
    case EM_ARM:
        return "armv7l";
    case EM_S390:
        return "s390x";
    case EM_RISCV:
        return "riscv64";
    default:
        return {};
    }
}

template <typename Visit> void forEachSection(Elf* elf, Visit visit) {
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        if (GElf_Shdr header; gelf_getshdr(section, &header))
            visit(section, header);
    }
}

// `get` is one of libelf's, which fail past a table's end.
template <typename Entry, typename Visit>
void forEachEntry(Elf* elf, GElf_Word type, Entry* (*get)(Elf_Data*, int, Entry*), Visit visit) {
    forEachSection(elf, [&](Elf_Scn* section, const GElf_Shdr& header) {
        Elf_Data* data = header.sh_type == type ? elf_getdata(section, nullptr) : nullptr;
        Entry entry;
        for (int index = 0; data && get(data, index, &entry); ++index)
            visit(entry, header);
    });
}

void addNeededVersions(Elf* elf, Elf_Data* data, const GElf_Shdr& header, LinkNeeds& needs) {
    const auto text = [&](GElf_Word at) { return QString::fromUtf8(elf_strptr(elf, header.sh_link, at)); };
    GElf_Verneed file;
    for (qint64 at = 0; at <= INT_MAX && gelf_getverneed(data, at, &file); at += file.vn_next) {
        GElf_Vernaux version;
        for (qint64 entry = at + file.vn_aux; entry <= INT_MAX && gelf_getvernaux(data, entry, &version);
             entry += version.vna_next) {
            if (!(version.vna_flags & VER_FLG_WEAK))
                needs.versions.emplaceBack(text(file.vn_file), text(version.vna_name));
            if (version.vna_next == 0)
                break;
        }
        if (file.vn_next == 0)
            break;
    }
}

qint64 signedWordAt(QByteArrayView bytes, qsizetype at) {
    return qFromLittleEndian<qint32>(bytes.data() + at);
}

} // namespace

struct ElfFile::Extent {
    // Of several at one address, the first kind here is kept.
    enum Kind { Symbol, Unwound, Label, Data };

    quint64 address = 0;
    quint64 size = 0;
    const char* name = nullptr;
    Kind kind = Symbol;
};

ElfFile::ElfFile(std::span<char> content)
    : m_content(content.data(), std::ssize(content)), m_elf(openElf(content), elf_end) {
    GElf_Ehdr header;
    if (!m_elf || !gelf_getehdr(m_elf.get(), &header))
        return;
    m_arch = archOf(header);
    for (int index = 0; index < header.e_phnum; ++index) {
        GElf_Phdr segment;
        if (!gelf_getphdr(m_elf.get(), index, &segment))
            return;
        if (segment.p_type == PT_GNU_EH_FRAME)
            m_unwindIndex = segment.p_vaddr;
        if (segment.p_type != PT_LOAD)
            continue;
        const QByteArrayView bytes = slice(segment.p_offset, segment.p_filesz);
        if (bytes.isEmpty() && segment.p_filesz > 0)
            return;
        m_segments.push_back({segment.p_vaddr, bytes, (segment.p_flags & PF_X) != 0});
    }
    m_whole = m_arch.isEmpty() || !m_segments.empty();
}

QByteArrayView ElfFile::slice(quint64 offset, quint64 size) const {
    const quint64 all = m_content.size();
    return offset <= all && size <= all - offset ? m_content.sliced(offset, size) : QByteArrayView();
}

QByteArrayView ElfFile::loadedFrom(quint64 address) const {
    for (const Segment& segment : m_segments) {
        if (address - segment.address < static_cast<quint64>(segment.bytes.size()))
            return segment.bytes.sliced(address - segment.address);
    }
    return {};
}

LinkNeeds ElfFile::needs() const {
    Elf* elf = m_elf.get();
    LinkNeeds needs;
    forEachEntry(elf, SHT_DYNAMIC, gelf_getdyn, [&](const GElf_Dyn& entry, const GElf_Shdr& header) {
        const auto text = [&] {
            return QString::fromUtf8(elf_strptr(elf, header.sh_link, entry.d_un.d_val));
        };
        if (entry.d_tag == DT_NEEDED)
            needs.libraries << text();
        else if (entry.d_tag == DT_SONAME)
            needs.ownName = text();
        else if (entry.d_tag == DT_RPATH || entry.d_tag == DT_RUNPATH)
            needs.folders += text().split(':');
    });
    forEachSection(elf, [&](Elf_Scn* section, const GElf_Shdr& header) {
        if (header.sh_type == SHT_GNU_verneed)
            addNeededVersions(elf, elf_getdata(section, nullptr), header, needs);
    });
    return needs;
}

std::vector<CodeRange> ElfFile::executableParts() const {
    std::vector<CodeRange> parts;
    forEachSection(m_elf.get(), [&](Elf_Scn*, const GElf_Shdr& header) {
        if (header.sh_type == SHT_PROGBITS && (header.sh_flags & SHF_EXECINSTR))
            parts.push_back({header.sh_addr, slice(header.sh_offset, header.sh_size)});
    });
    if (parts.empty()) { // the loader needs no sections, so some tools remove them
        for (const Segment& segment : m_segments) {
            if (segment.isExecutable)
                parts.push_back({segment.address, segment.bytes});
        }
    }
    std::ranges::sort(parts, {}, &CodeRange::address);
    return parts;
}

void ElfFile::addSymbols(std::vector<Extent>& extents) const {
    const auto add = [&](const GElf_Sym& symbol, const GElf_Shdr& header) {
        const int type = GELF_ST_TYPE(symbol.st_info);
        const bool isFunction = type == STT_FUNC || type == STT_GNU_IFUNC;
        if (symbol.st_shndx == SHN_UNDEF || (!isFunction && type != STT_OBJECT && type != STT_NOTYPE))
            return;
        Extent::Kind kind = isFunction && symbol.st_size > 0 ? Extent::Symbol : Extent::Label;
        if (type == STT_OBJECT)
            kind = Extent::Data;
        extents.push_back(
            {symbol.st_value, symbol.st_size, elf_strptr(m_elf.get(), header.sh_link, symbol.st_name), kind});
    };
    forEachEntry(m_elf.get(), SHT_SYMTAB, gelf_getsym, add);
    forEachEntry(m_elf.get(), SHT_DYNSYM, gelf_getsym, add);
}

// Stripping leaves the unwinder's index, which has the bounds of every compiled function.
void ElfFile::addUnwindEntries(std::vector<Extent>& extents) const {
    // Version 1, and the 32-bit encodings that every linker writes.
    const QByteArrayView usualHeader("\x01\x1b\x03\x3b");
    const QByteArrayView index = m_unwindIndex ? loadedFrom(m_unwindIndex) : QByteArrayView();
    if (index.size() < 12 || !index.startsWith(usualHeader))
        return;
    const qint64 count = std::min<qint64>(signedWordAt(index, 8), (index.size() - 12) / 8);
    for (qint64 row = 0; row < count; ++row) {
        const quint64 start = m_unwindIndex + signedWordAt(index, 12 + row * 8);
        const quint64 entryAddress = m_unwindIndex + signedWordAt(index, 16 + row * 8);
        // An entry that repeats the start as 32 relative bits gives the size in 32 bits after it.
        const QByteArrayView entry = loadedFrom(entryAddress);
        if (entry.size() >= 16 && entryAddress + 8 + signedWordAt(entry, 8) == start)
            extents.push_back(
                {start, static_cast<quint32>(signedWordAt(entry, 12)), nullptr, Extent::Unwound});
    }
}

std::vector<CodeRange> ElfFile::code() const {
    std::vector<Extent> extents;
    addSymbols(extents);
    addUnwindEntries(extents);
    std::ranges::stable_sort(extents, [](const Extent& a, const Extent& b) {
        return a.address != b.address ? a.address < b.address : a.kind < b.kind;
    });

    std::vector<CodeRange> ranges;
    auto extent = extents.cbegin();
    for (const CodeRange& part : executableParts()) {
        const quint64 size = part.bytes.size();
        quint64 done = 0;
        const char* label = nullptr; // assembly often names a function and gives no size
        const auto add = [&](quint64 end, const char* name, bool isFunction) {
            if (end > done)
                ranges.push_back(
                    {part.address + done, part.bytes.sliced(done, end - done), name, isFunction});
            done = std::max(done, end);
        };
        for (; extent != extents.cend() && extent->address < part.address + size; ++extent) {
            if (extent->address < part.address)
                continue;
            const quint64 start = extent->address - part.address;
            if (start < done) {
                if (CodeRange* last = ranges.empty() ? nullptr : &ranges.back();
                    last && !last->name && last->address == extent->address)
                    last->name = extent->name;
                continue;
            }
            add(start, label, false);
            label = extent->kind == Extent::Label ? extent->name : nullptr;
            const quint64 end = start + std::min(extent->size, size - start);
            if (extent->kind == Extent::Data)
                done = end;
            else if (extent->kind != Extent::Label)
                add(end, extent->name, true);
        }
        add(size, label, false);
    }
    return ranges;
}

std::vector<quint64> ElfFile::resolvers() const {
    std::vector<quint64> addresses;
    forEachEntry(m_elf.get(), SHT_DYNSYM, gelf_getsym, [&](const GElf_Sym& symbol, const GElf_Shdr&) {
        if (GELF_ST_TYPE(symbol.st_info) == STT_GNU_IFUNC)
            addresses.push_back(symbol.st_value);
    });
    forEachEntry(m_elf.get(), SHT_RELA, gelf_getrela, [&](const GElf_Rela& relocation, const GElf_Shdr&) {
        if (GELF_R_TYPE(relocation.r_info) == R_X86_64_IRELATIVE)
            addresses.push_back(relocation.r_addend);
    });
    return addresses;
}

QByteArrayView ElfFile::section(QByteArrayView name) const {
    QByteArrayView bytes;
    size_t names = 0;
    if (elf_getshdrstrndx(m_elf.get(), &names) != 0)
        return bytes;
    forEachSection(m_elf.get(), [&](Elf_Scn*, const GElf_Shdr& header) {
        if (header.sh_type == SHT_PROGBITS &&
            name == QByteArrayView(elf_strptr(m_elf.get(), names, header.sh_name)))
            bytes = slice(header.sh_offset, header.sh_size);
    });
    return bytes;
}

bool ElfFile::holdsText(QByteArrayView text) const {
    return memmem(m_content.data(), m_content.size(), text.data(), text.size()) != nullptr;
}

} // namespace wheelwright
