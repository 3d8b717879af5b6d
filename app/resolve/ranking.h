#pragma once

#include <QList>

namespace wheelwright {

// The first item with the highest score above zero, or null.
template <typename Item, typename Score> const Item* best(const QList<Item>& items, Score score) {
    const Item* winner = nullptr;
    int highest = 0;
    for (const Item& item : items) {
        if (const int points = score(item); points > highest) {
            highest = points;
            winner = &item;
        }
    }
    return winner;
}

// The points for one criterion. With powers of two as weights, each criterion outweighs all the lesser ones.
inline int points(bool met, int weight) {
    return met ? weight : 0;
}

} // namespace wheelwright
