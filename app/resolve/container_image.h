#pragma once

#include "catalog/catalog.h"
#include "plan/plan.h"

namespace wheelwright {

struct ContainerImage {
    QString name;          // empty if the release has no official image for this architecture
    QString containerfile; // only for a generated image
    QString bazelUrl;      // that the Containerfile downloads, unless its argument BAZEL_URL says otherwise
    QString cuda;          // the CUDA version in an official image
};

ContainerImage containerImage(const Plan& plan, const QString& arch, const Catalog& catalog);

// A name that passes cannot be mistaken for an option of the engine, or for several words of a Containerfile.
bool isImageName(const QString& text);

// An image that runs the exported script, which must lie beside it as build.sh.
QString planAsContainerfile(const Plan& plan, const QString& arch, const Catalog& catalog);

} // namespace wheelwright
