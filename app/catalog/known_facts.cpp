#include "catalog/known_facts.h"

#include "base/error.h"
#include "catalog/facts.h"

#include <functional>

namespace wheelwright {
namespace {

void forEachFact(const TomlNode& node, const std::function<void(const TomlNode&, const QString&)>& visit) {
    if (node.kind() == TomlNode::Kind::Text) {
        for (const QString& fact : factsNamedIn(node.text()))
            visit(node, fact);
    } else if (node.kind() == TomlNode::Kind::Array) {
        for (const TomlNode& item : node.items())
            forEachFact(item, visit);
    } else if (node.kind() == TomlNode::Kind::Table) {
        for (const TomlNode& field : node.fields()) {
            if (node.key().toLower() == "when")
                visit(field, field.key());
            // A fix that set an unknown answer would make a plan that cannot be opened again.
            if (node.key().toLower() == "set" && field.key().startsWith("configure."))
                visit(field, field.key().section('.', 1));
            if (node.key().toLower() == "set" && field.key().startsWith("options."))
                visit(field, "option." + field.key().section('.', 1));
            forEachFact(field, visit);
        }
    }
}

bool isInTime(const QString& fact, const QString& kind, const TomlNode& entry) {
    if (kind == "toolkit") // see offeredToolkits()
        return QStringList{"tensorflow", "arch", "release.cuda", "release.cudnn", "release.hermetic_cuda"}
            .contains(fact);
    const FactStage stage = stageOfFact(fact);
    if (kind == "download")
        return entry.at("tool").text().toLower() != "bazel" || stage < FactStage::Bazel ||
               fact == "bazel.version";
    return stage < (kind.startsWith("compiler") ? FactStage::Compiler : FactStage::InstructionSets);
}

} // namespace

void requireKnownFacts(const TomlNode& node, const QSet<QString>& known) {
    forEachFact(node, [&](const TomlNode& place, const QString& fact) {
        if (!known.contains(fact))
            place.fail(Tr::tr("unknown fact “%1”.").arg(fact));
    });
}

void requireFactsInTime(const TomlNode& file) {
    for (const QString kind :
         {"toolkit", "download", "compiler", "compiler_preference", "question", "option"}) {
        for (const TomlNode& entry : file.items(kind)) {
            const auto require = [&](const TomlNode& place, const QString& fact) {
                if (!isInTime(fact, kind, entry))
                    place.fail(QString("the fact “%1” has no value yet when a [[%2]] entry is looked at.")
                                   .arg(fact, kind));
            };
            for (const QString key : {"when", "presets", "cuda", "cudnn"}) {
                if (const TomlNode* field = entry.find(key))
                    forEachFact(*field, require);
            }
        }
    }
}

} // namespace wheelwright
