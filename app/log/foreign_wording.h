#pragma once

#include <QString>

#include <string_view>
#include <vector>

// The commonest messages of bash, glibc, GCC, binutils and make in Korean, Japanese and Polish. They are put
// back into English before anything judges a line, so that rules need only the English.
namespace wheelwright {

// A line that holds none of these has no such message.
std::vector<std::string_view> foreignMarks();

QString inEnglish(QString line);

// The English of the message that `text` begins with, or nothing. Quick enough for every line of a log.
std::string_view englishOpening(std::string_view text);

} // namespace wheelwright
