#include "audit/audit_text.h"
#include "audit/verdict.h"
#include "base/error.h"
#include "base/output.h"
#include "cli/commands.h"
#include "cli/terminal.h"

#include <future>
#include <unistd.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

WheelScan scanShowingProgress(const QString& wheel, const CpuDescription& target) {
    WorkProgress progress;
    auto scan = std::async(std::launch::async, [&] { return scanWheel(wheel, target, progress); });
    if (isatty(STDERR_FILENO)) {
        while (scan.wait_for(100ms) != std::future_status::ready)
            printToStandardError(
                QString("\r%1 %2%").arg(Tr::tr("Reading the package…")).arg(progress.percent()).toUtf8());
        printToStandardError("\r\033[K");
    }
    return scan.get();
}

} // namespace

int auditCommand(const QCommandLineParser& arguments) {
    const CpuDescription target =
        arguments.isSet("cpuinfo") ? loadCpuDescriptions(arguments.values("cpuinfo")) : thisCpu();
    const WheelScan scan = scanShowingProgress(arguments.positionalArguments().first(), target);
    Trial trial;
    if (!arguments.isSet("scan-only") && isWorthRunning(scan)) {
        if (isatty(STDERR_FILENO))
            printError(Tr::tr("Running the package…"));
        trial = tryWheel(scan, arguments.value("python"), WorkProgress());
    }
    const Audit audit = judge(scan, trial);
    if (arguments.isSet("json"))
        printJson(toJson(audit));
    else
        printProduct(auditText(reportOf(audit)));
    return audit.verdict == Verdict::Fits ? 0 : 1;
}

} // namespace wheelwright
