#include "support/planned.h"

#include "base/error.h"
#include "base/files.h"
#include "machine/detection.h"
#include "machine/probes.h"
#include "plan/plan_file.h"
#include "survey/survey.h"

#include <QTemporaryDir>

namespace wheelwright {
namespace {

constexpr qint64 ampleDisk = 500 * gibibyte;

Machine surveyed(const Plan& plan, const LocalHost& host) {
    Machine machine = survey(detectMachine(host), plan, builtInCatalog(), exampleFolders(), host);
    machine.disk.free = ampleDisk; // a made-up machine still lies on this one's disk
    return machine;
}

template <typename Kind> QList<Kind> actionsOf(const QList<Step>& steps, const QString& id = {}) {
    QList<Kind> actions;
    for (const Step& step : steps) {
        for (const Action& action : step.actions) {
            if (const Kind* one = std::get_if<Kind>(&action);
                one && (id.isEmpty() || stepId(step.kind) == id))
                actions << *one;
        }
    }
    return actions;
}

} // namespace

const Catalog& builtInCatalog() {
    static const Catalog catalog = Catalog::load(QTemporaryDir().path());
    return catalog;
}

Folders exampleFolders() {
    return {"/home/ada/build", "/home/ada/downloads", "/home/ada/tools"};
}

Plan planFor(const QString& tensorflow, const QString& tables) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("plan.toml");
    writeFile(path, QString("format = 1\ntensorflow = \"%1\"\n%2\n").arg(tensorflow, tables).toUtf8());
    return loadPlan(path, builtInCatalog());
}

Machine soundMachine() {
    Machine machine;
    machine.cpu = {
        "x86_64", "Example CPU", {"sse2", "pni", "ssse3", "sse4_1", "sse4_2", "avx", "avx2", "fma"}, 16};
    machine.memory = {64 * gibibyte, 60 * gibibyte};
    machine.disk.free = ampleDisk;
    machine.system = {"Example Linux", "apt", "2.36", "2.40", "17"};
    machine.system.libstdcxx = "3.4.30";
    for (const QString& name : watchedPrograms())
        machine.system.programs[name] = "/usr/bin/" + name;
    machine.system.programs.remove("micromamba");
    machine.compilers << Compiler{"gcc", "12.2.0", "/usr/bin/gcc", "/usr/bin/g++", "-march=native"};
    machine.pythons << Python{"3.11.2", "/usr/bin/python3", "system", true, "venv"};
    return machine;
}

void addCuda(Machine& machine, const QString& cuda, const QString& cudnn) {
    const QString prefix = "/usr/local/cuda-" + cuda;
    machine.graphics = {"580.65.06", "13.0", {Gpu{"GeForce GTX 1080", "6.1", 8 * gibibyte}}};
    machine.libraries << Library{"cuda", cuda, prefix, prefix + "/include/cuda.h", prefix + "/lib64"}
                      << Library{"cudnn", cudnn, prefix, prefix + "/include/cudnn.h", prefix + "/lib64"};
}

Planned::Planned(const Plan& plan, Machine onMachine, const Catalog& catalog)
    : machine(std::move(onMachine)), setup(resolve(plan, machine, catalog, exampleFolders())),
      found(findings(setup, machine)), allSteps(steps(setup, machine)) {}

Planned::Planned(const Plan& plan, const LocalHost& host) : Planned(plan, surveyed(plan, host)) {}

Finding Planned::finding(const QString& id) const {
    const Finding* one = findById(found, id);
    return one ? *one : Finding{};
}

QString Planned::severity(const QString& id) const {
    return finding(id).id.isEmpty() ? "none" : severityId(finding(id).severity);
}

QStringList Planned::blockers() const {
    QStringList ids;
    for (const Finding& one : found) {
        if (one.severity == Severity::Blocker)
            ids << one.id;
    }
    return ids;
}

QStringList Planned::patches() const {
    QStringList ids;
    for (const ApplyPatch& patch : actionsOf<ApplyPatch>(allSteps)) {
        if (!patch.isOptional)
            ids << QFileInfo(patch.file).completeBaseName();
    }
    return ids;
}

QList<Run> Planned::runs(const QString& step) const {
    return actionsOf<Run>(allSteps, step);
}

QString Planned::commands(const QString& step) const {
    QStringList lines;
    for (const Run& run : runs(step))
        lines << run.command.join(' ');
    return lines.join('\n');
}

QStringList Planned::downloads() const {
    QStringList urls;
    for (const Download& download : actionsOf<Download>(allSteps))
        urls << download.url;
    return urls;
}

QString Planned::configured(const QString& variable) const {
    return actionsOf<Configure>(allSteps).value(0).run.environment.value(variable);
}

Plan Planned::fixed(const QString& id) const {
    Plan plan = setup.plan;
    applyFix(plan, finding(id).fix.value_or(Fix{}));
    return plan;
}

} // namespace wheelwright
