#include "runner/progress_reporter.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/output.h"
#include "machine/host.h"
#include "record/estimate.h"

#include <QFileInfo>
#include <QJsonArray>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto interval = 1800ms;

// A file that is as old as the last change that may have put many outputs out of date.
QString lastWideChange(const Setup& setup, SourceTree& source) {
    static const QRegularExpression readByMany(R"(\A(?!.*\.(cc|cpp|c|py|md)\z))");
    QString file = setup.folders.graph() + "/since";
    const QString now = shortHash({source.digest(readByMany), setup.fact("build.flags"),
                                   setup.fact("CC_OPT_FLAGS"), setup.compiler.path});
    if (Host().read(file) != now)
        writeFile(file, now.toUtf8());
    return file;
}

QList<Pace> paceOfAlikeBuild(const BuildState& state) {
    constexpr qsizetype mostToRead = 5; // a long journal takes a tenth of a second
    QList<BuildSummary> alike;
    for (const BuildSummary& listed : glanceAtBuilds()) {
        if (alike.size() < mostToRead && isFinishedAlike(state, listed.state))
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
      m_earlier(paceOfAlikeBuild(journal.state())), m_nextPrint(10s) {
    QObject::connect(&m_timer, &QTimer::timeout, [this] { report(); });
    m_timer.start(interval);
}

void ProgressReporter::readLine(const QString& line) {
    if (const auto count = parseProgress(line)) {
        m_told = count;
        m_sinceTold.start();
    }
}

void ProgressReporter::report() {
    const BuildState& state = m_journal.state();
    // Until Bazel counts, it is analysing.
    const auto done = m_told && state.pausedFor.isEmpty() ? m_meter.measure(m_told) : std::nullopt;
    if (!done)
        return;
    const QStringList files = m_sinceTold.hasExpired(3000) ? m_governor.filesInHand() : QStringList();
    QJsonObject event{{"done", done->count.done},
                      {"total", done->count.total},
                      {"activity", files.isEmpty() ? m_told->activity : files.join(", ")},
                      {"work", done->work},
                      {"work_total", done->workTotal},
                      {"log_offset", QFileInfo(m_setup.folders.log()).size()}};
    QList<Pace> pace = state.pace;
    if (pace.isEmpty() && done->workTotal > 0)
        pace << Pace{0, done->work, done->workTotal};
    if (const auto left = estimateRemaining(pace, m_earlier, parallelJobs(m_setup)))
        event["left"] = QJsonArray{left->low, left->likely, left->high};
    m_journal.record("actions", event);
    if (m_nextPrint.hasExpired()) {
        m_nextPrint.setRemainingTime(1min);
        printOut(("==> " + briefProgress(state) + '\n').toUtf8());
    }
}

} // namespace wheelwright
