#pragma once

#include "artifact/kind.h"

#include <QJsonObject>

#include <optional>

namespace wheelwright {

// The file that a build makes.
struct Artifact {
    QString path;
    QString name;
    QString version;
    QString sha256;
    qint64 size = 0;
    QString linkName; // A library has this name for the linker, pkg-config and CMake.
    QString example;  // A library's example program is this file of its archive.

    ArtifactKind kind() const { return kindOfFile(path); }

    bool isLibrary() const { return kind() == ArtifactKind::Library; }
};

// One line of a verification script's report.
struct Verification {
    QString check;
    bool passed = false;
    QString detail;
};

// Throws an Error when the file is neither a wheel nor a library's archive.
Artifact readWheel(const QString& path);

// Wheels' names vary with release and platform, so they are found, never guessed. Throws where there is none.
QString newestWheelIn(const QString& folder, ArtifactKind kind = ArtifactKind::Wheel);

// The artifact of either kind in a folder that holds only one. Throws where there is none.
QString artifactIn(const QString& folder);

std::optional<Verification> parseVerification(const QString& line);
QString describe(const Verification& verification);

QJsonObject toJson(const Artifact& wheel);
QJsonObject toJson(const Verification& verification);
Artifact wheelFromJson(const QJsonObject& json);
Verification verificationFromJson(const QJsonObject& json);

} // namespace wheelwright
