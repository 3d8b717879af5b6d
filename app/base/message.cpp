#include "base/message.h"

#include "base/translations.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wheelwright {
namespace {

QString nestedText(const QJsonObject& json) {
    const QJsonValue worded = json["languages"]; // earlier versions recorded a blocker in every language
    return worded.isObject() ? worded[currentLanguage()].toString(worded["en"].toString())
                             : Message::fromJson(json).text();
}

} // namespace

Message Message::tr(const char* source, const char* /*comment*/, int count) {
    Message message;
    message.m_source = source;
    message.m_count = count;
    return message;
}

Message Message::verbatim(const QString& text) {
    Message message;
    message.m_source = "%1";
    return message.arg(text);
}

Message Message::fromRecipe(const QString& source, const QJsonObject& facts) {
    Message message;
    message.m_source = source.toUtf8();
    message.m_facts = facts;
    return message;
}

Message Message::joined(const Message& first, const Message& second) {
    Message message;
    message.m_source = "%1 %2";
    return message.arg(first, second);
}

// All placeholders are replaced in one pass, because an argument may itself contain a percent sign.
QString Message::text() const {
    static const QRegularExpression placeholder(R"(%([1-9])|\{([\w.+]+)\})");
    const char* context = m_facts.isObject() ? "Recipes" : "wheelwright::Message";
    const QString pattern = QCoreApplication::translate(context, m_source.constData(), nullptr, m_count);
    QString result;
    qsizetype done = 0;
    for (const auto& match : placeholder.globalMatch(pattern)) {
        const QJsonValue argument = match.capturedLength(1) > 0
                                        ? m_arguments.at(match.captured(1).toInt() - 1)
                                        : m_facts[match.captured(2)];
        result +=
            pattern.mid(done, match.capturedStart() - done) +
            (argument.isObject() ? nestedText(argument.toObject()) : argument.toString(match.captured()));
        done = match.capturedEnd();
    }
    return result + pattern.mid(done);
}

QJsonObject Message::toJson() const {
    QJsonObject json{{"source", source()}, {"count", m_count}, {"arguments", m_arguments}};
    if (m_facts.isObject())
        json["facts"] = m_facts;
    return json;
}

Message Message::fromJson(const QJsonObject& json) {
    Message message;
    message.m_source = json["source"].toString().toUtf8();
    message.m_count = json["count"].toInt(-1);
    message.m_arguments = json["arguments"].toArray();
    message.m_facts = json["facts"];
    return message;
}

} // namespace wheelwright
