#include "resolve/setup.h"

#include "base/files.h"
#include "base/version.h"
#include "resolve/answers.h"
#include "resolve/gpu_facts.h"
#include "resolve/own_patches.h"
#include "resolve/source_pin.h"
#include "resolve/target.h"
#include "resolve/tool_choice.h"
#include "resolve/toolkit_choice.h"

#include <algorithm>

namespace wheelwright {
namespace {

// This rounds, because a machine with 8 GB of memory reports about 7.7.
QString gigabytes(qint64 bytes) {
    return QString::number((bytes + gibibyte / 2) / gibibyte);
}

void addMachineFacts(Facts& facts, const Machine& machine) {
    const Memory& memory = machine.memory;
    facts.insert({{"arch", machine.cpu.arch},
                  {"glibc", machine.system.glibc},
                  {"libstdcxx", machine.system.libstdcxx},
                  {"binutils", machine.system.binutils},
                  {"jdk", machine.system.jdk},
                  {"cpu.flags", cpuDescriptionOf(machine).flags.join(' ')},
                  {"cpu.cores", QString::number(machine.cpu.cores)},
                  {"memory.total_gb", gigabytes(memory.total)},
                  {"memory.available_gb", gigabytes(memory.available)},
                  {"memory.with_swap_gb", gigabytes(memory.total + memory.swapTotal)},
                  {"swap.total_gb", gigabytes(memory.swapTotal)},
                  {"disk.free_gb", gigabytes(machine.disk.free)},
                  {"source.version", machine.survey.sourceVersion},
                  {"source.bazel", machine.survey.sourceBazel}});
    for (const auto& [name, path] : machine.system.programs.asKeyValueRange())
        facts.setByName("program." + name, path);
}

void addPlanFacts(Setup& setup) {
    const Plan& plan = setup.plan;
    const Folders& folders = setup.folders;
    setup.facts.insert(
        {{"tensorflow", plan.tensorflow},
         {"package", plan.package},
         {"source.kind", sourceKindName(plan.source.kind)},
         {"source.ref", plan.source.ref.isEmpty() ? 'v' + plan.tensorflow : plan.source.ref},
         {"source.pin", sourcePin(plan.tensorflow)},
         {"build.flags", plan.build.flags.join(' ')},
         {"build.distdir", plan.build.distdir},
         {"build.kit", plan.build.kit},
         {"container.image", plan.container.image},
         {"patches.disabled", plan.disabledPatches.join(' ')},
         {"folder.build", folders.build},
         {"folder.source", plan.source.kind == SourceKind::Folder ? plan.source.path : folders.source()},
         {"folder.scripts", folders.scripts()},
         {"folder.staging", folders.staging()},
         {"release.known", inRange(plan.tensorflow, setup.release->id) ? "1" : "0"}});
    for (const auto& [key, value] : setup.release->values.asKeyValueRange())
        setup.facts.setByName("release." + key, value);
}

// A library is compiled as its wheel is, so that the two share their recipes and their compiled files.
void addLibraryFacts(Setup& setup) {
    const QList<Package>& packages = setup.catalog->packages;
    const auto named = std::ranges::find(packages, setup.plan.package, &Package::name);
    if (named == packages.end() || !named->library)
        return;
    setup.facts.insert({{"library", named->name}, {"package", named->library->compiledLike}});
    setup.plan.installInto.clear();
}

void addResourceFacts(Setup& setup, const Machine& machine) {
    constexpr qint64 bazelServerMb = 1024;
    const Plan::Build& build = setup.plan.build;
    const qint64 memoryMb = build.memoryMb > 0
                                ? build.memoryMb
                                : std::max<qint64>(512, machine.memory.available / mebibyte - bazelServerMb);
    const qint64 jobMb = std::max(1, (*setup.release)["job_memory_mb"].toInt());
    const qint64 jobs =
        build.jobs > 0 ? build.jobs : std::clamp<qint64>(memoryMb / jobMb, 1, machine.cpu.cores);
    setup.facts.insert("build.memory_mb", QString::number(memoryMb));
    setup.facts.insert("build.jobs", QString::number(jobs));
}

void addCapabilityFacts(Facts& facts, const QString& answer) {
    const QStringList capabilities = capabilitiesIn(answer);
    facts["capabilities.lowest"] = capabilities.value(0);
    facts["capabilities.highest"] = capabilities.value(capabilities.size() - 1);
    QStringList names;
    for (const QString& capability : capabilities)
        names << (capability == capabilities.last() ? "compute_" : "sm_") + QString(capability).remove('.');
    facts["capabilities.names"] = names.join(',');
}

void addAnswerFacts(Facts& facts, const Answer& answer) {
    if (answer.question->type == Question::Type::Capabilities)
        addCapabilityFacts(facts, answer.value);
    facts.setByName(answer.question->factName(), answer.value);
}

void answerQuestions(Setup& setup) {
    const QList<Question>& options = setup.catalog->options;
    const QList<Question>& questions = setup.catalog->questions;
    setup.answers.clear();
    for (const QList<Question>* list : {&questions, &options}) {
        for (const Question& question : *list) {
            setup.facts.removeByName(question.factName());
            if (!question.when.holds(setup.facts))
                continue;
            Answer answer = answerTo(question, setup.plan, setup.facts);
            if (question.type == Question::Type::Flags)
                answer.value = withNativeSpelledOut(answer.value, setup);
            addAnswerFacts(setup.facts, answer);
            setup.answers << answer;
        }
    }
}

// The compiler depends on some answers, such as the one about CUDA, and other answers depend on the compiler.
// So the questions are first answered as if there were no compiler, and again once it has been chosen.
void draftAnswers(Setup& setup) {
    Setup draft = setup;
    draft.facts = setup.facts.withUnresolvedAsEmpty();
    answerQuestions(draft);
    setup.facts.finish(FactStage::Answers);
    for (const Answer& answer : std::as_const(draft.answers))
        addAnswerFacts(setup.facts, answer);
}

void addInputFacts(Setup& setup, const Machine& machine) {
    addMachineFacts(setup.facts, machine);
    addPlanFacts(setup);
    addLibraryFacts(setup);
    addResourceFacts(setup, machine);
}

void runStage(FactStage stage, void (*addFacts)(Setup&, const Machine&), Setup& setup,
              const Machine& machine) {
    addFacts(setup, machine);
    setup.facts.finish(stage);
}

} // namespace

QList<const Patch*> Setup::patches() const {
    auto enabled = applying(catalog->patches, facts);
    enabled.removeIf([this](const Patch* patch) { return plan.disabledPatches.contains(patch->id); });
    for (const Patch& patch : ownPatches)
        enabled << &patch;
    return enabled;
}

void resolveAfterCompiler(Setup& setup, const Machine& machine) {
    runStage(FactStage::Python, choosePython, setup, machine);
    runStage(FactStage::TargetCpu, addTargetFacts, setup, machine);
    answerQuestions(setup);
    runStage(FactStage::InstructionSets, addInstructionFacts, setup, machine);
}

Setup resolve(const Plan& plan, const Machine& machine, const Catalog& catalog, const Folders& folders) {
    const FactTable* nearest = catalog.nearestRelease(plan.tensorflow);
    Setup setup{.plan = plan,
                .folders = folders,
                .catalog = &catalog,
                .release = nearest ? nearest : &catalog.releases.first(),
                .facts = Facts::unresolved()};
    setup.ownPatches = ownPatches(plan, machine);
    runStage(FactStage::Inputs, addInputFacts, setup, machine);
    runStage(FactStage::Gpu, addGpuFacts, setup, machine);
    runStage(FactStage::Toolkit, chooseToolkit, setup, machine);
    addGpuObstacleFacts(setup);
    setup.facts.finish(FactStage::GpuObstacle);
    runStage(FactStage::TargetSystem, addTargetSystemFacts, setup, machine);
    runStage(FactStage::Bazel, chooseBazel, setup, machine);
    draftAnswers(setup);
    if (setup.fact("TF_NEED_CUDA") != "1")
        setup.toolkit = nullptr;
    chooseCompiler(setup, machine);
    for (const Package* package : applying(catalog.packages, setup.facts)) {
        if (package->name == plan.package)
            setup.package = package;
    }
    return setup;
}

} // namespace wheelwright
