#pragma once

#include "base/message.h"

#include <QFile>

#include <memory>

struct archive;

namespace wheelwright {

// Reads the files of a wheel or a library's archive without unpacking them to disk. Several readers may share
// one file. Throws an Error for a file that is damaged or exceeds the limits.
class MemberReader {
public:
    explicit MemberReader(const QString& wheel);

    bool next();

    const QString& name() const { return m_name; }

    qint64 size() const { return m_size; }

    bool isLink() const { return m_isLink; }

    // Fewer than `count` bytes only at the member's end, where its checksum is compared.
    qint64 read(char* into, qint64 count);

private:
    [[noreturn]] void fail(const Message& cause) const;
    qint64 checked(qint64 status) const;

    QFile m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    QString m_name;
    qint64 m_size = 0;
    qint64 m_declared = 0;
    qint64 m_unread = 0;
    int m_entries = 0;
    bool m_isLink = false;
};

} // namespace wheelwright
