#pragma once

#include <QtGlobal>

#include <atomic>
#include <exception>

namespace wheelwright {

class Cancelled : public std::exception {};

// Shared between long work and whoever watches it from another thread.
struct WorkProgress {
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0; // zero while it is not known
    std::atomic<bool> cancelled = false;

    void checkpoint() const {
        if (cancelled)
            throw Cancelled();
    }

    int percent() const {
        const qint64 all = total;
        return all > 0 ? static_cast<int>(100 * done / all) : 0;
    }
};

} // namespace wheelwright
