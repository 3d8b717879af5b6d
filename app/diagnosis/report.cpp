#include "diagnosis/report.h"

#include "base/error.h"
#include "log/lines.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace wheelwright {
namespace {

// A log may come from anyone, so its control characters must not reach the terminal.
QString forTerminal(QString text) {
    static const QRegularExpression control(R"(\p{Cc})");
    return text.replace(control, " ").trimmed();
}

QString shortened(const QString& line) {
    return forTerminal(withoutMiddle(line, 400));
}

QString causeLine(const Diagnosis& diagnosis) {
    return '[' + diagnosis.id + "] " + forTerminal(diagnosis.cause);
}

QString outcomeSentence(Outcome outcome) {
    switch (outcome) {
    case Outcome::Succeeded:
        return Tr::tr("The log ends in success.");
    case Outcome::Failed:
        return Tr::tr("The log ends in failure.");
    case Outcome::Interrupted:
        return Tr::tr("The build was interrupted. Run it again to continue.");
    default:
        return Tr::tr("The log shows no error, and does not say how it ended.");
    }
}

} // namespace

QJsonObject toJson(const LogDiagnosis& log) {
    QJsonArray diagnoses;
    for (const Diagnosis& diagnosis : log.diagnoses) {
        diagnoses << QJsonObject{{"id", diagnosis.id},
                                 {"line", diagnosis.line},
                                 {"cause", diagnosis.cause},
                                 {"remedy", diagnosis.remedy}};
    }
    QJsonObject json{{"outcome", outcomeId(log.outcome)}, {"diagnoses", diagnoses}};
    if (log.diagnoses.isEmpty() && log.firstError)
        json["first_error"] = log.firstError->text;
    return json;
}

QString diagnosisText(const LogDiagnosis& log) {
    QStringList lines{outcomeSentence(log.outcome)};
    if (!log.diagnoses.isEmpty()) {
        const Diagnosis& likeliest = log.diagnoses.first();
        const QString evidence = shortened(likeliest.evidence);
        lines << QString() << causeLine(likeliest)
              << "    " +
                     (likeliest.line > 0 ? Tr::tr("Line %1: %2").arg(likeliest.line).arg(evidence) : evidence)
              << "    " + Tr::tr("Remedy: %1").arg(forTerminal(likeliest.remedy));
    }
    if (log.diagnoses.size() > 1)
        lines << QString() << Tr::tr("Other possible causes (“diagnose --json” shows their remedies):");
    for (const Diagnosis& diagnosis : log.diagnoses.mid(1))
        lines << "    " + Tr::tr("Line %1: %2").arg(diagnosis.line).arg(causeLine(diagnosis));
    if (log.diagnoses.isEmpty() && log.firstError)
        lines << Tr::tr("The cause is not recognised. The first error is:")
              << "    " + shortened(log.firstError->text);
    return lines.join('\n');
}

} // namespace wheelwright
