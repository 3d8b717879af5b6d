#include "guide/guide.h"

#include "base/toml.h"
#include "catalog/known_facts.h"
#include "catalog/recipe_reader.h"

#include <QDir>

namespace wheelwright {
namespace {

Entry readGuideEntry(const TomlNode& node, const QStringList& keys) {
    node.allowOnly(QStringList{"id", "when"} + keys);
    const TomlNode* when = node.find("when");
    return {node.at("id").text(), when ? Condition::read(*when) : Condition()};
}

Guide::Level readLevel(const TomlNode& node) {
    node.allowOnly({"id", "label", "help"});
    return {node.at("id").text(), node.at("label").text(), node.at("help").text()};
}

Guide::Proof readProof(const TomlNode& node, const QList<Guide::Level>& levels) {
    node.allowOnly({"id", "cpu", "gpu"});
    QStringList ids;
    for (const Guide::Level& level : levels)
        ids << level.id;
    return {node.at("id").text(), node.at("cpu").oneOf(ids), node.at("gpu").oneOf(ids)};
}

Guide::FieldHint readFieldHint(const TomlNode& node) {
    node.allowOnly({"id", "first", "words"});
    return {node.at("id").text(), node.boolean("first"), node.text("words")};
}

Guide::Feature readFeature(const TomlNode& node, const QStringList& switches) {
    Guide::Feature feature{readGuideEntry(node, {"answer", "permille", "lean"}),
                           node.at("answer").oneOf(switches)};
    if (const TomlNode* share = node.find("permille"))
        feature.permille = share->integer(0, 1000);
    if (const TomlNode* lean = node.find("lean"))
        feature.lean = lean->boolean();
    return feature;
}

Guide::DownloadPart readDownloadPart(const TomlNode& node) {
    const bool isNamed = node.find("label") != nullptr;
    return {readGuideEntry(node, {isNamed ? "label" : "megabytes"}),
            isNamed ? 0 : node.at("megabytes").integer(1, 1'000'000), node.text("label")};
}

Guide::Cure readCure(const TomlNode& node) {
    node.allowOnly({"id", "goal", "diagnoses"});
    const bool isGpu = node.at("goal").oneOf({"other-machine", "gpu"}) == "gpu";
    return {node.at("id").text(), isGpu ? Goal::Gpu : Goal::OtherMachine, node.texts("diagnoses")};
}

void readGuideFile(const TomlNode& file, const QStringList& switches, Guide& guide) {
    file.requireFormat(1);
    file.allowOnly(
        {"format", "level", "proof", "wheel_obstacle", "field", "feature", "download_part", "site", "cure"});
    readAll(file, "level", guide.levels, readLevel);
    readAll(file, "proof", guide.proofs, [&](const TomlNode& node) { return readProof(node, guide.levels); });
    readAll(file, "wheel_obstacle", guide.wheelObstacles, [](const TomlNode& node) {
        return Guide::WheelObstacle{readGuideEntry(node, {"label"}), node.at("label").text()};
    });
    readAll(file, "field", guide.fields, readFieldHint);
    readAll(file, "feature", guide.features,
            [&](const TomlNode& node) { return readFeature(node, switches); });
    readAll(file, "download_part", guide.downloadParts, readDownloadPart);
    readAll(file, "site", guide.sites, [](const TomlNode& node) {
        return Guide::Site{readGuideEntry(node, {"url"}), node.at("url").text()};
    });
    readAll(file, "cure", guide.cures, readCure);
}

} // namespace

Guide Guide::load(const QString& userFolder, const Catalog& catalog) {
    QSet<QString> known(builtInFacts().begin(), builtInFacts().end());
    QStringList switches;
    for (const Question& question : catalog.questions + catalog.options) {
        known << question.factName();
        if (question.type == Question::Type::Bool)
            switches << question.factName().toLower();
    }
    Guide guide;
    for (const QString& folder : QStringList{":/recipes/guide", userFolder + "/recipes/guide"}) {
        for (const QFileInfo& path : QDir(folder).entryInfoList({"*.toml"}, QDir::Files, QDir::Name)) {
            const TomlNode file = TomlNode::load(path.filePath());
            readGuideFile(file, switches, guide);
            requireKnownFacts(file, known);
        }
    }
    return guide;
}

const Guide::Level& Guide::proofOf(const QString& release, bool onGpu) const {
    const Proof* proof = findById(proofs, release);
    return *findById(levels, !proof ? "inferred" : onGpu ? proof->gpu : proof->cpu);
}

Goal Guide::cureFor(const QString& diagnosis) const {
    for (const Cure& cure : cures) {
        if (cure.diagnoses.contains(diagnosis))
            return cure.goal;
    }
    return Goal::None;
}

} // namespace wheelwright
