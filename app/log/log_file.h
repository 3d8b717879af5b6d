#pragma once

#include <QFile>
#include <QObject>

#include <deque>

namespace wheelwright {

// A log that stays on disk: memory holds only where each line begins. It may still be growing.
class LogFile : public QObject {
    Q_OBJECT

public:
    // Throws an Error for a file that cannot be read or is past the size limit.
    explicit LogFile(const QString& path, QObject* parent = nullptr);

    // Indexes, in the background, whatever has been added.
    void refresh();

    QString path() const { return m_file.fileName(); }

    qint64 lineCount() const;
    QString line(qint64 index);
    qint64 lineAt(qint64 offset) const;

    qint64 indexedSize() const { return m_indexed; }

signals:
    void grew();

private:
    QFile m_file;
    std::deque<qint64> m_lineStarts{0};
    qint64 m_indexed = 0;
    bool m_indexing = false;
    bool m_askedAgain = false;
};

} // namespace wheelwright
