#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace wheelwright {

// A text that is translated when it is shown, so a failure recorded in one language can be read in another.
class Message {
public:
    Message() = default;

    static Message tr(const char* source, const char* comment = nullptr, int count = -1);
    static Message verbatim(const QString& text);
    // A recipe's text, with the values of the {facts} that it names.
    static Message fromRecipe(const QString& source, const QJsonObject& facts = {});
    static Message joined(const Message& first, const Message& second); // with a space between them

    // Each argument is a QString or another Message.
    template <typename... Texts> Message arg(const Texts&... texts) const {
        Message filled = *this;
        (filled.add(texts), ...);
        return filled;
    }

    QString text() const;

    QString source() const { return QString::fromUtf8(m_source); }

    bool isEmpty() const { return m_source.isEmpty(); }

    QJsonObject toJson() const;
    static Message fromJson(const QJsonObject& json);

private:
    void add(const QString& text) { m_arguments << text; }

    void add(const Message& message) { m_arguments << message.toJson(); }

    QByteArray m_source;
    int m_count = -1;
    QJsonArray m_arguments;
    QJsonValue m_facts; // an object in a recipe's text, and otherwise null
};

} // namespace wheelwright
