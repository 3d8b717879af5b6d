#include "base/error.h"
#include "base/shell.h"
#include "catalog/facts.h"
#include "ui/form/editors.h"

#include <QProcess>

namespace wheelwright {
namespace {

using Description = Field::Description;

// The inverse of QProcess::splitCommand.
QString joined(QStringList words) {
    for (QString& word : words) {
        word.replace('"', R"(""")");
        if (word.contains(' '))
            word = '"' + word + '"';
    }
    return words.join(' ');
}

Description flagsField(Session& session) {
    auto* line = new QLineEdit;
    line->setObjectName("build.flags");
    QObject::connect(line, &QLineEdit::textEdited, line, [&session](const QString& text) {
        session.edit([&](Plan& plan) { plan.build.flags = QProcess::splitCommand(text); });
    });
    const auto present = [line](const Preflight& preflight) -> Field::State {
        const QStringList& flags = preflight.setup.plan.build.flags;
        if (QProcess::splitCommand(line->text()) != flags)
            line->setText(joined(flags));
        return {true, !flags.isEmpty()};
    };
    return {"build.flags",
            "bazel",
            Tr::tr("Extra Bazel flags"),
            Tr::tr("These flags are added after the wizard's own. Put double quotes around a flag that "
                   "contains a space."),
            true,
            line,
            present,
            [](Plan& plan) { plan.build.flags.clear(); }};
}

struct Assignments {
    QMap<QString, QString> variables;
    QString problem;
};

Assignments assignmentsIn(const QString& text) {
    Assignments result;
    for (const QString& word : QProcess::splitCommand(text)) {
        if (word.contains('=') && isVariableName(word.section('=', 0, 0)))
            result.variables[word.section('=', 0, 0)] = word.section('=', 1);
        else
            result.problem = Tr::tr("“%1” is not of the form NAME=value.").arg(word);
    }
    return result;
}

Description variablesField(Session& session) {
    auto* line = new QLineEdit;
    line->setObjectName("build.environment");
    QObject::connect(line, &QLineEdit::textEdited, line, [&session](const QString& text) {
        session.edit([&](Plan& plan) { plan.build.environment = assignmentsIn(text).variables; });
        emit session.draftChanged(); // a half-typed word changes the field's problem and not the plan
    });
    const auto present = [line](const Preflight& preflight) -> Field::State {
        const auto& variables = preflight.setup.plan.build.environment;
        if (assignmentsIn(line->text()).variables != variables) {
            QStringList words;
            for (const auto& [name, value] : variables.asKeyValueRange())
                words << name + '=' + value;
            line->setText(joined(words));
        }
        return {true, !variables.isEmpty(), {}, assignmentsIn(line->text()).problem};
    };
    return {"build.environment",
            "bazel",
            Tr::tr("Environment variables"),
            Tr::tr("Write NAME=value for each. They are stored in the plan, so put no passwords here."),
            true,
            line,
            present,
            [](Plan& plan) { plan.build.environment.clear(); }};
}

} // namespace

QList<Description> buildFields(Session& session) {
    return {
        onlyFor(
            ArtifactKind::Wheel,
            pathField(
                session,
                {"install.environment", "python", Tr::tr("Install into"),
                 Tr::tr("Choose an existing venv or conda environment, or a folder in which to create one.")},
                [](Plan& plan) -> QString& { return plan.installInto; }, PathEdit::Kind::Folder,
                Tr::tr("A new environment in the build folder"))),
        numberField(
            session,
            {"build.jobs", "bazel", Tr::tr("Jobs"),
             Tr::tr("The number of files that are compiled at the same time.")},
            [](Plan& plan) -> int& { return plan.build.jobs; }, {1, mostJobs, {}, FactName("build.jobs")},
            Tr::tr("The preset is based on this machine's cores and free memory.")),
        numberField(
            session,
            {"build.memory_mb", "bazel", Tr::tr("Memory budget in MB"),
             Tr::tr("Fewer files are compiled at a time if the build would otherwise use more memory than "
                    "this."),
             true},
            [](Plan& plan) -> int& { return plan.build.memoryMb; },
            {256, 100'000'000, {}, FactName("build.memory_mb")},
            Tr::tr("The preset is the free memory minus what Bazel itself needs.")),
        switchField(
            session,
            {"build.disk_cache", "bazel", Tr::tr("Share compiled files"),
             Tr::tr(
                 "A cache on this disk makes a repeat build fast. It takes about as much room as a build."),
             true},
            [](Plan& plan) -> bool& { return plan.build.diskCache; }),
        flagsField(session),
        variablesField(session),
        pathField(
            session,
            {"build.distdir", "bazel", Tr::tr("Folder of archives"),
             Tr::tr("Bazel, pip and the wizard look for files here before downloading them. Use it on a "
                    "machine with no internet access."),
             true},
            [](Plan& plan) -> QString& { return plan.build.distdir; }, PathEdit::Kind::Folder),
    };
}

} // namespace wheelwright
