#include "resolve/pinning.h"

#include "base/files.h"
#include "plan/plan_file.h"

#include <QDir>

namespace wheelwright {
namespace {

template <typename Value> void clearIfSame(Value& value, const Value& other) {
    if (value == other)
        value = {};
}

void removeSame(QMap<QString, QString>& answers, const QMap<QString, QString>& others) {
    for (const auto& [name, value] : others.asKeyValueRange()) {
        if (answers.contains(name) && answers[name] == value)
            answers.remove(name);
    }
}

Plan portablePlan(const Setup& setup) {
    Plan plan = setup.plan;
    // The release decides Bazel's version, and the answers below decide between GCC and Clang.
    if (plan.tools.python.isEmpty())
        plan.tools.python = setup.fact("python.minor");
    if (plan.tools.compiler.isEmpty() && setup.compiler.fetched)
        plan.tools.compiler = fetchTool;
    for (const Answer& answer : setup.answers) {
        auto& answers = plan.answersLike(*answer.question);
        const bool isPath = !answer.question->tool.isEmpty() || answer.value.contains('/');
        if (!isPath && !answer.value.isEmpty() && !answers.contains(answer.question->id))
            answers[answer.question->id] = answer.value;
    }
    return plan;
}

void shorten(QString& path, const QString& folder) {
    const QString home = QDir::homePath();
    if (!folder.isEmpty() && folder != home && isWithin(path, folder))
        path = '.' + path.mid(folder.size());
    else if (isWithin(path, home))
        path = '~' + path.mid(home.size());
}

} // namespace

Plan pinnedPlan(const Setup& setup) {
    Plan plan = setup.plan;
    // The user may have asked for a version, which "fetch" would forget.
    const QString fetchedPython = plan.tools.python.isEmpty() ? fetchTool : plan.tools.python;
    plan.tools = {setup.bazel.site ? fetchTool : setup.bazel.path,
                  setup.python.fetched ? fetchedPython : setup.python.path,
                  setup.compiler.fetched ? fetchTool : setup.compiler.path};
    plan.pythonEnvironment = setup.python.environmentKind;
    plan.build.jobs = setup.fact("build.jobs").toInt();
    plan.build.memoryMb = setup.fact("build.memory_mb").toInt();
    for (const Answer& answer : setup.answers) {
        if (answer.question->tool.isEmpty() && !answer.value.isEmpty())
            plan.answersLike(*answer.question)[answer.question->id] = answer.value;
    }
    return plan;
}

Presets presetsOf(const Setup& setup) {
    const Plan added = withoutPresets(pinnedPlan(setup), {setup.plan, {}});
    return {{.tensorflow = added.tensorflow,
             .tools = added.tools,
             .pythonEnvironment = added.pythonEnvironment,
             .configure = added.configure,
             .options = added.options,
             .build = {added.build.jobs, added.build.memoryMb}},
            added.tools.python.isEmpty() ? QString() : setup.plan.tools.python};
}

// The file has the form of a plan. No target is ever a preset, so its key is free for Python's version.
QString presetsToToml(const Presets& presets, const Catalog& catalog) {
    Plan stored = presets.added;
    stored.target.python = presets.pythonVersion;
    return planToToml(stored, catalog);
}

Presets loadPresets(const QString& path, const Catalog& catalog) {
    Presets presets{loadPlan(path, catalog), {}};
    std::swap(presets.pythonVersion, presets.added.target.python);
    return presets;
}

Plan withoutPresets(Plan pinned, const Presets& presets) {
    const Plan& added = presets.added;
    clearIfSame(pinned.tools.bazel, added.tools.bazel);
    if (pinned.tools.python == added.tools.python)
        pinned.tools.python = presets.pythonVersion;
    clearIfSame(pinned.tools.compiler, added.tools.compiler);
    clearIfSame(pinned.pythonEnvironment, added.pythonEnvironment);
    clearIfSame(pinned.build.jobs, added.build.jobs);
    clearIfSame(pinned.build.memoryMb, added.build.memoryMb);
    removeSame(pinned.configure, added.configure);
    removeSame(pinned.options, added.options);
    return pinned;
}

QString portablePlanText(const Setup& setup, const QString& folder) {
    Plan plan = portablePlan(setup);
    for (QString* path : {&plan.source.path, &plan.tools.bazel, &plan.tools.python, &plan.tools.compiler,
                          &plan.build.distdir, &plan.installInto, &plan.remote.certificate,
                          &plan.remote.clientCertificate, &plan.remote.clientKey, &plan.build.kit})
        shorten(*path, folder);
    for (QString& path : plan.patchFiles)
        shorten(path, folder);
    return planToToml(plan, *setup.catalog);
}

} // namespace wheelwright
