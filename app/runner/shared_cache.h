#pragma once

#include <QString>

// The size of the cache of compiled files that all builds share.
namespace wheelwright {

constexpr int usualCacheLimitGb = 30;
constexpr int largestCacheLimitGb = 100'000;

// These throw an Error for a setting that is no such number, or cannot be saved.
int cacheLimitGb();
void setCacheLimitGb(int limit);

// Deletes the files that were used longest ago, until the rest are within the limit. It does nothing while a
// build uses the cache, since Bazel may count on a file that it has only looked up. Blocks.
void trimSharedCache(qint64 limit);

// A build holds this while it runs. The constructor waits for a running trim to end. The destructor trims the
// cache, unless another build is still using it.
class SharedCacheUse {
public:
    SharedCacheUse();
    SharedCacheUse(const SharedCacheUse&) = delete;
    SharedCacheUse& operator=(const SharedCacheUse&) = delete;
    ~SharedCacheUse();

private:
    int m_lock;
};

} // namespace wheelwright
