#include "record/activity.h"

#include "base/error.h"
#include "base/units.h"

#include <QRegularExpression>

namespace wheelwright {

namespace {

const QStringList& phaseIds() {
    static const QStringList ids{"starting", "fetching", "analysing", "compiling", "linking"};
    return ids;
}

} // namespace

std::optional<Phase> phaseOfLine(const QString& line) {
    static const QRegularExpression fetching(
        R"(^(?:\s*Fetching |Loading:|Computing main repo|(?:____|INFO: )(?:Loading package|Downloading|Cloning)))");
    static const QRegularExpression analysing(R"(^(?:Analyzing:|INFO: Analy[sz]ed|____Loading complete))");
    if (line.contains(analysing))
        return Phase::Analysing;
    return line.contains(fetching) ? std::optional(Phase::Fetching) : std::nullopt;
}

QString phaseId(Phase phase) {
    return phaseIds()[static_cast<int>(phase)];
}

Phase phaseFromId(const QString& id) {
    return static_cast<Phase>(std::max<qsizetype>(0, phaseIds().indexOf(id)));
}

QString phaseName(Phase phase) {
    return QStringList{Tr::tr("Starting Bazel"), Tr::tr("Fetching"), Tr::tr("Analysing"), Tr::tr("Compiling"),
                       Tr::tr("Linking")}[static_cast<int>(phase)];
}

QString currentFile(const QStringList& arguments) {
    static const QRegularExpression source(R"(^[^-@].*\.(?:cc|cpp|cxx|c|cu|S|ii|ptx|td|proto|py)$)");
    const qsizetype input = arguments.indexOf(source, 1);
    const qsizetype output = arguments.indexOf("-o");
    return arguments.value(input > 0 ? input : output + 1).section('/', -1);
}

QString trialPassedText() {
    return Tr::tr("The trial compile has passed, so it is safe to walk away.");
}

QString stallText(const BuildState& state) {
    constexpr qint64 reportAfterMs = qint64{3} * 60 * 1000;
    if (state.isPaused())
        return {};
    if (state.idleFor >= reportAfterMs) {
        const QString text =
            state.phase < Phase::Compiling
                ? Tr::tr("Bazel has been idle for %1. It is probably waiting for a download.")
                : Tr::tr("The build has been idle for %1, so it may be stuck. If you stop and resume it, the "
                         "finished files are kept.");
        return text.arg(durationText(state.idleFor));
    }
    const bool isLong = state.slowFiles.size() == 1 && state.slowFiles.first().elapsed >= reportAfterMs;
    return isLong ? Tr::tr("%1 is taking a long time, but the build is still working on it.")
                        .arg(state.slowFiles.first().name)
                  : QString();
}

} // namespace wheelwright
