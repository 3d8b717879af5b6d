#pragma once

#include <QStringList>

namespace wheelwright {

struct NvidiaReport {
    QStringList gpus; // each by its compute capability, or by its name where the text has no capability
    QString driver;
};

// Reads nvidia-smi's table, or what it prints for -L, -q or --query-gpu, and takes those lines out of the
// text.
NvidiaReport takeNvidiaReport(QString& text);

} // namespace wheelwright
