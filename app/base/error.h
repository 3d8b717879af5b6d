#pragma once

#include "base/message.h"

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace wheelwright {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Wheelwright)
};

// A failure whose message can be shown to the user unchanged.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& reason)
        : std::runtime_error(reason.text().toStdString()), m_reason(reason) {}

    explicit Error(const QString& message) : Error(Message::verbatim(message)) {}

    QString message() const { return QString::fromUtf8(what()); }

    const Message& reason() const { return m_reason; }

private:
    Message m_reason;
};

} // namespace wheelwright
