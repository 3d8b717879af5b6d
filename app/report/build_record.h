#pragma once

#include "record/build_state.h"
#include "report/scrubber.h"

namespace wheelwright {

struct PlanSetting {
    QString table;
    QString key;
    QString value; // as TOML
};

struct ReportRow {
    QString label;
    QString value;
};

// The scrubbed contents of a build folder, apart from its log. Reading it runs no programs. It is empty for a
// log that has no build folder.
struct BuildRecord {
    QList<PlanSetting> plan;
    QJsonObject machine;
    QString script;
    QList<QJsonObject> journal;
    BuildState state;

    static BuildRecord read(const QString& folder, const Scrubber& scrubber);

    QString planText() const;
    // Leaves out free memory and free disk space, which change all the time.
    QList<ReportRow> machineRows() const;
};

struct BuildDifference {
    QString label;
    QString mine; // empty where that build has no such thing
    QString theirs;
};

// Lists the differences between the plans, and then those between the machines.
QList<BuildDifference> differences(const BuildRecord& mine, const BuildRecord& theirs);

} // namespace wheelwright
