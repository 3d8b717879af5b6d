#pragma once

#include "record/journal.h"

namespace wheelwright {

// Bazel makes PATH and LD_LIBRARY_PATH part of every action, so a resume from another shell would compile
// everything again. While this lives, the process has those that the build first gave to Bazel.
class FirstSearchPaths {
public:
    explicit FirstSearchPaths(Journal& journal);
    FirstSearchPaths(const FirstSearchPaths&) = delete;
    FirstSearchPaths& operator=(const FirstSearchPaths&) = delete;
    ~FirstSearchPaths();

private:
    SearchPaths m_own;
};

} // namespace wheelwright
