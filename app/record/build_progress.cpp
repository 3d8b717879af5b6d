#include "record/build_progress.h"

#include "base/error.h"

namespace wheelwright {

double WorkDone::share() const {
    if (workTotal > 0)
        return static_cast<double>(work) / static_cast<double>(workTotal);
    // Bazel's first few actions only prepare the rest, whose number it does not know yet.
    return count.total >= 20 ? static_cast<double>(count.done) / static_cast<double>(count.total) : 0;
}

QString statusName(Status status) {
    return QStringList{Tr::tr("Waiting"), Tr::tr("Running"), Tr::tr("Done"),
                       Tr::tr("Failed"),  Tr::tr("Stopped"), Tr::tr("Interrupted")}[static_cast<int>(status)];
}

QString jobsText(const Jobs& jobs) {
    if (jobs.raised)
        return Tr::tr("The files that need the most memory are done, so the build goes on with %n job(s).",
                      nullptr, jobs.now);
    return Tr::
        tr("A compiler or Bazel was killed, so the build goes on with %n job(s) (retry %1 of at most %2).",
           nullptr, jobs.now)
            .arg(jobs.retries)
            .arg(Jobs::retryLimit);
}

QString pauseText(PauseReason reason) {
    return reason == PauseReason::Disk
               ? Tr::tr("Paused, because the disk is nearly full. Free a gigabyte or more, and "
                        "the build goes on by itself.")
               : Tr::tr("The build is paused. The compilers still take up memory.");
}

} // namespace wheelwright
