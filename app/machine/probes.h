#pragma once

#include "machine/host.h"

namespace wheelwright {

Cpu probeCpu(const Host& host);
Memory probeMemory(const Host& host);
System probeSystem(const Host& host);
Graphics probeGraphics(const Host& host);
QList<Compiler> probeCompilers(const Host& host);
QList<Python> probePythons(const Host& host);
QList<Bazel> probeBazels(const Host& host);

// Looks in the usual places, and in `extraPrefixes` before them.
QList<Library> probeLibraries(const Host& host, const QStringList& extraPrefixes = {});

std::optional<Compiler> inspectCompiler(const Host& host, const QString& path);
std::optional<Python> inspectPython(const Host& host, const QString& path);
std::optional<Bazel> inspectBazel(const Host& host, const QString& path);

// The compiler's error message if it refuses the flags. It is empty if the compiler accepts them or times
// out.
QString tryCompilerFlags(const Host& host, const QString& compiler, const QStringList& flags);

// The newest GLIBCXX version in the library that `path` leads to, or nothing.
QString libstdcxxVersionOf(const Host& host, const QString& path);

// The programs whose presence recipes can ask about.
const QStringList& watchedPrograms();

// The folders of this process's control group and its parents, in cgroup v2 and in v1's `controller`.
QStringList controlGroupFolders(const Host& host, const QString& controller);

// The version that the text of a .bazelversion file asks for.
QString bazelVersionIn(const QString& text);

// As pip compares them: "Keras_Applications" is "keras-applications".
QString normalPackageName(const QString& name);

} // namespace wheelwright
