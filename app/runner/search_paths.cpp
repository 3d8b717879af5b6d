#include "runner/search_paths.h"

#include <array>

namespace wheelwright {
namespace {

constexpr std::array searchPathNames{"PATH", "LD_LIBRARY_PATH"};

QJsonObject currentSearchPaths() {
    QJsonObject paths;
    for (const char* name : searchPathNames) {
        if (qEnvironmentVariableIsSet(name))
            paths[name] = qEnvironmentVariable(name);
    }
    return paths;
}

void useSearchPaths(const QJsonObject& paths) {
    for (const char* name : searchPathNames) {
        if (paths.contains(name))
            qputenv(name, paths[name].toString().toLocal8Bit());
        else
            qunsetenv(name);
    }
}

} // namespace

FirstSearchPaths::FirstSearchPaths(Journal& journal) : m_own(currentSearchPaths()) {
    if (journal.state().searchPaths.isEmpty())
        journal.record("search-paths", m_own);
    useSearchPaths(journal.state().searchPaths);
}

FirstSearchPaths::~FirstSearchPaths() {
    useSearchPaths(m_own);
}

} // namespace wheelwright
