#include "cpu/nvidia_report.h"

#include "cpu/system_libraries.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

NvidiaReport fromLabelledLine(const QString& line) {
    static const QRegularExpression driver(R"((?i)(?:Driver|KMD) Version\s*:\s*(\d{3}(?:\.\d+)+))");
    static const QRegularExpression name(R"((?i)^(?|\|\s*\d+\s+(\S.*?)\s+(?:On|Off|WDDM|TCC)\s*(?:\||$))"
                                         R"(|GPU \d+: (.+?) \(UUID|Product Name\s*:\s*(.+)))");
    const QString gpu = name.match(line).captured(1);
    return {gpu.isEmpty() ? QStringList() : QStringList{gpu}, driver.match(line).captured(1)};
}

// The columns may be any, in any order, so each is recognised by its form.
NvidiaReport fromQueryRow(const QString& line, bool capabilitiesWereAsked) {
    static const QRegularExpression comma(R"(\s*,\s*)");
    static const QRegularExpression driver(R"(^\d{3}\.\d{2,3}(\.\d+)?$)");
    static const QRegularExpression capability(R"(^\d{1,2}\.\d$)");
    static const QRegularExpression name(R"((?i)^(NVIDIA|GeForce|Tesla|Quadro|TITAN|GRID) [\w ()-]+$)");
    const QStringList columns = line.split(comma);
    NvidiaReport row{columns.filter(name), columns.filter(driver).value(0)};
    const QStringList capabilities = columns.filter(capability);
    if (!capabilities.isEmpty() && (capabilitiesWereAsked || !row.gpus.isEmpty() || !row.driver.isEmpty()))
        row.gpus = capabilities.mid(0, 1);
    return row.gpus.isEmpty() ? NvidiaReport() : row;
}

} // namespace

NvidiaReport takeNvidiaReport(QString& text) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression sign("(?i)nvidia|geforce|tesla|quadro|titan|grid|compute_cap");
    if (!text.contains(sign))
        return {};
    const bool capabilitiesWereAsked = text.contains("compute_cap", Qt::CaseInsensitive);
    NvidiaReport report;
    QStringList lines = text.remove(QChar::ByteOrderMark).split(lineEnd);
    for (QString& line : lines) {
        const bool isLabelled = line.contains(':') || line.contains('|');
        const NvidiaReport found = isLabelled ? fromLabelledLine(line.trimmed())
                                              : fromQueryRow(line.trimmed(), capabilitiesWereAsked);
        if (found.gpus.isEmpty() && found.driver.isEmpty())
            continue;
        report.gpus += found.gpus;
        report.driver = olderVersion(report.driver, found.driver);
        line = ":"; // which ends a list of flags above it
    }
    report.gpus.removeDuplicates();
    text = lines.join('\n');
    return report;
}

} // namespace wheelwright
