#include "steps/action_cache.h"

#include "base/hash.h"
#include "base/version.h"
#include "resolve/remote.h"

namespace wheelwright {

QStringList diskCacheFlags(const Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    // Old Bazels refuse two caches, and hits from this one would never reach the remote one.
    if (!plan.build.diskCache || namesServer(plan.remote) || !inRange(setup.bazel.version, ">=0.24"))
        return {};
    // Bazel knows the system's tools by their paths alone, and would serve an upgraded one its old results.
    QStringList unseen{machine.survey.container.imageId};
    for (const char* fact :
         {"compiler.family", "compiler.version", "binutils", "glibc", "cpu.flags", "cuda.version",
          "cudnn.version", "rocm.version", "python.version", "python.numpy"})
        unseen << setup.fact(fact);
    return {"--disk_cache=" + setup.folders.actionCache + '/' + shortHash(unseen)};
}

} // namespace wheelwright
