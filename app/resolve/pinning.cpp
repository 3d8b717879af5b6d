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
    if (!folder.isEmpty() && folder != home && path.startsWith(folder + '/'))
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

Plan presetsOf(const Setup& setup) {
    Plan chosen = setup.plan;
    chosen.target.python.clear();
    const Plan added = withoutPresets(pinnedPlan(setup), chosen);
    return {.tensorflow = added.tensorflow,
            .tools = added.tools,
            .pythonEnvironment = added.pythonEnvironment,
            .configure = added.configure,
            .options = added.options,
            .build = {added.build.jobs, added.build.memoryMb},
            .target = {.python = added.tools.python.isEmpty() ? QString() : setup.plan.tools.python}};
}

Plan withoutPresets(Plan pinned, const Plan& presets) {
    clearIfSame(pinned.tools.bazel, presets.tools.bazel);
    if (pinned.tools.python == presets.tools.python)
        pinned.tools.python = presets.target.python;
    clearIfSame(pinned.tools.compiler, presets.tools.compiler);
    clearIfSame(pinned.pythonEnvironment, presets.pythonEnvironment);
    clearIfSame(pinned.build.jobs, presets.build.jobs);
    clearIfSame(pinned.build.memoryMb, presets.build.memoryMb);
    removeSame(pinned.configure, presets.configure);
    removeSame(pinned.options, presets.options);
    return pinned;
}

QString portablePlanText(const Setup& setup, const QString& folder) {
    Plan plan = portablePlan(setup);
    for (QString* path : {&plan.source.path, &plan.tools.bazel, &plan.tools.python, &plan.tools.compiler,
                          &plan.build.distdir, &plan.installInto, &plan.remote.certificate,
                          &plan.remote.clientCertificate, &plan.remote.clientKey})
        shorten(*path, folder);
    for (QString& path : plan.patchFiles)
        shorten(path, folder);
    return planToToml(plan, *setup.catalog);
}

} // namespace wheelwright
