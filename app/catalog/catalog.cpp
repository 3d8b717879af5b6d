#include "catalog/catalog.h"

#include "base/version.h"
#include "catalog/recipe_reader.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace wheelwright {

Catalog Catalog::load(const QString& userFolder) {
    QStringList files;
    for (const QString& folder :
         QStringList{":/recipes", ":/patches", userFolder + "/recipes", userFolder + "/patches"}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.toml"}, QDir::Files, QDir::Name))
            files << file.filePath();
    }
    Catalog catalog = readRecipes(files);
    std::ranges::sort(catalog.releases, [](const auto& a, const auto& b) { return isNewer(b.id, a.id); });
    return catalog;
}

const FactTable* Catalog::nearestRelease(const QString& version) const {
    const FactTable* nearest = nullptr;
    for (const FactTable& release : releases) {
        if (compareToBound(version, release.id) >= 0)
            nearest = &release;
    }
    return nearest;
}

QStringList Catalog::packageNames() const {
    QStringList names;
    for (const Package& package : packages)
        names << package.name;
    names.removeDuplicates();
    return names;
}

const DownloadSite* Catalog::download(const QString& tool, const Facts& facts) const {
    const DownloadSite* last = nullptr;
    for (const DownloadSite& site : downloads) {
        if (site.tool == tool && site.when.holds(facts))
            last = &site;
    }
    return last;
}

QString recipeText(const QString& text, const Facts& facts) {
    return expand(QCoreApplication::translate("Recipes", text.toUtf8().constData()), facts);
}

Message recipeMessage(const QString& text, const Facts& facts) {
    QJsonObject values;
    for (const QString& name : factsNamedIn(text))
        values[name] = facts.valueByName(name);
    return Message::fromRecipe(text, values);
}

const QStringList& questionGroups() {
    static const QStringList groups{"python",      "cpu",     "gpu",   "features",  "storage",
                                    "distributed", "android", "bazel", "container", "remote"};
    return groups;
}

} // namespace wheelwright
