#include "runner/audit_process.h"

#include "audit/verdict.h"
#include "base/error.h"
#include "base/files.h"
#include "base/json_fields.h"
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
    const auto target = JsonFields::read<CpuDescription>(request["target"].toObject());
    WorkProgress progress;
    const WheelScan scan = scanWheel(request["wheel"].toString(), target, progress);
    if (!isWorthRunning(scan))
        return judge(scan, {});
    return judge(scan, request.contains("trial") ? readTrial(request["trial"].toVariant().toStringList())
                                                 : Trial{"cannot-play"});
}

} // namespace

AuditReport auditInOwnProcess(const AuditRequest& request, const QString& folder, const Control& control) {
    QJsonObject asked{{"wheel", request.wheel}, {"target", JsonFields::write(request.target)}};
    if (request.trialOutput)
        asked["trial"] = QJsonArray::fromStringList(*request.trialOutput);
    const QString file = folder + "/audit-exchange.json";
    writeExchange(file, asked);
    const auto remove = qScopeGuard([&] { QFile::remove(file); });
    QMap<QString, QString> language;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        language[name] = qEnvironmentVariable(name);
    try {
        // An upgrade during the build may have put another version at the program's usual path.
        Process({{"/proc/self/exe", auditProcessOption, file}, folder}, language, control).runOrThrow();
    } catch (const Error& error) {
        throw Error(Message::tr("The package could not be scanned, perhaps for lack of memory. %1")
                        .arg(error.reason()));
    }
    const QJsonObject answer = readExchange(file);
    if (answer.contains("error"))
        throw Error(Message::fromJson(answer["error"].toObject()));
    return auditReportFromJson(answer);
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
