#pragma once

#include <QString>

#include <string_view>
#include <vector>

// The most common messages of bash, glibc, GCC, binutils and make in Korean, Japanese and Polish. They are
// translated back into English before a line is classified, so rules need to match only English.
namespace wheelwright {

// Every translated message contains one of these strings, so other lines can skip inEnglish().
std::vector<std::string_view> translatedPhrases();

QString inEnglish(QString line);

// If `text` starts with a translated message, returns it in English. Fast enough to run on every line.
std::string_view englishOpening(std::string_view text);

} // namespace wheelwright
