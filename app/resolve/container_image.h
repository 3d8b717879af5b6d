#pragma once

#include "catalog/catalog.h"
#include "plan/plan.h"

namespace wheelwright {

struct ContainerImage {
    QString name;          // nothing where the release has no official one for this architecture
    QString containerfile; // of a generated one
    QString bazelUrl;      // that the Containerfile downloads, unless its argument BAZEL_URL says otherwise
    QString cuda;          // the toolkit in an official one
};

ContainerImage containerImage(const Plan& plan, const QString& arch, const Catalog& catalog);

// So it is neither an option of the engine nor more than one word of a Containerfile.
bool isImageName(const QString& text);

// An image that runs the exported script, which must lie beside it as build.sh.
QString planAsContainerfile(const Plan& plan, const QString& arch, const Catalog& catalog);

} // namespace wheelwright
