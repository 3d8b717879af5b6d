#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// Picks the CUDA toolkit and libraries that the plan names, else those that suit the release, the GPUs and
// the driver best: installed ones, or ones that can be fetched.
void chooseToolkit(Setup& setup, const Machine& machine);

bool releaseAcceptsToolkit(const Setup& setup); // both CUDA and cuDNN

// The [[toolkit]] entries that apply to the release, with its versions filled in.
QList<Toolkit> offeredToolkits(const Catalog& catalog, const FactTable& release, const QString& arch);

// The folders in which the plan's answers say that GPU libraries lie.
QStringList libraryFoldersIn(const Plan& plan);

} // namespace wheelwright
