#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace wheelwright {

// A text that is put into words when it is read, so that a failure recorded in one language reads in another.
class Message {
public:
    Message() = default;

    static Message tr(const char* source, const char* comment = nullptr, int count = -1);
    static Message verbatim(const QString& text);

    // Each is a QString or another Message.
    template <typename... Texts> Message arg(const Texts&... texts) const {
        Message filled = *this;
        (filled.add(texts), ...);
        return filled;
    }

    QString text() const;

    QJsonObject toJson() const;
    static Message fromJson(const QJsonObject& json);

private:
    void add(const QString& text) { m_arguments << text; }

    void add(const Message& message) { m_arguments << message.toJson(); }

    QByteArray m_source;
    int m_count = -1;
    QJsonArray m_arguments;
};

} // namespace wheelwright
