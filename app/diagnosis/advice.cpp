#include "diagnosis/advice.h"

#include "base/toml.h"
#include "catalog/recipe_reader.h"

namespace wheelwright {
namespace {

QList<Advice> readAdvice() {
    QList<Advice> all;
    const TomlNode root = TomlNode::load(":/recipes/diagnoses/advice/own-builds.toml");
    for (const TomlNode& node : root.items("advice")) {
        node.allowOnly({"id", "when", "remedy", "command_line", "settings", "fix"});
        const TomlNode* when = node.find("when");
        const TomlNode* commandLine = node.find("command_line");
        const TomlNode* fix = node.find("fix");
        all << Advice{{node.text("id"), when ? Condition::read(*when) : Condition()},
                      node.text("remedy"),
                      (commandLine ? *commandLine : node).text("remedy"),
                      node.texts("settings"),
                      fix ? std::optional(readFix(*fix)) : std::nullopt};
    }
    return all;
}

} // namespace

const QList<Advice>& builtInAdvice() {
    static const QList<Advice> all = readAdvice();
    return all;
}

} // namespace wheelwright
