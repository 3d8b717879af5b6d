#include "runner/compile.h"

#include "base/error.h"
#include "base/files.h"
#include "base/output.h"
#include "base/units.h"
#include "diagnosis/diagnosis.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace wheelwright {
namespace {

Error outOfMemoryError(const JobLadder& ladder, const Governor& governor) {
    if (!ladder.failedAlone())
        return Error(
            Message::tr("The build ran out of memory again after %n restart(s).", nullptr, ladder.retries()));
    const qint64 reached = std::max(governor.recentPeak(), governor.room());
    return Error(
        Message::tr("One file does not fit even alone: it needs more than the %1 that is free for it. "
                    "Free or add at least %2 of RAM or swap, and resume.")
            .arg(sizeText(reached), sizeText(std::max(gibibyte, reached / 2))));
}

// A recipe or the user may have given Bazel fewer jobs than the plan has, and a retry must not exceed them.
int jobsToStartWith(const Run& build, int planned) {
    const QStringList options = build.command.filter(QRegularExpression(R"(^--jobs=[1-9]\d*$)"));
    return options.isEmpty() ? planned : std::min(planned, options.last().section('=', 1).toInt());
}

} // namespace

void compileGoverned(const Run& build, int plannedJobs, const Folders& folders, Performer& performer,
                     Governor& governor, Journal& journal, BuildLog& log,
                     const std::function<bool()>& mustRestart) {
    JobLadder ladder(jobsToStartWith(build, plannedJobs));
    for (Run run = build;;) {
        const qint64 logOffset = log.size();
        bool speedingUp = false;
        try {
            const auto process = performer.logged(run);
            QObject::connect(&governor, &Governor::looked, process.get(), [&] {
                const bool isPaused = journal.state().isPaused();
                if (!isPaused && mustRestart()) {
                    governor.setCompiling(false);
                    process->abort({});
                } else if (!speedingUp && !isPaused &&
                           ladder.stepUp(governor.now(), governor.recentPeak(), governor.room())) {
                    speedingUp = true;
                    governor.setCompiling(false);
                    process->abort(Message::tr("Starting again with more jobs."));
                }
            });
            governor.setCompiling(true);
            const auto release = qScopeGuard([&] { governor.setCompiling(false); });
            process->runOrThrow();
            return;
        } catch (const Error&) {
            log.endLine();
            if (!speedingUp && !ranOutOfMemory(folders.log(), logOffset))
                throw;
        }

        if (!speedingUp) {
            if (!ladder.stepDown(governor.now()))
                throw outOfMemoryError(ladder, governor);
            governor.raiseExpectedPeak();
            if (bazelServerOf(folders.bazelOutput()) == 0)
                endDescendants(); // a dead server's compilers live on
        }
        journal.record(events::JobsChanged{{ladder.jobs(), speedingUp, ladder.retries()}, log.size()});
        printOut(("==> " + jobsText(*journal.state().jobs) + '\n').toUtf8());
        run = build;
        run.command << "--jobs=" + QString::number(ladder.jobs()); // the last one counts
    }
}

} // namespace wheelwright
