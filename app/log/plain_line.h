#pragma once

#include "log/line_role.h"

#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>

namespace wheelwright {

// A line as patterns see it: trimmed, without colour or what CI systems, containers and editors put in
// front, and with one kind of single quote. Most lines never need to become a QString.
class PlainLine {
public:
    // `raw` must outlive the use of the line.
    void assign(QByteArrayView raw);
    void reword(const QString& text);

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
