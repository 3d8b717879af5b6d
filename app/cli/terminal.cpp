#include "cli/terminal.h"

#include "artifact/library.h"
#include "base/error.h"
#include "base/output.h"
#include "base/shell.h"
#include "base/units.h"
#include "machine/description.h"
#include "record/estimate.h"
#include "record/proof.h"

#include <QFile>

#include <fmt/format.h>
#include <unistd.h>

namespace wheelwright {
namespace {

// Unlike Qt, fmt knows that Japanese and Korean characters take two columns.
QString padded(const QString& label) {
    return QString::fromStdString(fmt::format("{:<23} ", label.toStdString()));
}

} // namespace

void printProduct(const QString& text) {
    const QByteArray bytes = text.toUtf8() + (text.endsWith('\n') ? "" : "\n");
    QFile out;
    if (!out.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        out.write(bytes) != bytes.size())
        throw Error(Message::tr("Cannot write %1: %2").arg(QString("/dev/stdout"), out.errorString()));
}

void printLine(const QString& text) {
    printOut(text.toUtf8() + '\n');
}

void printError(const QString& text) {
    printToStandardError(text.trimmed().toUtf8() + '\n');
}

QString machineText(const Machine& machine) {
    QString text;
    for (const MachineRow& row : describe(machine)) {
        QString label = row.label;
        for (const QString& line : row.lines)
            text += padded(std::exchange(label, {})) + line + '\n';
    }
    return text;
}

QString findingsText(const QList<Finding>& findings) {
    QString text;
    for (const Finding& finding : findings) {
        text += QString("%1 [%2] %3\n    %4\n")
                    .arg(severityName(finding.severity), finding.id, finding.message.text(),
                         finding.remedy.text());
    }
    return text.isEmpty() ? Tr::tr("Nothing stands in the way.") : text;
}

namespace {

QStringList summaryLines(const BuildState& state) {
    const bool ran = proofOf(state, state.verifications) == Proof::Ran;
    const QString time = durationText(state.elapsed());
    QStringList lines{proofText(state, state.verifications), Tr::tr("Built for: %1").arg(targetText(state))};
    if (state.wheel->isLibrary()) {
        lines.prepend((ran ? Tr::tr("Built and verified in %1.")
                           : Tr::tr("Built in %1, but not run on the hardware that it is for."))
                          .arg(time));
        lines << Tr::tr("Archive: %1").arg(state.wheel->path);
    } else {
        lines.prepend((ran ? Tr::tr("Built, installed and verified in %1.")
                           : Tr::tr("Built and installed in %1, but not run on the hardware that it is for."))
                          .arg(time));
        lines << "Python: " + pythonText(state) << Tr::tr("Wheel: %1").arg(state.wheel->path);
    }
    return lines << "SHA-256: " + state.wheel->sha256;
}

} // namespace

QString outcomeText(const BuildState& state, const Folders& folders) {
    QStringList lines;
    if (state.status == Status::Succeeded && state.wheel) {
        const Proof proof = proofOf(state, state.verifications);
        lines += summaryLines(state);
        for (const Verification& verification : state.verifications)
            lines << describe(verification);
        lines << (state.wheel->isLibrary() ? libraryUsage(*state.wheel)
                                           : Tr::tr("Installed in: %1").arg(state.environment));
        if (proof != Proof::Ran || isForAnotherMachine(state))
            lines << Tr::tr("To install and verify it on the machine that it is for, make a package: %1")
                         .arg(shellWords({"tf-wheelwright", "pack", folders.build, "-o", "package.tar"}));
        return lines.join('\n');
    }
    const QString step = stepTitle(state.failure.step);
    if (state.endedAtTrial && state.hasSample)
        lines << Tr::tr("The trial compile has passed.") +
                     (state.timeLeft ? ' ' + estimateText(state.timeLeft) : QString());
    else if (state.status == Status::Stopped)
        lines << Tr::tr("Stopped during “%1”.").arg(step);
    else
        lines << Tr::tr("“%1” failed: %2").arg(step, state.failure.reason.text());
    if (state.failure.line)
        lines << Tr::tr("From the log: %1").arg(state.failure.line->text);
    lines << Tr::tr("Log: %1").arg(folders.log())
          << Tr::tr("To go on from here: %1").arg(shellWords({"tf-wheelwright", "build", folders.build}));
    return lines.join('\n');
}

} // namespace wheelwright
