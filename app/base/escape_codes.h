#pragma once

#include <QByteArray>
#include <QString>

namespace wheelwright {

// Returns the end of a terminal escape sequence (ECMA-48). `at` points just past the escape character.
inline const char* skipEscape(const char* at, const char* end) {
    const auto skip = [&](char low, char high) {
        const bool fits = at != end && *at >= low && *at <= high;
        at += fits ? 1 : 0;
        return fits;
    };
    if (skip('[', '[')) {
        while (skip(' ', '?')) {
        }
        skip('@', '~');
    } else if (skip(']', ']')) { // a title or a link, ended by a bell or another escape
        while (at != end && *at != '\a' && *at != '\x1b')
            ++at;
    } else {
        while (skip(' ', '/')) {
        }
        skip('0', '~');
    }
    return at;
}

// Removes colours and all other escape sequences. Other control characters are kept.
inline QByteArray withoutEscapes(QByteArrayView bytes) {
    QByteArray plain;
    plain.reserve(bytes.size());
    for (qsizetype escape = bytes.indexOf('\x1b'); escape >= 0; escape = bytes.indexOf('\x1b')) {
        plain += bytes.first(escape);
        bytes = QByteArrayView(skipEscape(bytes.data() + escape + 1, bytes.end()), bytes.end());
    }
    plain += bytes;
    return plain;
}

inline QString withoutEscapes(const QString& text) {
    return QString::fromUtf8(withoutEscapes(QByteArrayView(text.toUtf8())));
}

} // namespace wheelwright
