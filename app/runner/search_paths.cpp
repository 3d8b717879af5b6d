#include "runner/search_paths.h"

namespace wheelwright {
namespace {

std::optional<QString> variable(const char* name) {
    return qEnvironmentVariableIsSet(name) ? std::optional(qEnvironmentVariable(name)) : std::nullopt;
}

void setVariable(const char* name, const std::optional<QString>& value) {
    if (value)
        qputenv(name, value->toLocal8Bit());
    else
        qunsetenv(name);
}

void useSearchPaths(const SearchPaths& paths) {
    setVariable("PATH", paths.programs);
    setVariable("LD_LIBRARY_PATH", paths.libraries);
}

} // namespace

FirstSearchPaths::FirstSearchPaths(Journal& journal) : m_own{variable("PATH"), variable("LD_LIBRARY_PATH")} {
    if (!journal.state().searchPaths)
        journal.record(events::SearchPathsFixed{m_own});
    useSearchPaths(*journal.state().searchPaths);
}

FirstSearchPaths::~FirstSearchPaths() {
    useSearchPaths(m_own);
}

} // namespace wheelwright
