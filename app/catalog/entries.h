#pragma once

#include "base/message.h"
#include "catalog/condition.h"

#include <QMap>

#include <optional>

// The kinds of entry in a recipe; docs/recipes.md explains each key.
namespace wheelwright {

struct Entry {
    QString id;
    Condition when;
};

// A [[release]] or [[cuda]] entry. Other entries see its keys as facts, so it is kept as a table.
struct FactTable {
    QString id;
    QMap<QString, QString> values;

    QString operator[](TableKey key) const { return values.value(key.text()); }

    QString valueOr(TableKey key, const QString& fallback) const {
        return values.value(key.text(), fallback);
    }
};

struct Package : Entry {
    struct Library {
        QString compiledLike; // the wheel whose options, flags and checks apply to it too
        QString file;
        QStringList headers;
        QStringList headerFolders;
        QStringList defines;
    };

    QString name;
    QString target;
    QStringList assemble;
    bool assembleWithoutBazel = false;
    QString wheels;
    QStringList verify;
    QStringList setupFiles; // in the source; the first that exists names the wheel's requirements
    QString extra;          // the wheel's extra that is installed with it
    QString scratch;        // the folder in the source that packaging writes to
    int workMinutes = 0;    // zero means the release's figure
    QString label;
    std::optional<Library> library; // It is for C or C++ programs, and not for Python.

    bool isLibrary() const { return library.has_value(); }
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

// The time that a Bazel action takes if its "MNEMONIC OUTPUT" matches the pattern.
struct Cost : Entry {
    QRegularExpression actions;
    int milliseconds = 0;
};

// How many percent a choice adds to a release's compile time.
struct ExtraWork : Entry {
    int percent = 0;
};

// What the trial compile must not leave out.
struct TrialRule : Entry {
    QRegularExpression outputs; // may be empty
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
    QString libstdcxx;   // the newest GLIBCXX version in those packages
};

struct CompilerPreference : Entry {
    QString family;
    bool beforeInstalled = false; // fetch this family even if the other is installed
};

// A CUDA toolkit, with its cuDNN, that the user need not install.
struct Toolkit : Entry {
    QString cuda;
    QString cudnn;
    QStringList packages; // conda-forge's; empty if Bazel downloads the toolkit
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
    Message label;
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
    bool isOptional = false; // it is skipped unless it applies exactly
};

} // namespace wheelwright
