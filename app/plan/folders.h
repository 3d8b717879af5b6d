#pragma once

#include "base/locations.h"

namespace wheelwright {

// The paths of one build's files.
struct Folders {
    QString build;
    QString downloads = cacheFolder() + "/downloads";
    QString tools = dataFolder() + "/tools"; // not a cache, since environments use its Pythons
    QString actionCache = cacheFolder() + "/actions";

    QString plan() const { return build + "/plan.toml"; }

    QString script() const { return build + "/script.sh"; }

    QString machine() const { return build + "/machine.json"; }

    QString journal() const { return build + "/journal.jsonl"; }

    QString log() const { return build + "/build.log"; }

    QString runnerErrors() const { return build + "/runner.log"; }

    QString lock() const { return build + "/lock"; }

    QString source() const { return build + "/source"; }

    QString sourceManifest() const { return build + "/source.manifest"; }

    QString programs() const { return build + "/bin"; }

    QString scripts() const { return build + "/scripts"; }

    QString bazelOutput() const { return build + "/bazel"; }

    QString staging() const { return build + "/staging"; }

    QString requirements() const { return build + "/requirements"; }

    QString graph() const { return build + "/graph"; }

    QString candidate() const { return build + "/candidate"; }

    QString verifyEnvironment() const { return build + "/verify-venv"; }

    QString wheels() const { return build + "/wheel"; }

    QString report() const { return wheels() + "/report.json"; }

    QString newEnvironment() const { return build + "/venv"; }

    QString containerPython() const { return build + "/container-python"; }
};

} // namespace wheelwright
