#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace wheelwright {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Wheelwright)
};

// A failure whose message is fit to show to the user as it is.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace wheelwright
