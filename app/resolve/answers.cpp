#include "resolve/answers.h"

#include "base/error.h"
#include "base/version.h"

#include <algorithm>

namespace wheelwright {
namespace {

using Type = Question::Type;

bool fits(const QString& value, const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(value).hasMatch();
}

Message problemWithPaths(const Answer& answer, const Machine& machine) {
    for (const QString& path : pathsIn(answer)) {
        if (!path.startsWith('/'))
            return Message::tr("Enter an absolute path, which begins with /.");
        const auto state = machine.survey.paths.constFind(path);
        if (state == machine.survey.paths.cend())
            continue;
        if (answer.question->type == Type::File && !state->isFile)
            return Message::tr("There is no file %1.").arg(path);
        if (answer.question->type != Type::File && !state->isFolder)
            return Message::tr("There is no folder %1.").arg(path);
    }
    return {};
}

} // namespace

Answer answerTo(const Question& question, const Plan& plan, const Facts& facts) {
    Answer answer{.question = &question, .preset = question.type == Type::Bool ? "0" : ""};
    const auto preset =
        std::ranges::find_if(question.presets, [&](const auto& one) { return one.when.holds(facts); });
    if (preset != question.presets.end()) {
        answer.preset = expand(preset->value, facts);
        answer.origin = recipeText(preset->origin, facts);
    }
    answer.value = plan.answersLike(question).value(question.id, answer.preset).trimmed();
    if (question.type == Type::Capabilities)
        answer.value.remove(' ');
    return answer;
}

Message problemWith(const Answer& answer, const Machine& machine) {
    const Question& question = *answer.question;
    const QString& value = answer.value;
    if (!question.tool.isEmpty())
        return {};
    if (value.isEmpty())
        return question.required ? Message::tr("This needs an answer.") : Message();
    // configure copies answers into a bazelrc unescaped, where these would end the value or the line.
    if (!fits(value, R"([^\x00-\x1f"'\\#]*)"))
        return Message::tr("configure cannot pass on quotes, backslashes, # or line breaks.");

    if (question.type == Type::Flags && !fits(value, R"(-\S+( +-\S+)*)"))
        return Message::tr("Each flag begins with a hyphen, as in -march=native.");
    if (question.type == Type::Version && !fits(value, R"(\d+(\.\d+)*)"))
        return Message::tr("Give a version number, such as 10.1.");
    const QString capability = R"((\d{1,2}\.\d|(sm|compute)_\d{2,3}[af]?))";
    if (question.type == Type::Capabilities && !fits(value, capability + "(," + capability + ")*"))
        return Message::tr("Give numbers with commas between them, such as 6.1,7.5.");
    if (question.type == Type::Choice && !question.choices.contains(value))
        return Message::tr("Choose one of: %1.").arg(question.choices.join(", "));
    return problemWithPaths(answer, machine);
}

QStringList pathsIn(const Answer& answer) {
    const Type type = answer.question->type;
    if (answer.value.isEmpty() || !answer.question->tool.isEmpty())
        return {};
    if (type == Type::Folders)
        return answer.value.split(',');
    return type == Type::File || type == Type::Folder ? QStringList{answer.value} : QStringList();
}

QStringList capabilitiesIn(const QString& answer) {
    static const QRegularExpression capability(R"((\d{1,2}?)\.?(\d)(?![\d.]))");
    QStringList found;
    for (const auto& match : capability.globalMatch(answer))
        found << match.captured(1) + '.' + match.captured(2);
    found.removeDuplicates();
    std::ranges::sort(found, [](const QString& a, const QString& b) { return isNewer(b, a); });
    return found;
}

QStringList wordsOf(const QString& text) {
    return text.simplified().split(' ', Qt::SkipEmptyParts);
}

} // namespace wheelwright
