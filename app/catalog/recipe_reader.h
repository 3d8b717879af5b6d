#pragma once

#include "base/toml.h"
#include "catalog/catalog.h"

#include <algorithm>

namespace wheelwright {

Catalog readRecipes(const QStringList& files);

Fix readFix(const TomlNode& node, const QStringList& otherKeys = {});

// Adds the file's entries of one kind to `items`. An entry replaces an earlier one that has the same id.
template <typename Item, typename Read>
void readAll(const TomlNode& file, const QString& kind, QList<Item>& items, Read read) {
    for (const TomlNode& node : file.items(kind)) {
        const Item item = read(node);
        const auto earlier = std::ranges::find(items, item.id, [](const Item& other) { return other.id; });
        if (earlier == items.end())
            items << item;
        else
            *earlier = item;
    }
}

} // namespace wheelwright
