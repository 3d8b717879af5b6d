#pragma once

#include "base/output.h"
#include "record/journal.h"

namespace wheelwright {

// Shows a notice on the Build page and in the terminal, at most once in each attempt.
inline void giveNotice(Journal& journal, const QString& id, const Message& reason) {
    if (journal.state().notices.contains(id))
        return;
    journal.record(events::Notice{id, reason});
    printOut(("==> " + reason.text() + '\n').toUtf8());
}

// Replaces the notice with this id. Should the step fail later, the cause is sought from `logOffset` on.
inline void giveNoticeOfRestart(Journal& journal, const QString& id, const Message& reason,
                                qint64 logOffset) {
    journal.record(events::Notice{id, reason, logOffset});
    printOut(("==> " + reason.text() + '\n').toUtf8());
}

} // namespace wheelwright
