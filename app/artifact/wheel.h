#pragma once

#include <QJsonObject>

#include <optional>

namespace wheelwright {

struct Wheel {
    QString path;
    QString name;
    QString version;
    QString sha256;
    qint64 size = 0;
};

// One line of a verification script's report.
struct Verification {
    QString check;
    bool passed = false;
    QString detail;
};

// Throws an Error when the file is not a wheel.
Wheel readWheel(const QString& path);

// Wheels' names vary with release and platform, so they are found, never guessed. Throws where there is none.
QString newestWheelIn(const QString& folder);

std::optional<Verification> parseVerification(const QString& line);
QString describe(const Verification& verification);

QJsonObject toJson(const Wheel& wheel);
QJsonObject toJson(const Verification& verification);
Wheel wheelFromJson(const QJsonObject& json);
Verification verificationFromJson(const QJsonObject& json);

} // namespace wheelwright
