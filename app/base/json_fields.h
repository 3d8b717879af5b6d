#pragma once

#include "base/message.h"

#include <optional>

namespace wheelwright {

// How a value is stored in JSON. By default it is an object, whose keys come from a function
// `void listFields(JsonFields&, T&)`. Specialise this for a type that is stored in another way.
template <typename T> struct JsonForm;

// Reads or writes the members of a struct. Both directions use the same listFields(), so each key is spelt
// once. A member whose key is missing keeps its default value.
class JsonFields {
public:
    template <typename T> static QJsonObject write(T value) {
        JsonFields fields({}, false);
        listFields(fields, value);
        return fields.m_json;
    }

    template <typename T> static T read(const QJsonObject& json) {
        JsonFields fields(json, true);
        T value{};
        listFields(fields, value);
        return value;
    }

    template <typename T> void operator()(const char* key, T& member) {
        if (!m_isReading)
            m_json.insert(QLatin1String(key), JsonForm<T>::write(member));
        else if (const QJsonValue value = m_json.value(QLatin1String(key)); !value.isUndefined())
            member = JsonForm<T>::read(value);
    }

    // The key is written only if the member has a value.
    template <typename T> void operator()(const char* key, std::optional<T>& member) {
        if (m_isReading && m_json.contains(QLatin1String(key)))
            member = T{};
        if (member)
            (*this)(key, *member);
    }

    // The key is written only if the member is not empty, zero or false.
    template <typename T> void ifSet(const char* key, T& member) {
        if (m_isReading || member != T{})
            (*this)(key, member);
    }

    // For a value that follows from the members, and is stored only for other programs.
    void writeOnly(const char* key, const QJsonValue& value) {
        if (!m_isReading)
            m_json.insert(QLatin1String(key), value);
    }

    void omit(const char* key) { m_json.remove(QLatin1String(key)); }

    // Stores the members that `list` names in an object of their own.
    template <typename List> void group(const char* key, const List& list) {
        JsonFields inner(m_json.value(QLatin1String(key)).toObject(), m_isReading);
        list(inner);
        writeOnly(key, inner.m_json);
    }

    // For a type that has a toJson() of its own, which then gives all the keys.
    template <typename T> void whole(T& value, T (*fromJson)(const QJsonObject&)) {
        if (m_isReading)
            value = fromJson(m_json);
        else
            m_json = toJson(value);
    }

private:
    JsonFields(QJsonObject json, bool isReading) : m_json(std::move(json)), m_isReading(isReading) {}

    QJsonObject m_json;
    bool m_isReading;
};

template <typename T> struct JsonForm {
    static QJsonValue write(const T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>)
            return value;
        else if constexpr (std::is_same_v<T, Message>)
            return value.toJson();
        else
            return JsonFields::write(value);
    }

    static T read(const QJsonValue& json) {
        if constexpr (std::is_same_v<T, bool>)
            return json.toBool();
        else if constexpr (std::is_integral_v<T>)
            return static_cast<T>(json.toInteger());
        else if constexpr (std::is_same_v<T, QString>)
            return json.toString();
        else if constexpr (std::is_same_v<T, Message>)
            return Message::fromJson(json.toObject());
        else
            return JsonFields::read<T>(json.toObject());
    }
};

template <typename T> struct JsonForm<QList<T>> {
    static QJsonValue write(const QList<T>& items) {
        QJsonArray array;
        for (const T& item : items)
            array << JsonForm<T>::write(item);
        return array;
    }

    static QList<T> read(const QJsonValue& json) {
        QList<T> items;
        for (const auto& item : json.toArray())
            items << JsonForm<T>::read(item);
        return items;
    }
};

// The JsonForm of an enum that is stored by name.
template <typename Enum, QString (*toId)(Enum), Enum (*fromId)(const QString&)> struct JsonId {
    static QJsonValue write(Enum value) { return toId(value); }

    static Enum read(const QJsonValue& json) { return fromId(json.toString()); }
};

} // namespace wheelwright
