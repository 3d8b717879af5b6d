#pragma once

#include "base/message.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace wheelwright {

struct Cpu {
    QString arch;
    QString model;
    QStringList flags;
    int cores = 1; // those that this process may use, within any container's limit
};

// In bytes, within the container's limit where there is one.
struct Memory {
    qint64 total = 0;
    qint64 available = 0;
    qint64 swapTotal = 0;
    qint64 swapFree = 0;
    bool limited = false;
};

struct Disk {
    QString path;
    qint64 free = 0;
};

struct System {
    QString name;
    QString packageManager; // apt, dnf, yum, pacman or zypper
    QString glibc;
    QString binutils;
    QString jdk;
    QMap<QString, QString> programs; // name to path
    QString libstdcxx;               // its newest GLIBCXX version, such as 3.4.30
};

struct Gpu {
    QString name;
    QString capability; // empty if the driver is too old to report it
    qint64 memory = 0;
};

struct Graphics {
    QString driver;
    QString driverCuda; // the newest CUDA that the driver can run, not a toolkit
    QList<Gpu> gpus;
};

struct Library {
    QString kind; // cuda, cudnn, cublas, tensorrt, nccl or rocm
    QString version;
    QString path;
    QString header;
    QString lib;
};

struct Compiler {
    QString family; // gcc or clang
    QString version;
    QString path;
    QString cxx;
    QString native;        // the flag that it accepts for this CPU
    QString libstdcxx;     // the GLIBCXX version of the library that it links against
    bool lacksLld = false; // a Clang that cannot link with -fuse-ld=lld
};

struct Python {
    QString version;
    QString path;
    QString kind; // system, venv, pyenv or conda
    bool hasHeaders = false;
    QString isolator; // the module that makes environments: venv, virtualenv or none
    QMap<QString, QString> packages;
};

struct Bazel {
    QString version; // empty for Bazelisk, which can run any version
    QString path;
    QString program; // the program that is run: `path`, or the one behind a wrapper script there
    bool isBazelisk = false;
};

struct PathState {
    bool isFile = false;
    bool isFolder = false;
    bool isEmpty = true;
    bool isWritable = false; // it can be written to, or created
};

struct ContainerSurvey {
    QString engine; // its path, or empty if none is installed
    bool isPodman = false;
    bool isRootless = false;
    QString imageId; // empty until the image is on this machine
    QString problem; // the engine's error message
    QString glibcOutside;
    bool engineTimedOut = false;
};

// A patch file that the user has added to the plan.
struct PatchFile {
    QString diff;    // with Unix line ends
    Message problem; // why it cannot be used
};

// An offline kit, compared with its manifest.
struct KitSurvey {
    Message problem; // why the manifest cannot be used
    QStringList missing;
    QStringList damaged;
    QStringList unlisted;
    QMap<QString, QString> madeFor;
    QString glibc;            // the oldest that its packages run on
    QStringList repositories; // of Bazel's, that it holds already fetched
};

// What was looked up for one plan; see survey().
struct PlanSurvey {
    QMap<QString, PathState> paths;
    QString sourceVersion;
    QString sourceBazel;
    QString flagsComplaint; // the compiler's error message
    QStringList knownFlags; // of those that the target might need, the ones that the compiler takes
    ContainerSurvey container;
    QMap<QString, PatchFile> patchFiles; // by path
    KitSurvey kit;
};

struct Machine {
    Cpu cpu;
    Memory memory;
    Disk disk;
    System system;
    Graphics graphics;
    QList<Library> libraries;
    QList<Compiler> compilers;
    QList<Python> pythons;
    QList<Bazel> bazels;
    QMap<QString, QStringList> timedOut; // the programs that did not answer in time, by probe
    PlanSurvey survey;
};

QStringList timedOutPrograms(const Machine& machine);

QJsonObject toJson(const Machine& machine);
Machine machineFromJson(const QJsonValue& stored); // reads only what describe() shows

} // namespace wheelwright
