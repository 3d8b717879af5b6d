#pragma once

#include "resolve/setup.h"

#include <QJsonObject>

namespace wheelwright {

struct Finding {
    Severity severity = Severity::Note;
    QString id;
    QString message;
    QString remedy;
    std::optional<Fix> fix;
    QString command;          // that the user may run as root to mend it
    bool overridable = false; // a blocker by the recipes' word, where an expert may know better
    bool overridden = false;
};

// Blockers first, then warnings, then notes.
QList<Finding> findings(const Setup& setup, const Machine& machine);

bool hasBlocker(const QList<Finding>& findings);
QString severityName(Severity severity);
QString severityId(Severity severity);
QJsonObject toJson(const QList<Finding>& findings);

} // namespace wheelwright
