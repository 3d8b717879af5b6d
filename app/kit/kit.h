#pragma once

#include "base/error.h"
#include "plan/kit_manifest.h"
#include "survey/preflight.h"

namespace wheelwright {

// Something that the plan downloads could not be put into the kit. Another attempt goes on from there.
class UnfinishedKit : public Error {
public:
    using Error::Error;
};

// The plan as it is gathered for a kit in `folder`, with only the findings that matter for that. Every tool
// that the plan leaves open is fetched. Throws an Error for a plan or a folder that cannot make a kit.
Preflight preflightForKit(Plan plan, const QString& folder, const Machine& detected, const Catalog& catalog);

// Downloads everything, proves it by running the same steps again from the kit with no network, and only then
// fills `folder`. Prints a line "==> [N/COUNT] TITLE" as each stage begins. Throws an UnfinishedKit, or
// Stopped.
KitManifest makeKit(const Preflight& checked, const QString& folder, const Machine& detected);

} // namespace wheelwright
