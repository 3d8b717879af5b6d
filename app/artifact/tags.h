#pragma once

#include <QStringList>

namespace wheelwright {

// What a wheel's name says that it is for. A name that says nothing rules nothing out.
struct WheelTags {
    QStringList pythons; // cp311, py3
    QString abi;
    QStringList platforms;

    static WheelTags of(const QString& path);

    bool suitsPython(const QString& version) const;
    bool suitsLinuxOn(const QString& arch) const; // with glibc

    // Below this, pip refuses the wheel. Empty where a tag sets no such limit.
    QString leastGlibc() const;
};

} // namespace wheelwright
