#pragma once

#include "base/files.h"
#include "plan/folders.h"
#include "support/planned.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wheelwright {

// A build folder as a runner leaves it when the compiler is killed, with the secret "hunter2" in every file.
inline Folders recordFailedBuild(const QString& folder, int jobs = 8,
                                 const Machine& machine = soundMachine()) {
    Folders folders{folder};
    QByteArray log;
    QByteArray journal;
    const auto record = [&](int second, const QString& kind, QJsonObject event) {
        event["event"] = kind;
        event["time"] = 1'700'000'000'000 + qint64{1000} * second;
        journal += QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n';
    };
    const auto memory = [&](int second, int available) {
        record(second, "memory", {{"total", 100}, {"available", available}});
    };
    record(0, "started",
           {{"format", 1},
            {"tensorflow", "2.14.1"},
            {"package", "tensorflow"},
            {"socket", "/tmp/tf-wheelwright-socket"},
            {"environment", "/home/alice/venv"},
            {"steps", QJsonArray{"python", "compile", "wheel"}}});
    memory(0, 90);
    record(0, "step-started", {{"id", "python"}, {"log_offset", log.size()}});
    log += "Looking in indexes: https://alice:hunter2-is-long@index.example/simple\r\n\x1b[32mDone\x1b[0m\n";
    record(10, "step-done", {{"id", "python"}});
    record(10, "step-started", {{"id", "compile"}, {"log_offset", log.size()}});
    log += "INFO: Analyzed target //:wheel\n[1 / 9] Compiling small.cc; 3s local\n";
    record(40, "actions", {{"done", 1}, {"total", 9}, {"log_offset", log.size()}});
    memory(50, 40);
    log +=
        "[2 / 9] Compiling big.cc; 20s local\n[2 / 9] Compiling big.cc; 75s local ... (2 actions running)\n"
        "ERROR: /home/alice/tf/BUILD:1:1: Compiling big.cc failed: (Exit 1): gcc failed: TOKEN=hunter2 gcc\n";
    const qsizetype killedAt = log.size();
    const QByteArray killed = "gcc: fatal error: Killed signal terminated program cc1plus";
    log += killed + "\nINFO: 9 processes: 3 disk cache hit, 5 internal, 1 local.\n"
                    "FAILED: Build did NOT complete successfully\n";
    memory(100, 2);
    record(100, "ended",
           {{"status", "failed"},
            {"step", "compile"},
            {"message", "Bazel failed behind http://alice:hunter2@proxy.example"},
            {"line", QString(killed)},
            {"line_offset", killedAt}});

    makeFolder(folder);
    writeFile(folders.log(), log);
    writeFile(folders.journal(), journal);
    writeFile(folders.machine(), QJsonDocument(toJson(machine)).toJson());
    writeFile(folders.script(),
              "#!/bin/bash\nenv DB_PASSWORD='hunter2 too' PROXY_PASSWORD=\"$GIVEN\" bazel build\n");
    writeFile(folders.plan(),
              "format = 1\ntensorflow = \"2.14.1\"\n[tools]\npython = \"/home/alice/bin/python\"\n"
              "[build]\njobs = " +
                  QByteArray::number(jobs) +
                  "\n"
                  "flags = [\"--remote_header=x-tag=a hunter2\", \"--bes_header\", \"x-id=hunter2\", "
                  "\"--config=opt\"]\n"
                  "[build.environment]\n"
                  "my_api_key = \"a \\\"hunter2\\\"\"\n"
                  "TMPDIR = \"/scratch\"\n"
                  "");
    return folders;
}

} // namespace wheelwright
