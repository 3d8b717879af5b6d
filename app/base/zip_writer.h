#pragma once

#include <QIODevice>

#include <memory>

struct archive;

namespace wheelwright {

// Streams a zip archive, so a member's size need not be known in advance. `name` is used in error messages.
class ZipWriter {
public:
    ZipWriter(QIODevice& device, QString name);
    ~ZipWriter();

    void startMember(const QString& member);
    void write(QByteArrayView bytes);
    void finish();

private:
    void check(qint64 status) const;

    QIODevice& m_device;
    QString m_name;
    std::unique_ptr<archive, int (*)(archive*)> m_handle;
    bool m_isAbandoned = false;
};

} // namespace wheelwright
