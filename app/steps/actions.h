#pragma once

#include "artifact/kind.h"

#include <QMap>
#include <QStringList>

#include <variant>

// What a step is made of. The runner performs each kind, and script.cpp writes it as Bash.
namespace wheelwright {

struct Run {
    QStringList command;
    QString folder;
    QMap<QString, QString> environment;
    QStringList pathPrefix;
    bool usesNetwork = false; // and so is given the proxy
    QString wheelFrom;        // the one wheel in this folder is the last argument
    QString doneMarker;       // skipped while this file exists, and made on success
    QString skippedIf;        // the same, where a later action makes the file
    QString outputFile;       // takes its standard output, in place of the log
};

struct Download {
    QString url;
    QString file;
    QString sha256;
    QString sha256Url;
    QString localFolder;          // a file of the same name here is taken in place of the download
    bool trustsLocalFile = false; // `sha256` is our pin, which the user's own file need not match
    QString sharedFile;           // where plans with no `localFolder` keep it; only ever read
};

struct Extract {
    QString archive;
    QString folder;
};

// `clone` lacks its last argument, the folder. `ask` lists the commits that the ref now stands for.
struct Clone {
    Run clone;
    Run ask;
    QString folder;
};

struct WriteFile {
    QString path;
    QString content;
};

// A script that runs `program`, with `arguments` before the caller's own.
struct WriteLauncher {
    QString path;
    QString program;
    QStringList arguments;
};

// This must be one of the build's own folders.
struct EmptyFolder {
    QString path;
};

// Gives treeBazelVersion() its value for the rest of the step.
struct ReadBazelVersion {
    QString file;
    QString fallback;
};

struct ApplyPatch {
    QString file;
    QString folder;
    QString original;         // the user's file that it is a copy of, if any
    QStringList laterRecords; // of the patches that follow it in the same files
    bool isOptional = false;  // it is applied only if it fits exactly, and is otherwise skipped
};

struct Configure {
    struct Prompt {
        QString variable;
        QString pattern;
        QString answer;
    };

    struct Expectation {
        QString variable;
        QString text;
        bool present = true;
    };

    Run run;
    QString result;
    QList<Prompt> prompts;
    QList<Expectation> expectations;
};

// Runs them all even if one fails, so that everything that is missing is named at once.
struct FetchAll {
    QList<Run> runs;
};

// Asks for the action graph, and builds a sample of it. `build` lacks its targets. `query` has no command
// where this Bazel cannot give the graph.
struct BuildSample {
    Run query;
    Run build;
};

// Copies the newest wheel in `from`, whatever its name.
struct CollectWheel {
    QString from;
    QString to;
    ArtifactKind kind = ArtifactKind::Wheel;
};

// Checks the collected wheel against the CPU that it is for.
struct AuditWheel {
    QString folder;
};

// Puts a wheel that has passed, with its report, in place of the earlier one. Other files there stay.
struct PublishWheel {
    QString from;
    QString to;
};

// From here on programs run in a container, which `command` starts when a program is added to it.
struct EnterContainer {
    QStringList command;
    QStringList folders; // that it mounts, and so must exist
};

using Action = std::variant<Run, Download, Extract, Clone, WriteFile, WriteLauncher, EmptyFolder,
                            ReadBazelVersion, ApplyPatch, Configure, FetchAll, BuildSample, CollectWheel,
                            AuditWheel, PublishWheel, EnterContainer>;

} // namespace wheelwright
