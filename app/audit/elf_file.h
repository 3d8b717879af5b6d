#pragma once

#include <QStringList>

#include <memory>
#include <span>
#include <vector>

struct Elf;

namespace wheelwright {

// A function, or the bytes between two.
struct CodeRange {
    quint64 address = 0;
    QByteArrayView bytes;
    const char* name = nullptr; // as the linker spells it, where a symbol tells
    bool isFunction = false;
};

// What the loader must find.
struct LinkNeeds {
    QString ownName; // by which other libraries ask for this one
    QStringList libraries;
    QStringList folders;                         // where it tells the loader to look for them
    QList<std::pair<QString, QString>> versions; // a library, and one of its versions such as GLIBC_2.17
};

// A library or program in memory, which must outlive this and all that it gives.
class ElfFile {
public:
    static bool beginsLikeOne(QByteArrayView bytes) { return bytes.startsWith("\177ELF"); }

    explicit ElfFile(std::span<char> content);

    bool isWhole() const { return m_whole; }

    // This is empty for object files and for GPU code, which no CPU loads.
    const QString& arch() const { return m_arch; }

    LinkNeeds needs() const;

    // All that is executable and not known to be data, in order and without overlaps.
    std::vector<CodeRange> code() const;

    // The functions that the loader calls to choose among implementations.
    std::vector<quint64> resolvers() const;

    // Empty if there is none of that name.
    QByteArrayView section(QByteArrayView name) const;

    bool holdsText(QByteArrayView text) const;

private:
    struct Extent;

    QByteArrayView slice(quint64 offset, quint64 size) const;
    QByteArrayView loadedFrom(quint64 address) const;
    std::vector<CodeRange> executableParts() const;
    void addSymbols(std::vector<Extent>& extents) const;
    void addUnwindEntries(std::vector<Extent>& extents) const;

    struct Segment {
        quint64 address = 0;
        QByteArrayView bytes;
        bool isExecutable = false;
    };

    QByteArrayView m_content;
    std::unique_ptr<Elf, int (*)(Elf*)> m_elf;
    std::vector<Segment> m_segments;
    quint64 m_unwindIndex = 0;
    QString m_arch;
    bool m_whole = false;
};

} // namespace wheelwright
