#pragma once

#include "catalog/entries.h"

namespace wheelwright {

struct Catalog {
    QList<FactTable> releases; // oldest first
    QList<FactTable> cudaVersions;
    QList<Package> packages;
    QList<Question> questions;
    QList<Question> options;
    QList<Flag> flags;
    QList<Cost> costs;
    QList<ExtraWork> extraWork;
    QList<TrialRule> trials;
    QList<Requirement> requirements;
    QList<DownloadSite> downloads;
    QList<CondaCompiler> compilers;
    QList<CompilerPreference> compilerPreferences;
    QList<Toolkit> toolkits;
    QList<GpuModel> gpus;
    QList<SystemPackage> systemPackages;
    QList<Check> checks;
    QList<Patch> patches;

    // Reads the built-in recipes, and then those under `userFolder`. Throws an Error for a faulty recipe.
    static Catalog load(const QString& userFolder);

    // The release's own recipe, or else the nearest older one. It is null if every recipe is newer.
    const FactTable* nearestRelease(const QString& version) const;
    QStringList packageNames() const;
    const DownloadSite* download(const QString& tool, const Facts& facts) const;
};

template <typename Item> const Item* findById(const QList<Item>& items, const QString& id) {
    for (const Item& item : items) {
        if (item.id.compare(id, Qt::CaseInsensitive) == 0)
            return &item;
    }
    return nullptr;
}

template <typename Item> QList<const Item*> applying(const QList<Item>& items, const Facts& facts) {
    QList<const Item*> result;
    for (const Item& item : items) {
        if (item.when.holds(facts))
            result << &item;
    }
    return result;
}

// A recipe's text in the user's language, with its facts filled in.
QString recipeText(const QString& text, const Facts& facts = {});
// The same as a Message, which is translated when it is shown.
Message recipeMessage(const QString& text, const Facts& facts = {});

const QStringList& questionGroups();

} // namespace wheelwright
