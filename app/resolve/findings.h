#pragma once

#include "resolve/setup.h"

#include <QJsonObject>

namespace wheelwright {

struct Finding {
    Severity severity = Severity::Note;
    QString id;
    Message message;
    Message remedy;
    std::optional<Fix> fix;
    QString command;          // the user can fix the problem by running this as root
    bool overridable = false; // an expert may choose to build in spite of this blocker
    bool overridden = false;

    Message withRemedy() const { return Message::joined(message, remedy); }
};

// Blockers first, then warnings, then notes.
QList<Finding> findings(const Setup& setup, const Machine& machine);

// The blocker for a program that is needed but did not answer in time.
Finding timeoutFinding(const QString& id, const QString& program, const std::optional<Fix>& fix = {});

bool hasBlocker(const QList<Finding>& findings);
QString severityName(Severity severity);
QString severityId(Severity severity);
QJsonObject toJson(const QList<Finding>& findings);

} // namespace wheelwright
