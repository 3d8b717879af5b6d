#pragma once

#include <array>
#include <string_view>

namespace wheelwright {

// The system probe looks for each of these on PATH, and recipes see the result as the fact program.NAME.
inline constexpr auto watchedProgramNames = std::to_array<std::string_view>(
    {"bash", "gcc", "g++", "git", "javac", "make", "micromamba", "mpirun", "patch", "patchelf", "perl",
     "python", "rsync", "unzip", "zip", "xxd", "ld.lld"});

} // namespace wheelwright
