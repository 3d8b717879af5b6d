#include "audit/recheck.h"

#include "audit/scripts.h"
#include "base/error.h"

#include <QLocale>

#include <algorithm>

namespace wheelwright {
namespace {

// The median lies between the second and the eighth of nine samples with a probability of 96%.
constexpr int timedRounds = 9;

// Two processes of one build differ by as much, so less is called no difference.
constexpr double leastDifference = 1.03;

// One environment's Python, which stays loaded and times a workload whenever it is asked.
class Contestant {
public:
    Contestant(const QString& python, const QString& package, const QString& scripts,
               const WorkProgress& progress)
        : m_python(python), m_run({python, scripts + "/time_workloads.py", package}, scripts, progress) {}

    double time(const QString& workload) {
        m_run.send(workload);
        while (const auto line = m_run.nextLine()) {
            if (const qsizetype at = line->indexOf("TIMED "); at >= 0)
                return line->mid(at + 6).toDouble();
        }
        throw Error(
            Message::tr("%1 could not be timed: %2").arg(m_python, m_run.complaint().value_or(QString())));
    }

private:
    QString m_python;
    ScriptRun m_run;
};

double medianOf(QList<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

QList<Verification> verifyAgain(const Installed& installed, const WorkProgress& progress) {
    const QString& scripts = installed.scripts;
    writeWheelScripts(scripts);
    QStringList command{installed.python, scripts + "/verify_tflite.py"};
    const QStringList options{"--version=" + installed.version, installed.usesGpus ? "--cuda=1" : "--cuda=0"};
    if (!installed.archive.isEmpty())
        command = QStringList{installed.python, scripts + "/verify_library.py", installed.archive} + options;
    else if (installed.package == "tensorflow")
        command = QStringList{installed.python, scripts + "/verify_tensorflow.py"} + options;
    ScriptRun run(command, scripts, progress);
    QList<Verification> verifications;
    for (const QString& line : run.allLines()) {
        if (const auto verification = parseVerification(line))
            verifications << *verification;
    }
    // A check that fails has said why.
    if (const auto complaint = run.complaint(); complaint && !complaint->startsWith("VERIFIED"))
        verifications << Verification{"run", false, *complaint};
    return verifications;
}

QList<Speedup> compareSpeed(const Installed& installed, const QString& otherPython, WorkProgress& progress) {
    const QStringList workloads{"matmul", "convolution"};
    const QString& scripts = installed.scripts;
    writeWheelScripts(scripts);
    Contestant ours(installed.python, installed.package, scripts, progress);
    Contestant other(otherPython, installed.package, scripts, progress);
    progress.total = workloads.size() * timedRounds;
    QList<Speedup> speedups;
    for (const QString& workload : workloads) {
        // Not counted: one may still be loading, and both make their kernels at first use.
        other.time(workload);
        ours.time(workload);
        QList<double> seconds;
        QList<double> otherSeconds;
        // By turns, and each first as often, so that a machine that heats up or gets busy slows both.
        for (int round = 0; round < timedRounds; ++round, ++progress.done) {
            if (round % 2 == 0)
                seconds << ours.time(workload);
            otherSeconds << other.time(workload);
            if (round % 2 == 1)
                seconds << ours.time(workload);
        }
        speedups << speedupOf(workload, seconds, otherSeconds);
    }
    return speedups;
}

Speedup speedupOf(const QString& workload, const QList<double>& seconds, const QList<double>& otherSeconds) {
    QList<double> ratios;
    for (qsizetype round = 0; round < seconds.size(); ++round)
        ratios << otherSeconds[round] / seconds[round];
    std::ranges::sort(ratios);
    return {workload,         medianOf(seconds), medianOf(otherSeconds),
            medianOf(ratios), ratios[1],         ratios[ratios.size() - 2]};
}

QString describe(const Speedup& speedup) {
    QString text = Tr::tr("%1: no clear difference, at %2 times the speed (%3 to %4).");
    if (speedup.low > leastDifference)
        text = Tr::tr("%1: faster, at %2 times the speed (%3 to %4).");
    else if (speedup.high < 1 / leastDifference)
        text = Tr::tr("%1: slower, at %2 times the speed (%3 to %4).");
    const auto number = [](double value) { return QLocale().toString(value, 'f', 2); };
    return text.arg(speedup.workload == "matmul" ? Tr::tr("Matrix product") : Tr::tr("Convolution"),
                    number(speedup.ratio), number(speedup.low), number(speedup.high));
}

QJsonObject toJson(const Speedup& speedup) {
    return {
        {"workload", speedup.workload}, {"seconds", speedup.seconds}, {"other_seconds", speedup.otherSeconds},
        {"ratio", speedup.ratio},       {"low", speedup.low},         {"high", speedup.high}};
}

Speedup speedupFromJson(const QJsonObject& json) {
    return {json["workload"].toString(), json["seconds"].toDouble(), json["other_seconds"].toDouble(),
            json["ratio"].toDouble(),    json["low"].toDouble(),     json["high"].toDouble()};
}

} // namespace wheelwright
