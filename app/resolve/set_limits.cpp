#include "resolve/set_limits.h"

#include "base/toml.h"
#include "catalog/condition.h"

namespace wheelwright {
namespace {

QStringList setsOfKind(const QString& kind, const Architecture& arch, const Facts& facts) {
    static const TomlNode limits = TomlNode::load(":/recipes/limits/instruction-sets.toml");
    QStringList flags;
    for (const TomlNode& entry : limits.items(kind)) {
        if (const TomlNode* when = entry.find("when"); when && !Condition::read(*when).holds(facts))
            continue;
        const QStringList named = entry.texts("sets");
        for (const InstructionSet& set : arch.sets) {
            if (named.isEmpty() || named.contains(set.flag))
                flags << set.flag;
        }
    }
    flags.removeDuplicates();
    return flags;
}

} // namespace

QStringList brokenSets(const Architecture& arch, const Facts& facts) {
    return setsOfKind("broken", arch, facts);
}

QStringList dispensableSets(const Architecture& arch, const Facts& facts) {
    return setsOfKind("dispensable", arch, facts);
}

} // namespace wheelwright
