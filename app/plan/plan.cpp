#include "plan/plan.h"

namespace wheelwright {
namespace {

void change(Plan& plan, const QString& key, const std::optional<QString>& value) {
    const QString table = key.section('.', 0, 0);
    const QString name = key.section('.', 1);
    if (table == "configure" || table == "options") {
        auto& answers = table == "options" ? plan.options : plan.configure;
        if (value) {
            answers[name] = *value;
        } else {
            const QRegularExpression names(QRegularExpression::wildcardToRegularExpression(name));
            answers.removeIf([&](const auto& answer) { return answer.key().contains(names); });
        }
    } else if (key == "tensorflow" || key == "container.image") {
        QString& chosen = key == "tensorflow" ? plan.tensorflow : plan.container.image;
        if (std::exchange(chosen, value.value_or(QString())) != value.value_or(QString()))
            plan.tools = {}; // they were chosen for another release or system
    } else if (key == "patches.disabled") {
        plan.disabledPatches = value.value_or(QString()).split(' ', Qt::SkipEmptyParts);
    } else if (key == "build.jobs") {
        plan.build.jobs = value == "half" ? std::max(1, plan.build.jobs / 2) : value.value_or("0").toInt();
    } else {
        const QMap<QString, QString*> texts{{"tools.bazel", &plan.tools.bazel},
                                            {"tools.python", &plan.tools.python},
                                            {"tools.compiler", &plan.tools.compiler},
                                            {"python.environment", &plan.pythonEnvironment}};
        if (QString* text = texts.value(key))
            *text = value.value_or(QString());
    }
}

} // namespace

QString sourceKindName(SourceKind kind) {
    static const QStringList names{"release", "git", "archive", "folder"};
    return names[static_cast<int>(kind)];
}

bool isPythonVersion(const QString& tool) {
    static const QRegularExpression form(R"(\A[23]\.\d{1,2}(\.\d{1,2})?\z)");
    return form.match(tool).hasMatch();
}

void applyFix(Plan& plan, const Fix& fix) {
    for (const QString& key : fix.unset)
        change(plan, key, std::nullopt);
    for (const auto& [key, value] : fix.set.asKeyValueRange())
        change(plan, key, value);
    for (const QString& flag : fix.flags) {
        if (!plan.build.flags.contains(flag))
            plan.build.flags << flag;
    }
}

} // namespace wheelwright
