#pragma once

#include "catalog/condition.h"

#include <QMap>

#include <optional>

// The kinds of entry in a recipe; docs/recipes.md explains each key.
namespace wheelwright {

struct Entry {
    QString id;
    Condition when;
};

// Releases and CUDA versions reach other entries as facts, so they stay key and value.
struct FactTable {
    QString id;
    QMap<QString, QString> values;

    QString operator[](const QString& key) const { return values.value(key); }
};

struct Package : Entry {
    QString name;
    QString target;
    QStringList assemble;
    bool assembleWithoutBazel = false;
    QString wheels;
    QStringList verify;
    QStringList setupFiles; // in the source; the first that exists names the wheel's requirements
    QString extra;          // of the wheel's, to install with it
    QString scratch;        // the folder in the source that packaging writes to
    int workMinutes = 0;    // zero for the release's
};

struct Question : Entry {
    enum class Type { Bool, Text, Flags, Version, File, Folder, Folders, Capabilities, Choice };

    struct Preset {
        Condition when;
        QString value;
        QString origin;
    };

    struct Record {
        Condition when;
        QString text;
        bool present = true;
    };

    bool isOption = false;
    QString group;
    QString label;
    QString help;
    Type type = Type::Text;
    QStringList choices;
    bool required = false;
    bool advanced = false;
    QList<Preset> presets;
    QString prompt;
    QList<Record> recorded;
    QString tool;

    QString factName() const { return isOption ? "option." + id : id; }
};

struct Flag : Entry {
    QStringList build;
    QStringList startup;
    QMap<QString, QString> environment;
};

// What an action takes, where "MNEMONIC OUTPUT" matches.
struct Cost : Entry {
    QRegularExpression actions;
    int milliseconds = 0;
};

// A choice that makes a release's work so much larger, in percent.
struct ExtraWork : Entry {
    int percent = 0;
};

// What the trial compile must not leave out.
struct TrialRule : Entry {
    QRegularExpression outputs; // empty for none
    QStringList targets;        // for a Bazel that cannot give its graph
    bool atAnyCost = false;
};

struct Requirement : Entry {
    QString name;
    QString atLeast;
    QString below;
    bool noDependencies = false;
    bool toBuild = true;
    bool toRun = false;
};

struct DownloadSite : Entry {
    QString tool;
    QString url;
    QString sha256;
    QString sha256Url;
    QString form;
};

struct CondaCompiler : Entry {
    QString family;
    QString version;
    QStringList packages;
    QString cc;
    QString cxx;
    QString native;
    QMap<QString, QString> links;
    QStringList runtime; // the packages with the libraries that results are linked against
    QString libstdcxx;   // the newest GLIBCXX version in those
};

struct GpuModel : Entry {
    QRegularExpression names;
    QString capability;
};

struct SystemPackage : Entry {
    QString reason;
    QMap<QString, QString> names; // by package manager
};

enum class Severity { Blocker, Warning, Note };

// A change to a plan. Keys are as in the plan file: "configure.TF_NEED_CUDA".
struct Fix {
    QString label;
    QMap<QString, QString> set;
    QStringList unset;
    QStringList flags;
};

struct Check : Entry {
    QString finding;
    Severity severity = Severity::Note;
    QString message;
    QString remedy;
    std::optional<Fix> fix;
};

struct Patch : Entry {
    QString reason;
    QString diff;
    bool isOptional = false; // left out where it does not fit exactly
};

} // namespace wheelwright
