#include "runner/audit_process.h"

#include "audit/audit_report.h"
#include "base/error.h"
#include "base/files.h"
#include "runner/process.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace wheelwright {
namespace {

QJsonObject readExchange(const QString& file) {
    return QJsonDocument::fromJson(readFile(file, 64 * mebibyte)).object();
}

void writeExchange(const QString& file, const QJsonObject& content) {
    writeFile(file, QJsonDocument(content).toJson(QJsonDocument::Compact));
}

Audit auditAsked(const QJsonObject& request) {
    const CpuDescription target{.arch = request["arch"].toString(),
                                .flags = request["flags"].toVariant().toStringList(),
                                .glibc = request["glibc"].toString(),
                                .libstdcxx = request["libstdcxx"].toString(),
                                .gpus = request["gpus"].toVariant().toStringList()};
    WorkProgress progress;
    const WheelScan scan = scanWheel(request["wheel"].toString(), target, progress);
    if (!isWorthRunning(scan))
        return judge(scan, {});
    return judge(scan, request.contains("trial") ? readTrial(request["trial"].toVariant().toStringList())
                                                 : Trial{"cannot-play"});
}

} // namespace

QJsonObject auditInOwnProcess(const AuditRequest& request, const QString& folder, const Control& control) {
    // Whether the target has a Python for the wheel was a finding before the build.
    QJsonObject asked{{"wheel", request.wheel},
                      {"arch", request.target.arch},
                      {"flags", QJsonArray::fromStringList(request.target.flags)},
                      {"glibc", request.target.glibc},
                      {"libstdcxx", request.target.libstdcxx},
                      {"gpus", QJsonArray::fromStringList(request.target.gpus)}};
    if (request.trialOutput)
        asked["trial"] = QJsonArray::fromStringList(*request.trialOutput);
    const QString file = folder + "/audit-exchange.json";
    writeExchange(file, asked);
    const auto remove = qScopeGuard([&] { QFile::remove(file); });
    QMap<QString, QString> language;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        language[name] = qEnvironmentVariable(name);
    try {
        // Not by its path, where an upgrade during the build may have put another version.
        Process({{"/proc/self/exe", auditProcessOption, file}, folder}, language, control).runOrThrow();
    } catch (const Error& error) {
        throw Error(Message::tr("The wheel could not be scanned, perhaps for lack of memory. %1")
                        .arg(error.reason()));
    }
    QJsonObject answer = readExchange(file);
    if (answer.contains("error"))
        throw Error(Message::fromJson(answer["error"].toObject()));
    return answer;
}

void answerAuditRequest(const QString& file) {
    const QJsonObject request = readExchange(file);
    try {
        writeExchange(file, toJson(auditAsked(request)));
    } catch (const Error& error) {
        writeExchange(file, {{"error", error.reason().toJson()}});
    }
}

} // namespace wheelwright
