#include "record/journal.h"

#include <QDateTime>
#include <QJsonDocument>

namespace wheelwright {

Journal::Journal(const QString& path) : m_file(path) {
    JournalReader reader{path};
    reader.catchUp();
    m_state = reader.state;
}

void Journal::record(const events::Any& event) {
    const JournalEntry entry{event, QDateTime::currentMSecsSinceEpoch(), JournalClock::uptime()};
    m_state.apply(entry);
    m_file.write(QJsonDocument(toJson(entry)).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace wheelwright
