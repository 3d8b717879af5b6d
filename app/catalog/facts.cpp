#include "catalog/facts.h"

#include "machine/probes.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{([A-Za-z][\w.+]*)\})");
    return pattern;
}

QStringList listBuiltInFacts() {
    const QStringList library{"version", "major", "path", "header", "lib"};
    const QList<std::pair<QString, QStringList>> groups{
        {"source", {"kind", "ref", "pin", "version", "bazel"}},
        {"build", {"jobs", "memory_mb", "flags", "distdir", "shared"}},
        {"target",
         {"given", "flags", "glibc", "libstdcxx", "python", "options", "sse_limit", "exceeded", "unused"}},
        {"patches", {"disabled"}},
        {"folder", {"build", "source", "environment", "scripts", "staging"}},
        {"release", releaseKeys() + QStringList{"known"}},
        {"cpu", {"flags", "cores", "options", "exceeded"}},
        {"memory", {"total_gb", "available_gb", "with_swap_gb"}},
        {"sets", {"used", "withheld", "limit", "spared"}},
        {"swap", {"total_gb"}},
        {"disk", {"free_gb"}},
        {"program", watchedPrograms()},
        {"bazel", {"version", "path", "fetched", "form"}},
        {"python",
         {"version", "minor", "path", "kind", "fetched", "headers", "can_isolate", "environment", "numpy",
          "program"}},
        {"compiler",
         {"family", "version", "path", "cxx", "prefix", "fetched", "native", "libstdcxx", "runtime",
          "linkage", "hermetic", "named", "ignored", "lacks_lld"}},
        {"container", {"image"}},
        {"gpu",
         {"name", "capabilities", "lowest", "highest", "unknown", "of_target", "local_name",
          "local_capabilities", "native", "too_new", "obstacle", "release"}},
        {"driver", {"version", "cuda"}},
        {"cuda",
         {"version", "path", "paths", "driver", "driver_floor", "max_gcc", "max_clang", "min_capability",
          "max_capability", "desktop_capability", "lib", "fetched", "offered", "download", "fetchable",
          "image", "wanted", "wanted_cudnn", "wanted_driver"}},
        {"cudnn", library + QStringList{"rival", "download"}},
        {"cublas", library},
        {"tensorrt", library},
        {"nccl", library},
        {"rocm", library},
        {"capabilities", {"lowest", "highest", "names"}},
    };
    QStringList names{"tensorflow", "package", "arch", "glibc", "libstdcxx", "binutils", "jdk", "word"};
    for (const auto& [group, members] : groups) {
        for (const QString& member : members)
            names << group + '.' + member;
    }
    return names;
}

} // namespace

QString expand(const QString& text, const Facts& facts) {
    if (!text.contains('{'))
        return text;
    QString result;
    qsizetype done = 0;
    for (const auto& match : placeholder().globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + facts.value(match.captured(1));
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QStringList expand(const QStringList& texts, const Facts& facts) {
    QStringList result;
    for (const QString& text : texts)
        result << expand(text, facts);
    return result;
}

QStringList factsNamedIn(const QString& text) {
    QStringList names;
    for (const auto& match : placeholder().globalMatch(text))
        names << match.captured(1);
    return names;
}

const QStringList& builtInFacts() {
    static const QStringList names = listBuiltInFacts();
    return names;
}

const QStringList& releaseKeys() {
    static const QStringList keys{"id",
                                  "like",
                                  "latest",
                                  "bazel",
                                  "bazel_accepts",
                                  "python",
                                  "python_fetch",
                                  "compiler",
                                  "gcc",
                                  "clang",
                                  "tested_compiler",
                                  "cuda",
                                  "cudnn",
                                  "cuda_accepts",
                                  "cudnn_accepts",
                                  "tensorrt_accepts",
                                  "hermetic_cuda",
                                  "disk_gb",
                                  "memory_gb",
                                  "job_memory_mb",
                                  "work_minutes"};
    return keys;
}

const QStringList& pythonEnvironmentKinds() {
    static const QStringList kinds{"isolated", "shared", "existing"};
    return kinds;
}

} // namespace wheelwright
