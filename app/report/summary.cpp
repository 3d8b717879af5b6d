#include "report/summary.h"

#include "base/error.h"
#include "base/locations.h"
#include "base/translations.h"
#include "base/units.h"
#include "diagnosis/remedies.h"
#include "diagnosis/rule_matcher.h"
#include "log/lines.h"
#include "report/cache_hits.h"

namespace wheelwright {
namespace {

QString outcomeWord(Outcome outcome) {
    switch (outcome) {
    case Outcome::Succeeded:
        return statusName(Status::Succeeded);
    case Outcome::Failed:
        return statusName(Status::Failed);
    case Outcome::Interrupted:
        return statusName(Status::Interrupted);
    default:
        return Tr::tr("Unknown");
    }
}

QList<ReportRow> buildRows(const BuildState& state) {
    QList<ReportRow> rows{{Tr::tr("Outcome"), statusName(state.status)}};
    if (state.status == Status::Failed)
        rows << ReportRow{stepTitle(state.failure.step), state.failure.reason.text()};
    rows << ReportRow{Tr::tr("Time"), durationText(state.elapsed())};
    if (state.wheel)
        rows << ReportRow{state.wheel->isLibrary() ? Tr::tr("Archive") : Tr::tr("Wheel"),
                          state.wheel->path.section('/', -1)};
    return rows;
}

// Rebuilds the parts of the plan that remedies depend on, from the scrubbed record.
Plan choicesIn(const BuildRecord& record) {
    static const QMap<QString, QString> switches{{"true", "1"}, {"false", "0"}};
    Fix choices;
    for (const PlanSetting& setting : record.plan)
        choices.set[setting.table + '.' + setting.key] =
            switches.value(setting.value, QString(setting.value).remove('"'));
    Plan plan{.tensorflow = record.state.tensorflow};
    applyFix(plan, choices);
    return plan;
}

} // namespace

ReportSummary summarise(const ScrubbedLog& log, const BuildRecord& record, const ExportProgress& progress,
                        const ScrubbedLog::Handler& alsoSee) {
    const BuildState& state = record.state;
    const StepState* failed = state.step(state.failure.step);
    const bool isOurs = state.attempts > 0;
    const bool wantsCause = !isOurs || (failed && state.status == Status::Failed);
    RuleMatcher matcher(loadRules(dataFolder(), isOurs ? RulesFor::OwnBuild : RulesFor::AnyLog));
    std::optional<CacheHits> hits;
    qint64 lines = 0;
    qint64 chosenLines = 0;
    log.readAll(progress, [&](const LogPiece& piece) {
        lines = piece.line;
        chosenLines += piece.isChosen && piece.ending == LogPiece::Ending::Line ? 1 : 0;
        // The line number is also passed as the offset, because a report shows line numbers.
        if (wantsCause && piece.begins && (!failed || piece.offset >= failed->logOffset))
            matcher.see({QStringView(piece.text).left(lineLengthLimit).toUtf8(), piece.line, piece.line});
        if (const auto count = parseCacheHits(piece.text))
            hits = count;
        if (alsoSee)
            alsoSee(piece);
    });

    LogDiagnosis found = matcher.result();
    if (isOurs)
        writeRemediesForOwnBuild(found, {choicesIn(record)}, Catalog::load(dataFolder()));
    else
        writeRemediesForManualBuild(found);
    ReportSummary summary{
        Tr::tr("Build log"), {{Tr::tr("Outcome"), outcomeWord(found.outcome)}}, found.diagnoses};
    if (isOurs) {
        summary.title = state.package + ' ' + state.tensorflow;
        summary.rows = buildRows(state);
    }
    if (hits && hits->hits > 0)
        summary.rows << ReportRow{Tr::tr("Cache"), cacheHitsText(*hits)};
    summary.rows << ReportRow{Tr::tr("Lines"), chosenLines == lines
                                                   ? textLocale().toString(lines)
                                                   : Tr::tr("%L1 of %L2").arg(chosenLines).arg(lines)};
    if (found.diagnoses.isEmpty() && found.firstError)
        summary.causes << Diagnosis{.line = found.firstError->offset,
                                    .evidence = found.firstError->text,
                                    .cause = Tr::tr("The cause is not recognised. The first error is:")};
    return summary;
}

} // namespace wheelwright
