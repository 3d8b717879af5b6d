#include "runner/source_actions.h"

#include "base/files.h"
#include "runner/notice.h"

namespace wheelwright {
namespace {

void replace(SourceTree& source, const QString& fresh, const QString& origin, Journal& journal) {
    const bool knewEdits = !source.origin().isEmpty();
    const QString kept = source.replaceWith(fresh, origin);
    if (kept.isEmpty())
        return;
    giveNotice(
        journal, "source-kept",
        (knewEdits
             ? Message::tr(
                   "Your edits were carried over to the new source. The earlier source is kept in %1.")
             : Message::tr(
                   "The source was replaced. Any edits of yours are in %1, and are not part of this build."))
            .arg(kept));
}

} // namespace

void unpackSource(const Extract& extract, SourceTree& source, Performer& performer, Journal& journal) {
    const QString fresh = extract.folder + ".new";
    performer(Extract{extract.archive, fresh});
    replace(source, fresh, sha256OfFile(extract.archive), journal);
}

void cloneSource(const Clone& clone, SourceTree& source, Performer& performer, Journal& journal) {
    const QString fresh = clone.folder + ".new";
    performer(Clone{clone.clone, {}, fresh});
    replace(source, fresh,
            performer.outputOf({{"git", "rev-parse", "HEAD"}, fresh}).value_or(QString()).trimmed(), journal);
}

bool refHasMoved(const Clone& clone, const SourceTree& source, Performer& performer, Journal& journal) {
    const QString commit = source.origin();
    if (commit.isEmpty() || clone.ask.command.isEmpty()) // the plan may pin the commit
        return false;
    const QString listed = performer.outputOf(clone.ask).value_or(QString());
    if (listed.contains("\trefs/"))
        return !listed.contains(commit);
    giveNotice(
        journal, "ref-unknown",
        Message::tr("The repository could not be checked for newer commits, so the build goes on with %1.")
            .arg(commit));
    return false;
}

} // namespace wheelwright
