#pragma once

#include <QFile>

namespace wheelwright {

// A file that is only appended to. It reserves space ahead, so that a full disk does not cut it short.
class AppendFile {
public:
    explicit AppendFile(const QString& path); // throws an Error
    AppendFile(const AppendFile&) = delete;
    AppendFile& operator=(const AppendFile&) = delete;
    ~AppendFile();

    // A failure is reported by throwIfUnwritable().
    void write(const QByteArray& bytes);
    void throwIfUnwritable() const;

    qint64 size() const { return m_file.size(); }

private:
    void reserve();

    QFile m_file;
    qint64 m_sinceReserved = 0;
    QString m_problem;
};

} // namespace wheelwright
