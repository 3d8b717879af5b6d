#include "resolve/pinning.h"

namespace wheelwright {

Plan pinnedPlan(const Setup& setup) {
    Plan plan = setup.plan;
    plan.tools = {setup.bazel.site ? fetchTool : setup.bazel.path,
                  setup.python.fetched ? fetchTool : setup.python.path,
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

} // namespace wheelwright
