#pragma once

#include "cpu/cpu_description.h"

#include <QWidget>

#include <functional>

namespace wheelwright {

// Two buttons that take the description of another machine, pasted or from files.
class TargetMachines : public QWidget {
    Q_OBJECT

public:
    // `add` throws an Error for a machine that it cannot take.
    explicit TargetMachines(std::function<void(const CpuDescription&)> add);

private:
    using Done = std::function<void(const QString& problem)>;

    void paste();
    void open();
    void read(QObject* context, std::function<CpuDescription()> reader, const Done& done);

    std::function<void(const CpuDescription&)> m_add;
};

} // namespace wheelwright
