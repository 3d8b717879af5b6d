#pragma once

#include "catalog/entries.h"

namespace wheelwright {

// Stands in place of a tool's path: get it, whatever is installed.
inline const QString fetchTool = QStringLiteral("fetch");

enum class SourceKind { Release, Git, Archive, Folder };

// The user's choices. Whatever is empty or zero takes the recommended value; see resolve().
struct Plan {
    struct Source {
        SourceKind kind = SourceKind::Release;
        QString path; // of the archive or folder
        QString repository;
        QString ref;
        bool operator==(const Source&) const = default;
    };

    struct Tools {
        QString bazel;
        QString python;
        QString compiler;
        bool operator==(const Tools&) const = default;
    };

    struct Build {
        int jobs = 0;
        int memoryMb = 0;
        QStringList flags;
        QMap<QString, QString> environment;
        QString distdir;
        bool operator==(const Build&) const = default;
    };

    QString tensorflow;
    QString package = "tensorflow";
    Source source;
    Tools tools;
    QString pythonEnvironment; // one of pythonEnvironmentKinds()
    QMap<QString, QString> configure;
    QMap<QString, QString> options;
    Build build;
    QString installInto;
    QStringList disabledPatches;
    QStringList overriddenFindings;

    bool operator==(const Plan&) const = default;

    QMap<QString, QString>& answersLike(const Question& question) {
        return question.isOption ? options : configure;
    }

    const QMap<QString, QString>& answersLike(const Question& question) const {
        return question.isOption ? options : configure;
    }
};

const QStringList& pythonEnvironmentKinds();
QString sourceKindName(SourceKind kind);

void applyFix(Plan& plan, const Fix& fix);

} // namespace wheelwright
