#include "machine/machine.h"

#include <QJsonArray>

namespace wheelwright {
namespace {

QJsonObject json(const Gpu& gpu) {
    return {{"name", gpu.name}, {"compute_capability", gpu.capability}, {"memory_bytes", gpu.memory}};
}

QJsonObject json(const Library& library) {
    return {{"kind", library.kind},
            {"version", library.version},
            {"path", library.path},
            {"header", library.header},
            {"lib", library.lib}};
}

QJsonObject json(const Compiler& compiler) {
    return {{"family", compiler.family},
            {"version", compiler.version},
            {"path", compiler.path},
            {"native_flag", compiler.native}};
}

QJsonObject json(const Python& python) {
    return {{"version", python.version},
            {"path", python.path},
            {"kind", python.kind},
            {"headers", python.hasHeaders},
            {"numpy", python.packages.value("numpy")}};
}

QJsonObject json(const Bazel& bazel) {
    return {{"version", bazel.version}, {"path", bazel.path}, {"bazelisk", bazel.isBazelisk}};
}

template <typename Item> QJsonArray json(const QList<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array << json(item);
    return array;
}

template <typename Item, typename Read> QList<Item> itemsOf(const QJsonValue& array, Read read) {
    QList<Item> items;
    for (const auto& item : array.toArray())
        items << read(QJsonValue(item));
    return items;
}

} // namespace

QStringList timedOutPrograms(const Machine& machine) {
    QStringList programs;
    for (const QStringList& ofProbe : machine.timedOut)
        programs += ofProbe;
    programs.removeDuplicates();
    return programs;
}

QJsonObject toJson(const Machine& machine) {
    const System& system = machine.system;
    QJsonObject programs;
    for (const auto& [name, path] : system.programs.asKeyValueRange())
        programs[name] = path;

    return {
        {"format", 1},
        {"cpu", QJsonObject{{"arch", machine.cpu.arch},
                            {"model", machine.cpu.model},
                            {"cores", machine.cpu.cores},
                            {"flags", QJsonArray::fromStringList(machine.cpu.flags)}}},
        {"memory", QJsonObject{{"total_bytes", machine.memory.total},
                               {"available_bytes", machine.memory.available},
                               {"swap_total_bytes", machine.memory.swapTotal},
                               {"swap_free_bytes", machine.memory.swapFree},
                               {"limited", machine.memory.limited}}},
        {"disk", QJsonObject{{"path", machine.disk.path}, {"free_bytes", machine.disk.free}}},
        {"system", QJsonObject{{"name", system.name},
                               {"package_manager", system.packageManager},
                               {"glibc", system.glibc},
                               {"libstdcxx", system.libstdcxx},
                               {"binutils", system.binutils},
                               {"jdk", system.jdk},
                               {"programs", programs}}},
        {"driver",
         QJsonObject{{"version", machine.graphics.driver}, {"max_cuda", machine.graphics.driverCuda}}},
        {"gpus", json(machine.graphics.gpus)},
        {"libraries", json(machine.libraries)},
        {"compilers", json(machine.compilers)},
        {"pythons", json(machine.pythons)},
        {"bazels", json(machine.bazels)},
        {"timed_out", QJsonArray::fromStringList(timedOutPrograms(machine))},
    };
}

Machine machineFromJson(const QJsonValue& stored) {
    using Value = const QJsonValue&;
    Machine machine;
    machine.cpu = {stored["cpu"]["arch"].toString(), stored["cpu"]["model"].toString(),
                   stored["cpu"]["flags"].toVariant().toStringList(), stored["cpu"]["cores"].toInt()};
    machine.memory = {stored["memory"]["total_bytes"].toInteger(),
                      stored["memory"]["available_bytes"].toInteger(),
                      stored["memory"]["swap_total_bytes"].toInteger(),
                      stored["memory"]["swap_free_bytes"].toInteger(), stored["memory"]["limited"].toBool()};
    machine.disk = {stored["disk"]["path"].toString(), stored["disk"]["free_bytes"].toInteger()};
    machine.system = {.name = stored["system"]["name"].toString(),
                      .glibc = stored["system"]["glibc"].toString(),
                      .binutils = stored["system"]["binutils"].toString(),
                      .jdk = stored["system"]["jdk"].toString(),
                      .libstdcxx = stored["system"]["libstdcxx"].toString()};
    machine.graphics = {stored["driver"]["version"].toString(), stored["driver"]["max_cuda"].toString(),
                        itemsOf<Gpu>(stored["gpus"], [](Value gpu) {
                            return Gpu{gpu["name"].toString(), gpu["compute_capability"].toString(),
                                       gpu["memory_bytes"].toInteger()};
                        })};
    machine.libraries = itemsOf<Library>(stored["libraries"], [](Value library) {
        return Library{library["kind"].toString(), library["version"].toString(), library["path"].toString()};
    });
    machine.compilers = itemsOf<Compiler>(stored["compilers"], [](Value tool) {
        return Compiler{tool["family"].toString(), tool["version"].toString(), tool["path"].toString()};
    });
    machine.pythons = itemsOf<Python>(stored["pythons"], [](Value tool) {
        return Python{tool["version"].toString(), tool["path"].toString(), tool["kind"].toString(),
                      tool["headers"].toBool()};
    });
    machine.bazels = itemsOf<Bazel>(stored["bazels"], [](Value tool) {
        return Bazel{tool["version"].toString(), tool["path"].toString(), {}, tool["bazelisk"].toBool()};
    });
    return machine;
}

} // namespace wheelwright
