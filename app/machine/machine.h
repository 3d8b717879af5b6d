#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace wheelwright {

struct Cpu {
    QString arch;
    QString model;
    QStringList flags;
    int cores = 1; // that this process may use, so a container's limit counts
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
    QString capability; // empty where the driver is too old to tell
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
    QString version; // empty for Bazelisk, which becomes any
    QString path;
    QString program; // what is run: the path, or what a wrapper there stands for
    bool isBazelisk = false;
};

struct PathState {
    bool isFile = false;
    bool isFolder = false;
    bool isEmpty = true;
    bool isWritable = false; // or can be created
};

struct ContainerSurvey {
    QString engine; // its path, or nothing where none is installed
    bool isPodman = false;
    bool isRootless = false;
    QString imageId; // nothing until the image is on this machine
    QString problem; // the engine's own words
    QString glibcOutside;
};

// One of the user's own.
struct PatchFile {
    QString diff;    // with Unix line ends
    QString problem; // why it cannot be used
};

// What was looked up for one plan; see survey().
struct PlanSurvey {
    QMap<QString, PathState> paths;
    QString sourceVersion;
    QString sourceBazel;
    QString flagsComplaint; // the compiler's own words
    QStringList knownFlags; // of those that the target might need, the ones that the compiler takes
    ContainerSurvey container;
    QMap<QString, PatchFile> patchFiles; // by path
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
    QMap<QString, QStringList> timedOut; // probe to the programs that never answered
    PlanSurvey survey;
};

QJsonObject toJson(const Machine& machine);
Machine machineFromJson(const QJsonValue& stored); // as much of it as describe() puts into words

} // namespace wheelwright
