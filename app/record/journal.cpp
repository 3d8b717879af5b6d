#include "record/journal.h"

#include "base/error.h"

#include <QJsonDocument>

namespace wheelwright {
namespace {

constexpr int journalFormat = 1;

} // namespace

void JournalReader::catchUp() {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(position))
        return;
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        apply(line);
        position += line.size();
    }
}

void JournalReader::apply(const QByteArray& line) {
    // A line cut short by a crash parses as an empty event.
    const QJsonObject event = QJsonDocument::fromJson(line).object();
    if (event["format"].toInt() > journalFormat)
        throw Error(Message::tr("%1 was written by a newer TF Wheelwright.").arg(path));
    state.apply(event);
}

Journal::Journal(const QString& path) : m_file(path) {
    JournalReader reader{path};
    reader.catchUp();
    m_state = reader.state;
}

void Journal::record(const QString& kind, QJsonObject event) {
    event["event"] = kind;
    JournalClock::stamp(event);
    if (kind == "started")
        event["format"] = journalFormat;
    m_state.apply(event);
    m_file.write(QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace wheelwright
