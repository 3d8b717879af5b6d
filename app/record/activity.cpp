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

QString fileInHand(const QStringList& arguments) {
    static const QRegularExpression source(R"(^[^-@].*\.(?:cc|cpp|cxx|c|cu|S|ii|ptx|td|proto|py)$)");
    const qsizetype input = arguments.indexOf(source, 1);
    const qsizetype output = arguments.indexOf("-o");
    return arguments.value(input > 0 ? input : output + 1).section('/', -1);
}

QString leaveAloneText() {
    return Tr::tr("The trial compile has passed, so it is safe to walk away.");
}

QString standstillText(const BuildState& state) {
    constexpr qint64 worthSayingMs = qint64{3} * 60 * 1000;
    if (!state.pausedFor.isEmpty())
        return {};
    if (state.idleFor >= worthSayingMs) {
        const QString text =
            state.phase < Phase::Compiling
                ? Tr::tr("Bazel has computed nothing for %1. It is probably waiting for a download.")
                : Tr::tr("Nothing has been computed for %1, so the build may be stuck. Stop and Resume lose "
                         "no finished file.");
        return text.arg(durationText(state.idleFor));
    }
    const bool isLong = state.slowFiles.size() == 1 && state.slowFiles.first().elapsed >= worthSayingMs;
    return isLong ? Tr::tr("%1 is taking long, but is being worked on: this is no stall.")
                        .arg(state.slowFiles.first().name)
                  : QString();
}

} // namespace wheelwright
