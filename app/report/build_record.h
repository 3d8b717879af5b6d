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

// All that a build folder says besides its log, scrubbed. Reading it runs nothing. A bare log has an empty
// one.
struct BuildRecord {
    QList<PlanSetting> plan;
    QJsonObject machine;
    QString script;
    QList<QJsonObject> journal;
    BuildState state;

    static BuildRecord read(const QString& folder, const Scrubber& scrubber);

    QString planText() const;
    // Without what is merely free at the moment.
    QList<ReportRow> machineRows() const;
};

struct BuildDifference {
    QString label;
    QString mine; // empty where that build has no such thing
    QString theirs;
};

// In the plans, then in the machines.
QList<BuildDifference> differences(const BuildRecord& mine, const BuildRecord& theirs);

} // namespace wheelwright
