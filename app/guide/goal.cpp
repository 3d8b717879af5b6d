#include "guide/goal.h"

#include <algorithm>

namespace wheelwright {

QString libraryPackage(const Catalog& catalog) {
    const auto library = std::ranges::find_if(catalog.packages, &Package::isLibrary);
    return library == catalog.packages.end() ? QString() : library->name;
}

bool buildsLibrary(const Plan& plan, const Catalog& catalog) {
    const auto named = std::ranges::find(catalog.packages, plan.package, &Package::name);
    return named != catalog.packages.end() && named->isLibrary();
}

void changeGoal(Plan& plan, Goal earlier, Goal goal, const Catalog& catalog) {
    if (earlier == Goal::Gpu)
        plan.configure.remove("TF_NEED_CUDA");
    if (earlier == Goal::Library)
        plan.package = Plan().package;

    if (goal == Goal::Gpu) {
        plan.configure["TF_NEED_CUDA"] = "1";
    } else if (goal == Goal::Fastest) {
        // With no target, the presets use all that this computer's CPU and GPU offer.
        plan.target = {};
        plan.configure.remove("CC_OPT_FLAGS");
        plan.configure.remove("TF_NEED_CUDA");
    } else if (goal == Goal::Library) {
        plan.package = libraryPackage(catalog);
    }
}

} // namespace wheelwright
