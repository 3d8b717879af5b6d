#pragma once

#include "bazel/action_graph.h"
#include "bazel/costs.h"
#include "log/progress.h"
#include "record/build_state.h"

#include <QSet>

namespace wheelwright {

// Keeps what the meter needs of the graph, for this attempt and later ones.
void writeWorkList(const QString& file, const ActionGraph& graph, const Costs& costs);

// Tells how much of the work is done by looking at Bazel's outputs. Bazel's own count does not say which
// actions are done, starts again at each run, and in old versions stands still for minutes.
class WorkMeter {
public:
    // Outputs that are older than the file `since` may have to be made again. With an empty work list, the
    // objects that appear are measured against `expected`.
    WorkMeter(QString outputBase, const QString& workList, const QString& since, Costs costs,
              qint64 expected);

    // The share never falls. There is no result until an output appears or Bazel gives a count.
    std::optional<WorkDone> measure(const std::optional<ActionCount>& bazelCount);

private:
    struct Pending {
        QByteArray output;
        qint64 cost = 0;
    };

    bool isMade(const QByteArray& path) const;
    void lookForListed(const QString& root);
    void lookForObjects(const QString& root);

    QString m_outputBase;
    qint64 m_since = 0;
    Costs m_costs;
    bool m_hasList = false;
    QList<Pending> m_pending;
    QSet<QByteArray> m_objects; // that have been counted, where there is no list
    WorkDone m_seen;
    double m_share = 0;
};

} // namespace wheelwright
