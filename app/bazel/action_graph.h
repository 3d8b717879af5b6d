#pragma once

#include <QStringList>

#include <vector>

namespace wheelwright {

struct GraphAction {
    QString mnemonic;
    QString owner;  // a label
    QString output; // the main one, relative to the execution root
    // Equal for actions that are likely to fail together: see kindOf().
    QString kind;

    bool isRealWork() const; // False for the placeholders that Bazel uses only to order actions.
};

// The actions that a target needs. Each one comes after the actions that it depends on.
struct ActionGraph {
    struct Node {
        int action = -1;        // -1 for a set of files, which many actions can share
        std::vector<int> needs; // earlier nodes
    };

    QList<GraphAction> actions;
    std::vector<Node> nodes;
};

// Reads what `bazel aquery --output=proto` printed, in either version of its format. The graph is empty
// where that cannot be read, or holds no action of the target.
ActionGraph readActionGraph(const QString& file, const QString& target);

} // namespace wheelwright
