#include "log/line_role.h"

#include "log/foreign_wording.h"
#include "log/stamps.h"

#include <cstring>
#include <optional>
#include <string_view>

// This file avoids regular expressions, because its speed decides how fast a log is indexed.
namespace wheelwright {
namespace {

using Text = std::string_view;
constexpr size_t nowhere = Text::npos;

template <size_t... sizes> bool startsWithAny(Text text, const char (&... starts)[sizes]) {
    return ((text.size() >= sizes - 1 && text[0] == starts[0] &&
             std::memcmp(text.data(), starts, sizes - 1) == 0) ||
            ...);
}

template <typename... Parts> bool containsAny(Text text, const Parts&... parts) {
    return ((text.find(parts) != nowhere) || ...);
}

struct Meaning {
    LineRole role = LineRole::Plain;
    LineKind kind = LineKind::Other;
};

constexpr Meaning ignorable{LineRole::Plain, LineKind::Ignorable};
constexpr Meaning possibleError{LineRole::Plain, LineKind::PossibleError};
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

// Recognises Bazel's "[1,022 / 1,201]", Ninja's "[3/9]" and Make's "[ 12%]". Only Bazel's counter shows that
// the build continued after an error.
std::optional<Meaning> meaningOfCounter(Text text) {
    if (text.empty() || text[0] != '[')
        return std::nullopt;
    bool isShare = false;
    bool isBazels = false;
    char before = 0;
    for (const char letter : text.substr(1, 32)) {
        if (letter == ']') {
            const LineKind others =
                startsWithAny(text, "[100%] Built target") ? LineKind::StepDone : LineKind::Other;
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
    return startsWithAny(rest, ":", " :", " #");
}

// Classifies the start of a line, or a part that follows ": ".
std::optional<Meaning> meaningOfPart(Text part) {
    switch (part.empty() ? 0 : part.front()) {
    case 'w':
        return when(startsWithAny(part, "warning") && endsLabel(part.substr(7)), warning);
    case 'e':
        return when(startsWithAny(part, "error") && endsLabel(part.substr(5)), toolError);
    case 'n':
        return startsWithAny(part, "note:") ? ignorable : when(part == "not found", possibleError);
    case 'N':
        return when(startsWithAny(part, "No such file or directory", "No space left"), possibleError);
    case 'v':
        return when(startsWithAny(part, "version ") && containsAny(part, " not found"), possibleError);
    case 'r':
        return when(startsWithAny(part, "relocation truncated"), toolError);
    default:
        if (startsWithAny(part, "command not found"))
            return Meaning{LineRole::Error, LineKind::PossibleError};
        // A script's shell puts the id of the process first, and its command last.
        if (part.ends_with("(core dumped)") ||
            (!part.empty() && isAsciiDigit(part.front()) && containsAny(part.substr(0, 60), "(core dumped)")))
            return toolError;
        return when(startsWithAny(part, "fatal error:", "fatal:", "internal compiler error:",
                                  "undefined reference to", "multiple definition of", "*** "),
                    toolError);
    }
}

// Recognises a Python or Java class name such as "a.b.SomeError", which must be the whole of `name`.
std::optional<Meaning> meaningOfClassName(Text name) {
    if (name.empty() || (name.back() != 'r' && name.back() != 'n' && name.back() != 'g'))
        return std::nullopt;
    const bool isError = name.ends_with("Error") || name.ends_with("Exception");
    if ((!isError && !name.ends_with("Warning")) || !skipWhile(name, isNameLetter).empty())
        return std::nullopt;
    return isError ? toolError : warning;
}

Meaning meaningOfInfo(Text message) {
    if (startsWithAny(message, "From "))
        return {LineRole::Plain, LineKind::Progress};
    if (startsWithAny(message, "Options provided by", "Invocation ID"))
        return {LineRole::BazelStarts, LineKind::Start};
    if (startsWithAny(message, "Analyzed ", "Analysed ") ||
        (startsWithAny(message, "Found ") && message.size() > 6 && isAsciiDigit(message[6])))
        return {LineRole::BazelAnalysed, LineKind::Start};
    if (startsWithAny(message, "Build completed successfully"))
        return {LineRole::BazelSucceeded, LineKind::BuildDone};
    return startsWithAny(message, "Elapsed") ? Meaning() : ignorable;
}

// Classifies the text after Bazel's or pip's "ERROR:".
LineKind kindOfReport(Text message) {
    if (startsWithAny(message, "build interrupted", "command interrupted", "Operation cancelled by user"))
        return LineKind::Interruption;
    // An old configure goes on after these, and still says that it has finished.
    if (startsWithAny(message, "Evaluation of query ", "Loading failed", "package contains errors") ||
        (startsWithAny(message, "Analysis of target ") && containsAny(message, " build aborted")) ||
        containsAny(message, "BuildFileContainsErrorsException"))
        return LineKind::BuildFailed;
    if (startsWithAny(message, "pip's dependency resolver", "ld.so: object ") ||
        containsAny(message, "but you'll have "))
        return LineKind::Ignorable;
    const bool toolFailed =
        containsAny(message, "error executing ", "parsing .d file", "during the fetch", "was not created") ||
        (containsAny(message, "failed (", "failed: (") &&
         containsAny(message, " (Exit", " (Killed", " (Segmentation", " (Aborted", " (Illegal"));
    return toolFailed ? LineKind::ToolReport : LineKind::Report;
}

std::optional<Meaning> meaningOfErrorLabel(Text text) {
    if (startsWithAny(text, "FAILED: Build did NOT", "ERROR: Build did NOT"))
        return Meaning{LineRole::BazelFailed, LineKind::BuildFailed};
    if (startsWithAny(text, "FATAL: bazel crashed", "FATAL: bazel ran out"))
        return Meaning{LineRole::Error, LineKind::Crash};
    if (startsWithAny(text, "ERROR:", "FATAL:"))
        return Meaning{LineRole::Error, kindOfReport(skipBlanks(text.substr(6)))};
    // With nothing after the colon, the message is on the next line.
    if (startsWithAny(text, "FAILED:") ||
        (startsWithAny(text, "Error in fail:") && skipBlanks(text.substr(14)).empty()))
        return Meaning{LineRole::Error, LineKind::Other};
    if (startsWithAny(text, "File \""))
        return when(containsAny(text, "\", line "), ignorable);
    return when(startsWithAny(text, "Error in ", "Error response from daemon"), toolError);
}

std::optional<Meaning> meaningOfOpeningC(Text text) {
    if (startsWithAny(text, "Computing main repo mapping:"))
        return Meaning{LineRole::Loading};
    if (startsWithAny(text, "CMake Warning"))
        return Meaning{LineRole::Warning};
    if (startsWithAny(text, "Could not find "))
        return possibleError;
    if (startsWithAny(text, "Configuration finished"))
        return stepDone;
    return when(startsWithAny(text, "CMake Error", "Cuda Configuration Error"), toolError);
}

std::optional<Meaning> meaningOfOpeningP(Text text) {
    // Configure asks for compute capabilities only once it has accepted every CUDA path.
    if (startsWithAny(text, "Please specify a list of comma-separated "))
        return Meaning{LineRole::Plain, LineKind::Start};
    if (startsWithAny(text, "Please upgrade your bazel"))
        return Meaning{LineRole::Plain, LineKind::BuildFailed};
    return when(startsWithAny(text, "Python Configuration Error"), toolError);
}

std::optional<Meaning> meaningOfOpeningS(Text text) {
    if (startsWithAny(text, "Starting local Bazel server"))
        return Meaning{LineRole::BazelStarts, LineKind::Start};
    if (startsWithAny(text, "Server terminated abruptly"))
        return Meaning{LineRole::Error, LineKind::Crash};
    if (startsWithAny(text, "Successfully installed "))
        return stepDone;
    return when(startsWithAny(text, "Segmentation fault"), toolError);
}

std::optional<Meaning> meaningOfToolName(Text text) {
    if (startsWithAny(text, "nvcc warning", "ptxas warning", "nvlink warning"))
        return warning;
    if (startsWithAny(text, "ninja: build stopped"))
        return containsAny(text, "interrupted by user") ? interruption : toolError;
    return when(startsWithAny(text, "nvcc fatal", "nvcc error", "ptxas fatal", "ptxas error", "nvlink fatal",
                              "nvlink error"),
                toolError);
}

std::optional<Meaning> meaningOfOpening(Text text) {
    switch (text.front()) {
    case '#':
    case 'b': // a command that the runner logged, whose flags must not be taken for errors
        return when(startsWithAny(text, "build$ ", "# In /", "# In '/"),
                    {LineRole::Plain, LineKind::Progress});
    case 'A':
        if (startsWithAny(text, "Analyzing:"))
            return Meaning{LineRole::Progress};
        return when(startsWithAny(text, "Aborted (core", "Auto-Configuration Error"), toolError);
    case 'B':
        return when(startsWithAny(text, "Bazel caught interrupt", "Bazel caught terminate"), interruption);
    case 'C':
        return meaningOfOpeningC(text);
    case 'D':
    case 'N':
    case 'r':
        return when(startsWithAny(text, "DEBUG:", "Note: ", "raise "), ignorable);
    case 'E':
    case 'F':
        return meaningOfErrorLabel(text);
    case 'H':
        return when(startsWithAny(text, "Hunk #") && containsAny(text, "FAILED"), possibleError);
    case 'I':
        if (startsWithAny(text, "INFO: "))
            return meaningOfInfo(text.substr(6));
        if (startsWithAny(text, "In file included from "))
            return ignorable;
        return when(startsWithAny(text, "Illegal instruction"), toolError);
    case 'K':
        return when(startsWithAny(text, "KeyboardInterrupt"), interruption);
    case 'L':
        return when(startsWithAny(text, "Loading:"), {LineRole::Loading});
    case 'P':
        return meaningOfOpeningP(text);
    case 'S':
        return meaningOfOpeningS(text);
    case 'T':
        if (!startsWithAny(text, "Target "))
            return std::nullopt;
        return containsAny(text, " failed to build") ? Meaning{LineRole::Plain, LineKind::BuildFailed}
                                                     : when(containsAny(text, " up-to-date"), stepDone);
    case 'W':
        return when(startsWithAny(text, "WARNING"), warning);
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
                containsAny(text, "one has already been registered") ? LineKind::Ignorable : LineKind::Other};
    default:
        return toolError;
    }
}

// Whether `before` is a compiler's "file:1:2: " or nvcc's "file(1): ".
bool isPlaceInSource(Text before) {
    if (before.size() < 5 || containsAny(before.substr(0, before.size() - 1), " "))
        return false;
    const char last = before[before.size() - 3];
    return isAsciiDigit(last) || (last == ')' && isAsciiDigit(before[before.size() - 4]));
}

// The kind of an error or a warning can depend on the rest of its line.
Meaning inContext(Meaning meaning, Text before, Text part) {
    if (meaning.kind == LineKind::ToolError && startsWithAny(part, "*** ") && part.ends_with("Interrupt"))
        meaning.kind = LineKind::Interruption;
    else if (meaning.kind == LineKind::ToolError && isPlaceInSource(before) &&
             !startsWithAny(part, "internal ", "undefined ", "multiple ", "*** ", "Error", "relocation "))
        meaning.kind = LineKind::CompilerError;
    // The linker only warns of a missing library, and then fails for the lack of it.
    else if (meaning.kind == LineKind::Warning && startsWithAny(part, "warning: lib") &&
             containsAny(part, ", needed by "))
        meaning.kind = LineKind::Other;
    return meaning;
}

struct Found {
    Meaning meaning;
    Text message;
};

Found readParts(Text text) {
    constexpr size_t searched = 1000; // longer than any path; only compiler arguments come later
    const Text head = text.substr(0, searched);
    for (size_t start = 0;;) {
        const Text part = text.substr(start);
        const Text english = englishOpening(part);
        if (const auto meaning = meaningOfPart(english.empty() ? part : english))
            return {inContext(*meaning, text.substr(0, start), part), part};
        if (const auto meaning = start == 0 && !english.empty() ? meaningOfOpening(english) : std::nullopt)
            return {*meaning, part};
        // The packaging script puts the date first.
        if (startsWithAny(part, "=== Output wheel file is in"))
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
    if (const auto counter = meaningOfCounter(startsWithAny(text, "____") ? text.substr(4) : text))
        return {*counter};
    if (const size_t at = loggedMessageAt(text); at != nowhere)
        return {meaningOfLogged(text), skipBlanks(text.substr(at))};
    if (const auto meaning = meaningOfOpening(text))
        return {*meaning, text};
    // On a terminal, Bazel lists the running actions under its counter.
    if (line.size() - text.size() >= 4 && startsWithAny(text, "Compiling ", "Linking ", "Executing genrule ",
                                                        "Fetching ", "currently loading:"))
        return {{LineRole::Progress}};
    if (startsWithAny(skipWhile(text, isAsciiDigit), "|", " |")) // quoted source
        return {ignorable};
    return readParts(text);
}

} // namespace

bool isFailure(LineKind kind) {
    return kind == LineKind::CompilerError || kind == LineKind::ToolError || kind == LineKind::ToolReport ||
           kind == LineKind::Report || kind == LineKind::Crash || kind == LineKind::BuildFailed;
}

LineClass classifyLine(QByteArrayView line) {
    const Text whole(line.data(), line.size());
    if (const auto counter = meaningOfCounter(whole)) // most of a long log
        return {counter->role, counter->kind};
    const auto [meaning, message] = readUnstamped(whole.substr(stampLength(line)));
    return {meaning.role, meaning.kind, message.empty() ? 0 : message.data() - line.data()};
}

} // namespace wheelwright
