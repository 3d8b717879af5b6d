#pragma once

#include "catalog/catalog.h"
#include "machine/machine.h"
#include "plan/folders.h"
#include "plan/plan.h"

namespace wheelwright {

struct Answer {
    const Question* question = nullptr;
    QString value;
    QString preset;
    QString origin; // of the preset
};

// In each of these, an empty version means that the plan names a tool that does not run.
struct BazelChoice : Bazel {
    const DownloadSite* site = nullptr; // set when it is fetched
};

struct PythonChoice : Python {
    bool fetched = false;
    QString environmentKind;
};

struct CompilerChoice : Compiler {
    const CondaCompiler* fetched = nullptr;
    QString prefix;
};

// A plan with every choice made for one machine. It points into the Catalog that made it.
struct Setup {
    Plan plan;
    Folders folders;
    const Catalog* catalog = nullptr;
    const FactTable* release = nullptr;
    const Package* package = nullptr; // null if the release does not have the plan's package
    BazelChoice bazel;
    PythonChoice python;
    CompilerChoice compiler;
    const Toolkit* toolkit = nullptr; // set when CUDA is fetched from conda-forge
    QList<Answer> answers;            // of the questions and options that apply
    Facts facts;
    QList<Patch> ownPatches; // the user's, each with its file's path as its id

    QString fact(FactName name) const { return facts.value(name); }

    bool isLibrary() const { return !fact("library").isEmpty(); }

    QList<const Patch*> patches() const; // those that apply and are not switched off, then the user's own
};

// Makes the choices that depend on the compiler, so that chooseCompiler() can judge each candidate by them.
void resolveAfterCompiler(Setup& setup, const Machine& machine);

Setup resolve(const Plan& plan, const Machine& machine, const Catalog& catalog, const Folders& folders);

} // namespace wheelwright
