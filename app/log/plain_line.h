#pragma once

#include "log/line_role.h"

#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>

namespace wheelwright {

// A line normalised for matching: trimmed, without colour codes or the prefixes that CI systems, containers
// and editors add, and with all single quotes made ASCII. It is converted to a QString only on demand.
class PlainLine {
public:
    // `raw` must outlive the use of the line.
    void assign(QByteArrayView raw);
    void replaceText(const QString& text);

    std::string_view bytes() const { return m_bytes; }

    LineKind kind() const;
    const QString& text();

private:
    std::string_view m_bytes;
    std::string m_uncoloured;
    QByteArray m_cleaned;
    std::string m_rewritten;
    std::string m_shortened;
    QString m_text;
    bool m_decoded = false;
};

} // namespace wheelwright
