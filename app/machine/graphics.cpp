#include "base/files.h"
#include "machine/probes.h"

#include <QRegularExpression>

namespace wheelwright {

Graphics probeGraphics(const Host& host) {
    QString program = host.findProgram("nvidia-smi");
    if (program.isEmpty())
        program = "/usr/lib/wsl/lib/nvidia-smi";
    const auto query = [&](const QString& fields) {
        const auto output = host.run(program, {"--query-gpu=" + fields, "--format=csv,noheader,nounits"});
        return output.succeeded ? output.text.split('\n', Qt::SkipEmptyParts) : QStringList();
    };

    Graphics graphics;
    static const QRegularExpression row(R"(^([\d.]+), ([^,]*), (.*)$)");
    for (const QString& line : query("driver_version,memory.total,name")) {
        if (const auto match = row.match(line.trimmed()); match.hasMatch()) {
            graphics.driver = match.captured(1);
            graphics.gpus << Gpu{.name = match.captured(3),
                                 .memory = match.captured(2).toLongLong() * mebibyte};
        }
    }
    if (graphics.gpus.isEmpty())
        return graphics;

    // This is a separate query, because one field that an old driver lacks fails the whole query.
    static const QRegularExpression number(R"(^\d+\.\d+\s*$)");
    const QStringList capabilities = query("compute_cap").filter(number);
    if (capabilities.size() == graphics.gpus.size()) {
        for (qsizetype i = 0; i < capabilities.size(); ++i)
            graphics.gpus[i].capability = capabilities[i].trimmed();
    }
    graphics.driverCuda = capture(host.run(program, {}).text, R"(CUDA (?:UMD )?Version\s*:\s*([\d.]+))");
    return graphics;
}

} // namespace wheelwright
