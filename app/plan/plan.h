#pragma once

#include "catalog/entries.h"

namespace wheelwright {

// Given in place of a tool's path, this fetches the tool even if one is installed.
inline const QString fetchTool = QStringLiteral("fetch");

// These can be given in place of a container image's name.
inline const QString officialImage = QStringLiteral("official");
inline const QString generatedImage = QStringLiteral("generated");

enum class SourceKind { Release, Git, Archive, Folder };

// The user's choices. Whatever is empty or zero takes the recommended value; see resolve().
struct Plan {
    struct Source {
        SourceKind kind = SourceKind::Release;
        QString path; // of the archive or folder
        QString repository;
        QString ref;
        QString commit; // that `ref` stood for when the plan was saved; built in its place
        bool operator==(const Source&) const = default;
    };

    struct Tools {
        QString bazel;
        QString python; // a path, fetchTool or a version
        QString compiler;
        bool operator==(const Tools&) const = default;
    };

    struct Build {
        int jobs = 0;
        int memoryMb = 0;
        QStringList flags;
        QMap<QString, QString> environment;
        QString distdir;
        bool diskCache = true;
        QString kit; // the folder that holds all downloads; with it, the build uses no network
        bool operator==(const Build&) const = default;
    };

    // The machine that the wheel is for. Left empty, it is this one.
    struct Target {
        QString cpu;       // a named CPU or level
        QStringList flags; // or the flags of its cpuinfo
        QStringList enable;
        QStringList disable;
        QString glibc;
        QString python;
        QString libstdcxx; // its newest GLIBCXX version
        QStringList gpus;  // its NVIDIA cards, by compute capability or by name
        QString driver;    // the version of its NVIDIA driver
        bool operator==(const Target&) const = default;
    };

    // With no image, the build runs on this machine.
    struct Container {
        QString image; // a name, officialImage or generatedImage
        QString base;  // what a generated image starts from
        QString engine;
        bool operator==(const Container&) const = default;
    };

    struct Remote {
        QString cache;
        QString executor;
        QString instance;
        QString user;         // whose password is in the keychain
        QString apiKeyHeader; // which carries the key in the keychain
        QString certificate;
        QString clientCertificate;
        QString clientKey;
        bool upload = true;
        int jobs = 0;
        bool operator==(const Remote&) const = default;
    };

    QString tensorflow;
    QString package = "tensorflow";
    Source source;
    Tools tools;
    QString pythonEnvironment; // one of pythonEnvironmentKinds()
    QMap<QString, QString> configure;
    QMap<QString, QString> options;
    Build build;
    Target target;
    Container container;
    Remote remote;
    QString installInto;
    QStringList patchFiles; // the user's own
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

QString sourceKindName(SourceKind kind);

// True for "3.10", which stands for any Python of that version, found or fetched.
bool isPythonVersion(const QString& tool);

void applyFix(Plan& plan, const Fix& fix);

} // namespace wheelwright
