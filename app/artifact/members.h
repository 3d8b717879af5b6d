#pragma once

#include "base/message.h"

#include <QFile>

#include <memory>

struct archive;

namespace wheelwright {

// Goes through a wheel's files without unpacking them to disk. Several may read one wheel at once.
// Damage, and a wheel past the limits, are thrown as an Error.
class MemberReader {
public:
    explicit MemberReader(const QString& wheel);

    bool next();

    const QString& name() const { return m_name; }

    qint64 size() const { return m_size; }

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
};

} // namespace wheelwright
