#include "runner/progress_reporter.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/output.h"
#include "machine/host.h"
#include "record/estimate.h"

#include <QFileInfo>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto interval = 1800ms;

// Returns a file that was written at the last change which may have put many outputs out of date.
QString lastWideChange(const Setup& setup, SourceTree& source) {
    // A patch counts by the files that it changes, and not by the copy of it that the source keeps.
    static const QRegularExpression readByMany(R"(\A(?!.*\.(cc|cpp|c|py|md)\z|.*/[0-9a-f]{64}\.patch\z))");
    QString file = setup.folders.graph() + "/since";
    const QString now = shortHash({source.digest(readByMany), setup.fact("build.flags"),
                                   setup.fact("CC_OPT_FLAGS"), setup.compiler.path});
    if (LocalHost().read(file) != now)
        writeFile(file, now.toUtf8());
    return file;
}

QList<Pace> paceOfSimilarBuild(const BuildState& state) {
    constexpr qsizetype mostToRead = 5; // a long journal takes a tenth of a second
    QList<BuildSummary> alike;
    for (const BuildSummary& listed : glanceAtBuilds()) {
        if (alike.size() < mostToRead && isSimilarFinishedBuild(state, listed.state))
            alike << readBuild(listed.folder).value_or(listed);
    }
    return earlierPace(state, alike);
}

} // namespace

QString workListFile(const Folders& folders) {
    return folders.graph() + "/work";
}

ProgressReporter::ProgressReporter(const Setup& setup, SourceTree& source, const Governor& governor,
                                   Journal& journal)
    : m_setup(setup), m_governor(governor), m_journal(journal),
      m_meter(setup.folders.bazelOutput(), workListFile(setup.folders), lastWideChange(setup, source),
              Costs(setup), expectedWork(setup)),
      m_earlier(paceOfSimilarBuild(journal.state())), m_nextPrint(10s) {
    QObject::connect(&m_timer, &QTimer::timeout, [this] { report(); });
    m_timer.start(interval);
}

void ProgressReporter::readLine(const QString& line) {
    if (const auto count = parseProgress(line)) {
        m_bazelCount = count;
        m_sinceBazelCount.start();
    }
}

void ProgressReporter::report() {
    const BuildState& state = m_journal.state();
    // Until Bazel counts, it is analysing.
    const auto done = m_bazelCount && !state.isPaused() ? m_meter.measure(m_bazelCount) : std::nullopt;
    if (!done)
        return;
    const QStringList files = m_sinceBazelCount.hasExpired(3000) ? m_governor.currentFiles() : QStringList();
    events::CompileProgress event{.done = *done, .logOffset = QFileInfo(m_setup.folders.log()).size()};
    event.done.count.activity = files.isEmpty() ? m_bazelCount->activity : files.join(", ");
    QList<Pace> pace = state.pace;
    if (pace.isEmpty() && done->workTotal > 0)
        pace << Pace{0, done->work, done->workTotal};
    event.timeLeft = estimateRemaining(pace, m_earlier, parallelJobs(m_setup));
    m_journal.record(event);
    if (m_nextPrint.hasExpired()) {
        m_nextPrint.setRemainingTime(1min);
        printOut(("==> " + briefProgress(state) + '\n').toUtf8());
    }
}

} // namespace wheelwright
