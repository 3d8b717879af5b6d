#include "log/line_role.h"

#include "log/foreign_wording.h"
#include "log/stamps.h"

#include <cstring>
#include <optional>
#include <string_view>

// No regular expressions here: this decides how fast a log is indexed.
namespace wheelwright {
namespace {

using Text = std::string_view;
constexpr size_t nowhere = Text::npos;

template <size_t... sizes> bool opensWith(Text text, const char (&... starts)[sizes]) {
    return ((text.size() >= sizes - 1 && text[0] == starts[0] &&
             std::memcmp(text.data(), starts, sizes - 1) == 0) ||
            ...);
}

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isNameLetter(char letter) {
    const int small = letter | ' ';
    return (small >= 'a' && small <= 'z') || isAsciiDigit(letter) || letter == '_' || letter == '.';
}

template <typename Test> Text skipWhile(Text text, Test test) {
    const char* at = text.data();
    const char* const end = at + text.size();
    while (at != end && test(*at))
        ++at;
    return {at, end};
}

Text skipBlanks(Text text) {
    return skipWhile(text, [](char letter) { return letter == ' ' || letter == '\t'; });
}

// Bazel's "[1,022 / 1,201]", Ninja's "[3/9]" and Make's "[ 12%]".
bool isCounter(Text text) {
    if (text.empty() || text[0] != '[')
        return false;
    bool isShare = false;
    for (const char letter : text.substr(1, 32)) {
        if (letter == ']')
            return isShare;
        if (letter >= ':' && letter <= '~') // some languages group thousands with marks beyond ASCII
            return false;
        isShare |= letter == '/' || letter == '%';
    }
    return false;
}

// What follows "error" or "warning" in a compiler's message: a colon, or nvcc's " #177-D:".
bool endsLabel(Text rest) {
    return opensWith(rest, ":", " :", " #");
}

// For the start of the line, and of each part that follows ": ".
std::optional<LineRole> roleOfPart(Text part) {
    switch (part.empty() ? 0 : part.front()) {
    case 'w':
        if (opensWith(part, "warning") && endsLabel(part.substr(7)))
            return LineRole::Warning;
        break;
    case 'e':
        if (opensWith(part, "error") && endsLabel(part.substr(5)))
            return LineRole::Error;
        break;
    case 'n':
        if (opensWith(part, "note:"))
            return LineRole::Plain;
        break;
    default:
        if (opensWith(part, "fatal error:", "fatal:", "internal compiler error:", "undefined reference to",
                      "multiple definition of", "command not found", "*** "))
            return LineRole::Error;
    }
    return std::nullopt;
}

// Python's and Java's "a.b.SomeError", which is all of `name`.
std::optional<LineRole> roleOfClassName(Text name) {
    if (name.empty() || (name.back() != 'r' && name.back() != 'n' && name.back() != 'g'))
        return std::nullopt;
    const bool isError = name.ends_with("Error") || name.ends_with("Exception");
    if ((!isError && !name.ends_with("Warning")) || !skipWhile(name, isNameLetter).empty())
        return std::nullopt;
    return isError ? LineRole::Error : LineRole::Warning;
}

LineRole roleOfInfo(Text message) {
    if (opensWith(message, "Options provided by", "Invocation ID"))
        return LineRole::BazelStarts;
    if (opensWith(message, "Analyzed ", "Analysed ") ||
        (opensWith(message, "Found ") && message.size() > 6 && isAsciiDigit(message[6])))
        return LineRole::BazelAnalysed;
    return opensWith(message, "Build completed successfully") ? LineRole::BazelSucceeded : LineRole::Plain;
}

std::optional<LineRole> roleOfOpening(Text text) {
    const auto when = [](bool holds, LineRole role) { return holds ? std::optional(role) : std::nullopt; };
    switch (text.front()) {
    case 'A':
        if (opensWith(text, "Analyzing:"))
            return LineRole::Progress;
        return when(opensWith(text, "Aborted (core"), LineRole::Error);
    case 'C':
        if (opensWith(text, "Computing main repo mapping:"))
            return LineRole::Loading;
        if (opensWith(text, "CMake Warning"))
            return LineRole::Warning;
        return when(opensWith(text, "CMake Error"), LineRole::Error);
    case 'D':
        return when(opensWith(text, "DEBUG:"), LineRole::Plain);
    case 'E':
    case 'F':
        if (opensWith(text, "FAILED: Build did NOT", "ERROR: Build did NOT"))
            return LineRole::BazelFailed;
        return when(opensWith(text, "ERROR:", "FATAL:", "FAILED:", "Error in "), LineRole::Error);
    case 'I':
        if (opensWith(text, "INFO: "))
            return roleOfInfo(text.substr(6));
        return when(opensWith(text, "Illegal instruction"), LineRole::Error);
    case 'L':
        return when(opensWith(text, "Loading:"), LineRole::Loading);
    case 'P':
        return when(opensWith(text, "Python Configuration Error"), LineRole::Error);
    case 'S':
        if (opensWith(text, "Starting local Bazel server"))
            return LineRole::BazelStarts;
        return when(opensWith(text, "Server terminated abruptly", "Segmentation fault"), LineRole::Error);
    case 'W':
        return when(opensWith(text, "WARNING:"), LineRole::Warning);
    case 'n':
    case 'p':
        if (opensWith(text, "nvcc warning", "ptxas warning", "nvlink warning"))
            return LineRole::Warning;
        return when(opensWith(text, "nvcc fatal", "nvcc error", "ptxas fatal", "ptxas error", "nvlink fatal",
                              "nvlink error"),
                    LineRole::Error);
    default:
        return std::nullopt;
    }
}

// TensorFlow's "E path.cc:12] message" and Abseil's "E0000 00:00:17.1 7 path.cc:12] message".
size_t loggedMessageAt(Text text) {
    const char level = text.front();
    if (text.size() < 6 || (level != 'E' && level != 'F' && level != 'W' && level != 'I') ||
        (text[1] != ' ' && (!isAsciiDigit(text[1]) || text[5] != ' ')))
        return nowhere;
    const size_t end = text.substr(0, 300).find(']');
    return end != nowhere && isAsciiDigit(text[end - 1]) ? end + 1 : nowhere;
}

struct Found {
    LineRole role = LineRole::Plain;
    Text message;
};

Found readParts(Text text) {
    constexpr size_t searched = 1000; // past the longest path there are only a compiler's arguments
    const Text head = text.substr(0, searched);
    for (size_t start = 0;;) {
        const Text part = text.substr(start);
        const Text english = englishOpening(part);
        if (const auto role = roleOfPart(english.empty() ? part : english))
            return {*role, part};
        if (const auto role = start == 0 && !english.empty() ? roleOfOpening(english) : std::nullopt)
            return {*role, part};
        size_t colon = head.find(':', start);
        while (colon != nowhere && colon + 1 < text.size() && text[colon + 1] != ' ')
            colon = head.find(':', colon + 1);
        if (colon != nowhere || start == 0) {
            if (const auto role = roleOfClassName(head.substr(start, colon - start)))
                return {*role, part};
        }
        if (colon == nowhere || colon + 2 >= head.size())
            return {};
        start = colon + 2;
    }
}

Found readUnstamped(Text line) {
    const Text text = skipBlanks(line);
    if (text.empty())
        return {};
    if (isCounter(opensWith(text, "____") ? text.substr(4) : text))
        return {LineRole::Progress};
    if (const size_t at = loggedMessageAt(text); at != nowhere) {
        const LineRole role = text[0] == 'I'   ? LineRole::Plain
                              : text[0] == 'W' ? LineRole::Warning
                                               : LineRole::Error;
        return {role, skipBlanks(text.substr(at))};
    }
    if (const auto role = roleOfOpening(text))
        return {*role, text};
    // On a terminal, Bazel lists the running actions under its counter.
    if (line.size() - text.size() >= 4 &&
        opensWith(text, "Compiling ", "Linking ", "Executing genrule ", "Fetching ", "currently loading:"))
        return {LineRole::Progress};
    if (opensWith(skipWhile(text, isAsciiDigit), "|", " |")) // quoted source
        return {};
    return readParts(text);
}

} // namespace

LineReading classifyLine(QByteArrayView line) {
    const Text whole(line.data(), line.size());
    if (isCounter(whole)) // most of a long log
        return {LineRole::Progress};
    const Found found = readUnstamped(whole.substr(stampLength(line)));
    return {found.role, found.message.empty() ? 0 : found.message.data() - line.data()};
}

} // namespace wheelwright
