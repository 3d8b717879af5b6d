#pragma once

#include <QMap>
#include <QStringList>

#include <variant>

// What a step is made of. The runner performs each kind, and the script says it in Bash.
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

struct WriteFile {
    QString path;
    QString content;
};

// A script that becomes `program`, with `arguments` before the caller's own.
struct WriteLauncher {
    QString path;
    QString program;
    QStringList arguments;
};

// Only ever a folder of the build's own.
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

// Copies the newest wheel in `from`, whatever its name.
struct CollectWheel {
    QString from;
    QString to;
};

// Checks the collected wheel against the CPU that it is for.
struct AuditWheel {
    QString folder;
};

// From here on programs run in a container, which `command` starts when a program is added to it.
struct EnterContainer {
    QStringList command;
    QStringList folders; // that it mounts, and so must exist
};

using Action = std::variant<Run, Download, Extract, WriteFile, WriteLauncher, EmptyFolder, ReadBazelVersion,
                            ApplyPatch, Configure, CollectWheel, AuditWheel, EnterContainer>;

} // namespace wheelwright
