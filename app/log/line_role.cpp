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

template <typename... Parts> bool holds(Text text, const Parts&... parts) {
    return ((text.find(parts) != nowhere) || ...);
}

struct Meaning {
    LineRole role = LineRole::Plain;
    LineKind kind = LineKind::Other;
};

constexpr Meaning aside{LineRole::Plain, LineKind::Aside};
constexpr Meaning suspect{LineRole::Plain, LineKind::Suspect};
constexpr Meaning stepDone{LineRole::Plain, LineKind::StepDone};
constexpr Meaning interruption{LineRole::Plain, LineKind::Interruption};
constexpr Meaning warning{LineRole::Warning, LineKind::Warning};
constexpr Meaning toolError{LineRole::Error, LineKind::ToolError};

std::optional<Meaning> when(bool condition, Meaning meaning) {
    return condition ? std::optional(meaning) : std::nullopt;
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

// Bazel's "[1,022 / 1,201]", Ninja's "[3/9]" and Make's "[ 12%]". Only Bazel's shows that an error is past.
std::optional<Meaning> meaningOfCounter(Text text) {
    if (text.empty() || text[0] != '[')
        return std::nullopt;
    bool isShare = false;
    bool isBazels = false;
    char before = 0;
    for (const char letter : text.substr(1, 32)) {
        if (letter == ']') {
            const LineKind others =
                opensWith(text, "[100%] Built target") ? LineKind::StepDone : LineKind::Other;
            return when(isShare, {LineRole::Progress, isBazels ? LineKind::Progress : others});
        }
        if (letter >= ':' && letter <= '~') // some languages group thousands with marks beyond ASCII
            return std::nullopt;
        isShare |= letter == '/' || letter == '%';
        isBazels |= letter == '/' && before == ' ';
        before = letter;
    }
    return std::nullopt;
}

// What follows "error" or "warning" in a compiler's message: a colon, or nvcc's " #177-D:".
bool endsLabel(Text rest) {
    return opensWith(rest, ":", " :", " #");
}

// For the start of the line, and of each part that follows ": ".
std::optional<Meaning> meaningOfPart(Text part) {
    switch (part.empty() ? 0 : part.front()) {
    case 'w':
        return when(opensWith(part, "warning") && endsLabel(part.substr(7)), warning);
    case 'e':
        return when(opensWith(part, "error") && endsLabel(part.substr(5)), toolError);
    case 'n':
        return opensWith(part, "note:") ? aside : when(part == "not found", suspect);
    case 'N':
        return when(opensWith(part, "No such file or directory", "No space left"), suspect);
    case 'v':
        return when(opensWith(part, "version ") && holds(part, " not found"), suspect);
    case 'r':
        return when(opensWith(part, "relocation truncated"), toolError);
    default:
        if (opensWith(part, "command not found"))
            return Meaning{LineRole::Error, LineKind::Suspect};
        // A script's shell puts the id of the process first, and its command last.
        if (part.ends_with("(core dumped)") ||
            (!part.empty() && isAsciiDigit(part.front()) && holds(part.substr(0, 60), "(core dumped)")))
            return toolError;
        return when(opensWith(part, "fatal error:", "fatal:", "internal compiler error:",
                              "undefined reference to", "multiple definition of", "*** "),
                    toolError);
    }
}

// Python's and Java's "a.b.SomeError", which is all of `name`.
std::optional<Meaning> meaningOfClassName(Text name) {
    if (name.empty() || (name.back() != 'r' && name.back() != 'n' && name.back() != 'g'))
        return std::nullopt;
    const bool isError = name.ends_with("Error") || name.ends_with("Exception");
    if ((!isError && !name.ends_with("Warning")) || !skipWhile(name, isNameLetter).empty())
        return std::nullopt;
    return isError ? toolError : warning;
}

Meaning meaningOfInfo(Text message) {
    if (opensWith(message, "From "))
        return {LineRole::Plain, LineKind::Progress};
    if (opensWith(message, "Options provided by", "Invocation ID"))
        return {LineRole::BazelStarts, LineKind::Start};
    if (opensWith(message, "Analyzed ", "Analysed ") ||
        (opensWith(message, "Found ") && message.size() > 6 && isAsciiDigit(message[6])))
        return {LineRole::BazelAnalysed, LineKind::Start};
    if (opensWith(message, "Build completed successfully"))
        return {LineRole::BazelSucceeded, LineKind::BuildDone};
    return opensWith(message, "Elapsed") ? Meaning() : aside;
}

// For what follows Bazel's or pip's "ERROR:".
LineKind kindOfReport(Text message) {
    if (opensWith(message, "build interrupted", "command interrupted", "Operation cancelled by user"))
        return LineKind::Interruption;
    // An old configure goes on after these, and still says that it has finished.
    if (opensWith(message, "Evaluation of query ", "Loading failed", "package contains errors") ||
        (opensWith(message, "Analysis of target ") && holds(message, " build aborted")) ||
        holds(message, "BuildFileContainsErrorsException"))
        return LineKind::BuildFailed;
    if (opensWith(message, "pip's dependency resolver", "ld.so: object ") ||
        holds(message, "but you'll have "))
        return LineKind::Aside;
    const bool toolFailed =
        holds(message, "error executing ", "parsing .d file", "during the fetch", "was not created") ||
        (holds(message, "failed (", "failed: (") &&
         holds(message, " (Exit", " (Killed", " (Segmentation", " (Aborted", " (Illegal"));
    return toolFailed ? LineKind::ToolReport : LineKind::Report;
}

std::optional<Meaning> meaningOfErrorLabel(Text text) {
    if (opensWith(text, "FAILED: Build did NOT", "ERROR: Build did NOT"))
        return Meaning{LineRole::BazelFailed, LineKind::BuildFailed};
    if (opensWith(text, "FATAL: bazel crashed", "FATAL: bazel ran out"))
        return Meaning{LineRole::Error, LineKind::Crash};
    if (opensWith(text, "ERROR:", "FATAL:"))
        return Meaning{LineRole::Error, kindOfReport(skipBlanks(text.substr(6)))};
    // With nothing after the colon, the message is on the next line.
    if (opensWith(text, "FAILED:") ||
        (opensWith(text, "Error in fail:") && skipBlanks(text.substr(14)).empty()))
        return Meaning{LineRole::Error, LineKind::Other};
    if (opensWith(text, "File \""))
        return when(holds(text, "\", line "), aside);
    return when(opensWith(text, "Error in ", "Error response from daemon"), toolError);
}

std::optional<Meaning> meaningOfWordsWithC(Text text) {
    if (opensWith(text, "Computing main repo mapping:"))
        return Meaning{LineRole::Loading};
    if (opensWith(text, "CMake Warning"))
        return Meaning{LineRole::Warning};
    if (opensWith(text, "Could not find "))
        return suspect;
    if (opensWith(text, "Configuration finished"))
        return stepDone;
    return when(opensWith(text, "CMake Error", "Cuda Configuration Error"), toolError);
}

std::optional<Meaning> meaningOfWordsWithP(Text text) {
    // Configure asks for compute capabilities only once it has accepted every CUDA path.
    if (opensWith(text, "Please specify a list of comma-separated "))
        return Meaning{LineRole::Plain, LineKind::Start};
    if (opensWith(text, "Please upgrade your bazel"))
        return Meaning{LineRole::Plain, LineKind::BuildFailed};
    return when(opensWith(text, "Python Configuration Error"), toolError);
}

std::optional<Meaning> meaningOfWordsWithS(Text text) {
    if (opensWith(text, "Starting local Bazel server"))
        return Meaning{LineRole::BazelStarts, LineKind::Start};
    if (opensWith(text, "Server terminated abruptly"))
        return Meaning{LineRole::Error, LineKind::Crash};
    if (opensWith(text, "Successfully installed "))
        return stepDone;
    return when(opensWith(text, "Segmentation fault"), toolError);
}

std::optional<Meaning> meaningOfToolName(Text text) {
    if (opensWith(text, "nvcc warning", "ptxas warning", "nvlink warning"))
        return warning;
    if (opensWith(text, "ninja: build stopped"))
        return holds(text, "interrupted by user") ? interruption : toolError;
    return when(opensWith(text, "nvcc fatal", "nvcc error", "ptxas fatal", "ptxas error", "nvlink fatal",
                          "nvlink error"),
                toolError);
}

std::optional<Meaning> meaningOfOpening(Text text) {
    switch (text.front()) {
    case '#':
    case 'b': // a command of our own, whose flags are no symptom
        return when(opensWith(text, "build$ ", "# In /", "# In '/"), {LineRole::Plain, LineKind::Progress});
    case 'A':
        if (opensWith(text, "Analyzing:"))
            return Meaning{LineRole::Progress};
        return when(opensWith(text, "Aborted (core", "Auto-Configuration Error"), toolError);
    case 'B':
        return when(opensWith(text, "Bazel caught interrupt", "Bazel caught terminate"), interruption);
    case 'C':
        return meaningOfWordsWithC(text);
    case 'D':
    case 'N':
    case 'r':
        return when(opensWith(text, "DEBUG:", "Note: ", "raise "), aside);
    case 'E':
    case 'F':
        return meaningOfErrorLabel(text);
    case 'H':
        return when(opensWith(text, "Hunk #") && holds(text, "FAILED"), suspect);
    case 'I':
        if (opensWith(text, "INFO: "))
            return meaningOfInfo(text.substr(6));
        if (opensWith(text, "In file included from "))
            return aside;
        return when(opensWith(text, "Illegal instruction"), toolError);
    case 'K':
        return when(opensWith(text, "KeyboardInterrupt"), interruption);
    case 'L':
        return when(opensWith(text, "Loading:"), {LineRole::Loading});
    case 'P':
        return meaningOfWordsWithP(text);
    case 'S':
        return meaningOfWordsWithS(text);
    case 'T':
        if (!opensWith(text, "Target "))
            return std::nullopt;
        return holds(text, " failed to build") ? Meaning{LineRole::Plain, LineKind::BuildFailed}
                                               : when(holds(text, " up-to-date"), stepDone);
    case 'W':
        return when(opensWith(text, "WARNING"), warning);
    case 'n':
    case 'p':
        return meaningOfToolName(text);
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

// Of TensorFlow's own messages, only a fatal one ends the program.
Meaning meaningOfLogged(Text text) {
    switch (text.front()) {
    case 'I':
        return {LineRole::Plain, LineKind::Warning};
    case 'W':
        return warning;
    case 'E':
        return {LineRole::Error,
                holds(text, "one has already been registered") ? LineKind::Aside : LineKind::Other};
    default:
        return toolError;
    }
}

// Whether `before` is a compiler's "file:1:2: " or nvcc's "file(1): ".
bool isPlaceInSource(Text before) {
    if (before.size() < 5 || holds(before.substr(0, before.size() - 1), " "))
        return false;
    const char last = before[before.size() - 3];
    return isAsciiDigit(last) || (last == ')' && isAsciiDigit(before[before.size() - 4]));
}

// The kind of an error or a warning can depend on the rest of its line.
Meaning inContext(Meaning meaning, Text before, Text part) {
    if (meaning.kind == LineKind::ToolError && opensWith(part, "*** ") && part.ends_with("Interrupt"))
        meaning.kind = LineKind::Interruption;
    else if (meaning.kind == LineKind::ToolError && isPlaceInSource(before) &&
             !opensWith(part, "internal ", "undefined ", "multiple ", "*** ", "Error", "relocation "))
        meaning.kind = LineKind::CompilerError;
    // The linker only warns of a missing library, and then fails for the lack of it.
    else if (meaning.kind == LineKind::Warning && opensWith(part, "warning: lib") &&
             holds(part, ", needed by "))
        meaning.kind = LineKind::Other;
    return meaning;
}

struct Found {
    Meaning meaning;
    Text message;
};

Found readParts(Text text) {
    constexpr size_t searched = 1000; // past the longest path there are only a compiler's arguments
    const Text head = text.substr(0, searched);
    for (size_t start = 0;;) {
        const Text part = text.substr(start);
        const Text english = englishOpening(part);
        if (const auto meaning = meaningOfPart(english.empty() ? part : english))
            return {inContext(*meaning, text.substr(0, start), part), part};
        if (const auto meaning = start == 0 && !english.empty() ? meaningOfOpening(english) : std::nullopt)
            return {*meaning, part};
        // The packaging script puts the date first.
        if (opensWith(part, "=== Output wheel file is in"))
            return {stepDone};
        size_t colon = head.find(':', start);
        while (colon != nowhere && colon + 1 < text.size() && text[colon + 1] != ' ')
            colon = head.find(':', colon + 1);
        if (colon != nowhere || start == 0) {
            if (const auto meaning = meaningOfClassName(head.substr(start, colon - start)))
                return {*meaning, part};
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
    if (const auto counter = meaningOfCounter(opensWith(text, "____") ? text.substr(4) : text))
        return {*counter};
    if (const size_t at = loggedMessageAt(text); at != nowhere)
        return {meaningOfLogged(text), skipBlanks(text.substr(at))};
    if (const auto meaning = meaningOfOpening(text))
        return {*meaning, text};
    // On a terminal, Bazel lists the running actions under its counter.
    if (line.size() - text.size() >= 4 &&
        opensWith(text, "Compiling ", "Linking ", "Executing genrule ", "Fetching ", "currently loading:"))
        return {{LineRole::Progress}};
    if (opensWith(skipWhile(text, isAsciiDigit), "|", " |")) // quoted source
        return {aside};
    return readParts(text);
}

} // namespace

bool isFailure(LineKind kind) {
    return kind == LineKind::CompilerError || kind == LineKind::ToolError || kind == LineKind::ToolReport ||
           kind == LineKind::Report || kind == LineKind::Crash || kind == LineKind::BuildFailed;
}

LineReading classifyLine(QByteArrayView line) {
    const Text whole(line.data(), line.size());
    if (const auto counter = meaningOfCounter(whole)) // most of a long log
        return {counter->role, counter->kind};
    const auto [meaning, message] = readUnstamped(whole.substr(stampLength(line)));
    return {meaning.role, meaning.kind, message.empty() ? 0 : message.data() - line.data()};
}

} // namespace wheelwright
