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
    bool isLibrary = false; // for C or C++ programs, and not for Python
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
    Condition passedWhen; // otherwise only flags act on the answer

    QString factName() const { return isOption ? "option." + id : id; }
};

struct Flag : Entry {
    QStringList build;
    QStringList startup;
    QMap<QString, QString> environment;
    QStringList last; // after the plan's own flags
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

struct CompilerPreference : Entry {
    QString family;
    bool beforeInstalled = false; // fetching one is better than an installed one of the other family
};

// A CUDA toolkit, with its cuDNN, that the user need not install.
struct Toolkit : Entry {
    QString cuda;
    QString cudnn;
    QStringList packages; // of conda-forge; none where Bazel downloads it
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
    struct Offer {
        Condition when;
        Fix fix;
    };

    QString finding;
    Severity severity = Severity::Note;
    QString message;
    QString remedy;
    QList<Offer> fixes;   // the first that applies is offered
    QStringList explains; // findings that only follow from this one
    bool overridable = true;
};

struct Patch : Entry {
    QString reason;
    QString diff;
    bool isOptional = false; // left out where it does not fit exactly
};

} // namespace wheelwright
