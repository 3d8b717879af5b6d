// Replays a build, and prints how far off the bar and the time left were.
// Usage: bench_estimate RECORD [EARLIER_RECORD]
// A record is a build's journal.jsonl, or a table from tests/bench/builds of when each object was finished.
#include "record/estimate.h"
#include "bazel/costs.h"
#include "record/journal.h"

#include <QTemporaryDir>

#include <fmt/format.h>

#include <algorithm>

using namespace wheelwright;

namespace {

constexpr int jobs = 2; // of the recorded builds

QList<Pace> paceOfObjects(const QString& table) {
    const Catalog catalog = Catalog::load(QTemporaryDir().path());
    const Costs costs(Setup{.catalog = &catalog});
    QFile file(table);
    QList<Pace> pace{{}};
    for (const QByteArray& line :
         file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().split('\n').mid(1) : QByteArrayList()) {
        const QByteArrayList cells = line.split('\t');
        pace << Pace{qRound64(cells.first().toDouble() * 1000),
                     pace.last().done + costs.of("CppCompile", cells.last())};
    }
    for (Pace& point : pace)
        point.total = pace.last().done;
    return pace;
}

QList<Pace> paceIn(const QString& record) {
    if (record.endsWith(".tsv"))
        return paceOfObjects(record);
    JournalReader reader{record};
    reader.catchUp();
    return reader.state.pace;
}

double ratio(qint64 part, qint64 whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

int main(int argc, char* argv[]) {
    const QList<Pace> pace = argc > 1 ? paceIn(argv[1]) : QList<Pace>();
    const QList<Pace> earlier = argc > 2 ? paceIn(argv[2]) : QList<Pace>();
    if (pace.size() < 10) {
        fmt::print("Give the record of a build that compiled for some minutes.\n");
        return 2;
    }
    const qint64 whole = pace.last().time;
    double barOff = 0;
    QList<double> errors;
    int inside = 0;
    for (int percent = 1; percent < 100; ++percent) { // evenly in time, as a user would look
        const qint64 time = whole * percent / 100;
        QList<Pace> sofar(pace.begin(), std::ranges::upper_bound(pace, time, {}, &Pace::time));
        sofar << Pace{time, sofar.last().done, sofar.last().total};
        barOff =
            std::max(barOff, std::abs(ratio(sofar.last().done, sofar.last().total) - ratio(time, whole)));
        if (percent < 15)
            continue;
        const Estimate estimate = estimateRemaining(sofar, earlier, jobs).value_or(Estimate());
        errors << std::abs(ratio(estimate.likely, whole - time) - 1);
        inside += estimate.low <= whole - time && whole - time <= estimate.high ? 1 : 0;
    }
    std::ranges::sort(errors);
    fmt::print("The bar was at most {:.0f} points from the share of the time.\n"
               "From 15% of the time on, the time left had a median error of {:.0f}%, and was inside its "
               "range {}% of the time.\n",
               100 * barOff, 100 * errors[errors.size() / 2], qsizetype{100} * inside / errors.size());
    return 0;
}
