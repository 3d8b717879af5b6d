#include "resolve/kit.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/version.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

QString shortList(const QStringList& names) {
    constexpr qsizetype limit = 20;
    return names.mid(0, limit).join(", ") + (names.size() > limit ? ", …" : "");
}

QString toolChoice(const QString& version, bool isFetched) {
    return version + (isFetched ? " (fetch)" : "");
}

// Only these flags can change which repositories Bazel needs.
QString flagsThatSelect(const QStringList& flags) {
    static const QRegularExpression selecting(R"(--(config|define|repo_env)[= ]\S+)");
    QStringList found;
    for (const auto& match : selecting.globalMatch(flags.join(' ')))
        found << match.captured();
    return found.join(' ');
}

QList<Finding> contentFindings(const QString& folder, const KitSurvey& kit) {
    const Message remedy = Message::tr("Copy the whole kit again, or make a new one.");
    if (!kit.problem.isEmpty())
        return {{Severity::Blocker, "kit-unreadable", kit.problem, remedy}};
    QList<Finding> found;
    if (!kit.missing.isEmpty())
        found << Finding{
            Severity::Blocker, "kit-incomplete",
            Message::tr("The kit in %1 lacks %n file(s): %2", nullptr, static_cast<int>(kit.missing.size()))
                .arg(folder, shortList(kit.missing)),
            remedy};
    if (!kit.damaged.isEmpty())
        found << Finding{Severity::Blocker, "kit-damaged",
                         Message::tr("The kit in %1 has %n damaged file(s): %2", nullptr,
                                     static_cast<int>(kit.damaged.size()))
                             .arg(folder, shortList(kit.damaged)),
                         remedy};
    if (!kit.unlisted.isEmpty())
        found << Finding{
            Severity::Warning, "kit-extra-wheels",
            Message::tr("These wheels are not in the kit's manifest, but pip may install them: %1")
                .arg(shortList(kit.unlisted)),
            Message::tr("Remove them, unless you added them on purpose.")};
    return found;
}

} // namespace

Machine withoutKitTools(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders) {
    machine.pythons.clear();
    machine.bazels.clear();
    machine.system.programs.remove("micromamba");
    Machine withoutCuda = machine;
    withoutCuda.libraries.clear();
    return resolve(plan, withoutCuda, catalog, folders).toolkit ? withoutCuda : machine;
}

Folders foldersForKit(const Plan& plan, Folders folders) {
    if (!plan.build.kit.isEmpty()) {
        folders.tools += "/kits/" + shortHash({plan.build.kit});
        folders.downloads += "/kit-" + shortHash({plan.build.kit});
    }
    return folders;
}

QMap<QString, QString> kitPurpose(const Setup& setup) {
    const Plan& plan = setup.plan;
    QMap<QString, QString> purpose{
        {"arch", setup.fact("arch")},
        {"tensorflow", plan.tensorflow},
        {"package", plan.package},
        {"source", sourceKindName(plan.source.kind)},
        {"source.commit", plan.source.commit},
        {"container.image", plan.container.image},
        {"tools.bazel", toolChoice(setup.bazel.version, setup.bazel.site != nullptr)},
        {"tools.python", toolChoice(setup.fact("python.minor"), setup.python.fetched)},
        {"tools.compiler", setup.compiler.fetched ? toolChoice(setup.compiler.fetched->id, true) : QString()},
        {"python.environment", setup.python.environmentKind},
        {"toolkit", setup.toolkit ? toolChoice(setup.toolkit->id, true) : QString()},
        {"build.flags", flagsThatSelect(plan.build.flags)}};
    for (const Answer& answer : setup.answers) {
        const Question& question = *answer.question;
        if (question.type == Question::Type::Bool || question.type == Question::Type::Version)
            purpose[(question.isOption ? "options." : "configure.") + question.id] = answer.value;
    }
    return purpose;
}

QStringList kitObstacles(const Setup& setup) {
    QStringList obstacles;
    if (!setup.plan.build.kit.isEmpty())
        obstacles << Tr::tr("This plan already builds from a kit. Copy that kit, or start from the plan that "
                            "it was made from.");
    if (!setup.plan.container.image.isEmpty())
        obstacles << Tr::tr(
            "A kit cannot carry a container image. Make the kit for a build with no container.");
    if (setup.plan.source.kind == SourceKind::Folder)
        obstacles << Tr::tr("A kit cannot carry a source folder. Pack the folder as an archive, and choose "
                            "that archive as the source.");
    if (setup.bazel.isBazelisk && !setup.plan.tools.bazel.isEmpty())
        obstacles << Tr::tr("Bazelisk downloads Bazel when it runs. Let the wizard fetch Bazel instead.");
    return obstacles;
}

QList<Finding> kitFindings(const Setup& setup, const Machine& machine) {
    const KitSurvey& kit = machine.survey.kit;
    if (setup.plan.build.kit.isEmpty())
        return {};
    QList<Finding> found = contentFindings(setup.plan.build.kit, kit);
    if (kit.madeFor.isEmpty())
        return found;

    const Message describeMachine = Message::tr("Make a new kit from a plan that describes this machine.");
    if (kit.madeFor["arch"] != machine.cpu.arch)
        return found << Finding{Severity::Blocker, "kit-machine",
                                Message::tr("The kit was made for %1, but this machine is %2.")
                                    .arg(kit.madeFor["arch"], machine.cpu.arch),
                                Message::tr("Make the kit on a machine of the same architecture.")};
    if (inRange(machine.system.glibc, '<' + kit.glibc))
        found << Finding{Severity::Blocker, "kit-machine",
                         Message::tr("The kit's packages need glibc %1, but this machine has %2.")
                             .arg(kit.glibc, machine.system.glibc),
                         describeMachine};

    Message differences;
    const QMap<QString, QString> purpose = kitPurpose(setup);
    for (const auto& [key, value] : purpose.asKeyValueRange()) {
        if (kit.madeFor.value(key, value) != value)
            differences = Message::joined(
                differences,
                Message::tr("%1 is “%2” in the kit and “%3” here.").arg(key, kit.madeFor[key], value));
    }
    if (!differences.isEmpty())
        found << Finding{.severity = Severity::Blocker,
                         .id = "kit-plan",
                         .message =
                             Message::joined(Message::tr("The kit was made for another plan."), differences),
                         .remedy = Message::tr("Undo these changes, or make a new kit for this plan."),
                         .overridable = true};
    return found;
}

} // namespace wheelwright
