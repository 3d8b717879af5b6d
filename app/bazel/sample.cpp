#include "bazel/sample.h"

#include "base/files.h"
#include "base/version.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace wheelwright {
namespace {

// The share of all work that the trial may take. It is aimed to end within 15% of the time.
constexpr qint64 budgetPercent = 10;
// However small the build, this much may go to the tools and objects that the sampled actions need.
constexpr qint64 leastAllowance = 15'000;
// Dependencies that cost no more than this, such as a few written files, never exclude an action.
constexpr qint64 negligibleWork = 1000;

class Sampler {
public:
    Sampler(const ActionGraph& graph, const Costs& costs) : m_graph(graph), m_taken(graph.nodes.size()) {
        for (const ActionGraph::Node& node : graph.nodes) {
            const GraphAction action = graph.actions.value(node.action);
            m_costs.push_back(
                node.action >= 0 && action.isRealWork() ? costs.of(action.mnemonic, action.output) : 0);
            m_budget += m_costs.back();
        }
        m_budget = m_budget * budgetPercent / 100;
    }

    // The cheapest first, so that the budget covers as many kinds as it can.
    QList<int> oneOfEachKind() const {
        // The sum over an action's needs counts shared ones many times over, but it ranks well enough.
        std::vector<double> rank;
        QHash<QString, int> cheapest;
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            const ActionGraph::Node& node = m_graph.nodes[index];
            rank.push_back(static_cast<double>(m_costs[index]));
            for (const int need : node.needs)
                rank.back() += rank[need];
            if (m_costs[index] == 0)
                continue;
            const QString& kind = m_graph.actions[node.action].kind;
            if (rank.back() <= rank[cheapest.value(kind, index)])
                cheapest[kind] = index;
        }
        QList<int> chosen = cheapest.values();
        std::ranges::sort(chosen, {}, [&](int index) { return std::pair(rank[index], index); });
        return chosen;
    }

    void take(int index) { commit(index, untaken(index)); }

    void takeIfAffordable(int index) {
        const std::vector<int> nodes = untaken(index);
        const qint64 forNeeds = workOf(nodes) - (nodes.empty() ? 0 : m_costs[index]);
        if (forNeeds > std::max({m_allowance, m_budget - m_sample.work, negligibleWork}))
            return;
        m_allowance -= forNeeds;
        commit(index, nodes);
    }

    const Sample& sample() const { return m_sample; }

private:
    std::vector<int> untaken(int index) const {
        std::vector<bool> seen = m_taken;
        std::vector<int> found;
        for (std::vector<int> open{index}; !open.empty();) {
            const int next = open.back();
            open.pop_back();
            if (seen[next])
                continue;
            seen[next] = true;
            found.push_back(next);
            open.insert(open.end(), m_graph.nodes[next].needs.begin(), m_graph.nodes[next].needs.end());
        }
        return found;
    }

    qint64 workOf(const std::vector<int>& nodes) const {
        qint64 work = 0;
        for (const int node : nodes)
            work += m_costs[node];
        return work;
    }

    void commit(int index, const std::vector<int>& nodes) {
        if (nodes.empty())
            return;
        for (const int node : nodes)
            m_taken[node] = true;
        m_sample.work += workOf(nodes);
        const GraphAction& action = m_graph.actions[m_graph.nodes[index].action];
        m_sample.outputs << action.output;
        const auto configuration = [](const GraphAction& one) { return one.output.section('/', 1, 1); };
        if (configuration(action) == configuration(m_graph.actions.last()) &&
            !m_sample.owners.contains(action.owner))
            m_sample.owners << action.owner;
    }

    const ActionGraph& m_graph;
    std::vector<qint64> m_costs; // by node
    std::vector<bool> m_taken;
    qint64 m_budget = 0;
    qint64 m_allowance = leastAllowance;
    Sample m_sample;
};

} // namespace

Sample chooseSample(const ActionGraph& graph, const Costs& costs, const QList<const TrialRule*>& rules) {
    Sampler sampler(graph, costs);
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const QString output = graph.actions.value(graph.nodes[index].action).output;
        for (const TrialRule* rule : rules) {
            if (!rule->outputs.pattern().isEmpty() && output.contains(rule->outputs))
                rule->atAnyCost ? sampler.take(index) : sampler.takeIfAffordable(index);
        }
    }
    for (const int index : sampler.oneOfEachKind())
        sampler.takeIfAffordable(index);
    return sampler.sample();
}

QString sampleAspect(const Sample& sample, const QString& bazelVersion) {
    // Without this, the aspect stops where a rule names another's output file, and misses that one's tools.
    const QString options = inRange(bazelVersion, ">=3.1") ? R"({"apply_to_generating_rules": True})" : "{}";
    return "OPTIONS = " + options + "\nPATHS = " +
           QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(sample.outputs)).toJson()) +
           QString::fromUtf8(readFile(":/resources/scripts/sample.bzl", mebibyte));
}

} // namespace wheelwright
