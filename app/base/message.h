#pragma once

#include <QJsonObject>
#include <QStringList>

namespace wheelwright {

// A text that is put into words when it is read, so that a failure recorded in one language reads in another.
class Message {
public:
    Message() = default;

    static Message tr(const char* source, const char* comment = nullptr, int count = -1);
    static Message verbatim(const QString& text);

    template <typename... Texts> Message arg(const Texts&... texts) const {
        Message filled = *this;
        (filled.m_arguments << ... << texts);
        return filled;
    }

    QString text() const;

    QJsonObject toJson() const;
    static Message fromJson(const QJsonObject& json);

private:
    QByteArray m_source;
    int m_count = -1;
    QStringList m_arguments;
};

} // namespace wheelwright
