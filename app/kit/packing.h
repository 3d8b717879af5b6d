#pragma once

#include "kit/step_runner.h"
#include "plan/kit_manifest.h"
#include "steps/steps.h"

namespace wheelwright {

// Fills a kit's folder from a work folder in which gatherDownloads() has succeeded.
class KitPacker {
public:
    KitPacker(KitFolders kit, const Setup& gathered);

    // Everything but the manifest and Bazel's fetched repositories. `bazelCache` is the repository cache that
    // Bazel has filled.
    void pack(const QList<Step>& steps, const QString& bazelCache, StepRunner& runner);

    // For a repository that Bazel cannot make from its cache alone. False if it was never fetched, or if the
    // kit has it already.
    bool packRepository(const QString& name, StepRunner& runner);

    // Throws an Error if a package needs a newer glibc than the plan's target has.
    KitManifest writeManifest(const QMap<QString, QString>& madeFor);

private:
    void packWheels(Run install, StepRunner& runner) const;
    void packSource(Plan& plan, StepRunner& runner) const;
    void packCondaChannel(const QStringList& prefixes);
    void noteWheelsIn(const QString& folder);

    KitFolders m_kit;
    const Setup& m_gathered;
    KitManifest m_manifest;
    QMap<QString, QString> m_glibcNeeds; // by the package's file name
};

// The files in a folder at any depth, relative to it.
QStringList filesUnder(const QString& folder);

} // namespace wheelwright
