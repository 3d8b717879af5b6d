#include "record/journal_reader.h"

#include "base/error.h"
#include "record/events.h"

#include <QFile>
#include <QJsonDocument>

namespace wheelwright {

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
    // A line that a crash cut short parses as an empty object.
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json["format"].toInt() > journalFormat)
        throw Error(Message::tr("%1 was written by a newer TF Wheelwright.").arg(path));
    state.apply(journalEntryFromJson(json));
}

} // namespace wheelwright
