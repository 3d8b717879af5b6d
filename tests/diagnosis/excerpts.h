#pragma once

#include "diagnosis/rule_matcher.h"
#include "support/sandbox.h"

#include <QDirIterator>

namespace wheelwright {

struct Excerpt {
    QString heading;
    QByteArray log;
};

// Each excerpt of the file follows a line "=== heading".
inline QList<Excerpt> excerptsIn(const QString& file) {
    QList<Excerpt> all;
    for (const QString& part : ('\n' + contentOf(file)).split("\n=== ", Qt::SkipEmptyParts))
        all << Excerpt{part.section('\n', 0, 0), part.section('\n', 1).toUtf8() + '\n'};
    return all;
}

// Their headings are the ids of rules.
inline QList<Excerpt> faultExcerpts() {
    QList<Excerpt> all;
    for (QDirIterator files(TESTS_FOLDER "/diagnosis/faults", QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        all << excerptsIn(files.next());
    return all;
}

inline LogDiagnosis matched(RuleMatcher& matcher, const QByteArray& log) {
    matcher.startOver();
    qint64 number = 0;
    for (const QByteArray& line : log.split('\n'))
        matcher.see({line, ++number});
    return matcher.result();
}

inline QStringList idsOf(const LogDiagnosis& log) {
    QStringList ids;
    for (const Diagnosis& diagnosis : log.diagnoses)
        ids << diagnosis.id;
    return ids;
}

} // namespace wheelwright
