#pragma once

#include "base/output.h"
#include "record/journal.h"

namespace wheelwright {

// For the Build page and the terminal, once an attempt.
inline void giveNotice(Journal& journal, const QString& id, const Message& reason) {
    if (journal.state().notices.contains(id))
        return;
    journal.record("notice", {{"id", id}, {"reason", reason.toJson()}});
    printOut(("==> " + reason.text() + '\n').toUtf8());
}

} // namespace wheelwright
