#include "steps/script.h"

#include "base/environment.h"
#include "base/files.h"
#include "base/shell.h"
#include "resolve/container.h"
#include "resolve/kit.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

// A long command gets a line for each argument.
QString wrapped(const QStringList& words, const QString& indent) {
    QString oneLine = words.join(' ');
    if (oneLine.size() <= 100)
        return oneLine;
    qsizetype head = 1;
    while (head < words.size() && words[head].size() < 12 && !words[head].startsWith("--"))
        ++head;
    return (QStringList{words.mid(0, head).join(' ')} + words.mid(head)).join(" \\\n" + indent + "    ");
}

QString call(const QStringList& command) {
    return shellWords(command) + '\n';
}

QString inSubshell(const Run& run, const QString& prefix) {
    QStringList setUp;
    if (!run.folder.isEmpty())
        setUp << "cd " + shellWord(run.folder);
    for (const auto& [name, value] : run.environment.asKeyValueRange())
        setUp << "export " + name + '=' + shellWord(value);
    if (!run.pathPrefix.isEmpty())
        setUp << "export PATH=" + shellWord(run.pathPrefix.join(':')) + ":\"$PATH\"";
    QStringList words;
    for (const QString& argument : run.command)
        words << shellWord(argument);
    if (!run.wheelFrom.isEmpty())
        words << shellWord(run.wheelFrom) + "/*.whl";
    if (!run.outputFile.isEmpty())
        words << '>' + shellWord(run.outputFile);
    if (setUp.isEmpty())
        return prefix + wrapped(words, "") + '\n';
    return "(\n    " + setUp.join("\n    ") + "\n    " + prefix + wrapped(words, "    ") + "\n)\n";
}

struct BashWriter {
    bool withContents = true;

    QString operator()(const Run& run) const {
        if (!run.skippedIf.isEmpty())
            return QString("if [ ! -e %1 ]; then\n%2fi\n").arg(shellWord(run.skippedIf), inSubshell(run, {}));
        if (run.doneMarker.isEmpty())
            return inSubshell(run, {});
        const QString marker = shellWord(run.doneMarker);
        return QString("if [ ! -e %1 ]; then\n%2touch %1\nfi\n").arg(marker, inSubshell(run, {}));
    }

    QString operator()(const Download& download) const {
        const QString checksum = download.sha256.isEmpty() ? download.sha256Url : download.sha256;
        QStringList words{"download", shellWord(download.url), shellWord(download.file), shellWord(checksum)};
        if (!download.localFolder.isEmpty())
            words << shellWord(download.localFolder);
        if (download.trustsLocalFile)
            words << "trusted";
        return wrapped(words, "") + '\n';
    }

    QString operator()(const WriteFile& file) const {
        return withContents ? call({"write_file", file.path, file.content})
                            : call({"write_file", file.path, "…"});
    }

    QString operator()(const Configure& configure) const {
        QString text = "before=$(change_time " + shellWord(configure.result) + ")\n" +
                       inSubshell(configure.run, "with_defaults ") + "expect_rewritten " +
                       shellWord(configure.result) + " \"$before\"\n";
        for (const auto& expectation : configure.expectations)
            text += call({expectation.present ? "expect_line" : "expect_no_line", expectation.text});
        return text;
    }

    QString operator()(const ReadBazelVersion& read) const {
        return "bazel_version=$(" + shellWords({"bazel_version_in", read.file, read.fallback}) + ")\n";
    }

    QString operator()(const WriteLauncher& launcher) const {
        return call(QStringList{"write_launcher", launcher.path, launcher.program} + launcher.arguments);
    }

    QString operator()(const Extract& extract) const {
        return call({"extract", extract.archive, extract.folder});
    }

    QString operator()(const Clone& clone) const {
        Run run = clone.clone;
        run.command << clone.folder;
        return (*this)(EmptyFolder{clone.folder}) + (*this)(run);
    }

    QString operator()(const FetchAll& fetch) const {
        QString text = "missing=\n";
        for (const Run& run : fetch.runs)
            text += (*this)(run).chopped(1) + " || missing=yes\n";
        return text + "[ -z \"$missing\" ] || fail 'some downloads are missing; see above'\n";
    }

    // As a comment, for a reader to see what the program runs.
    QString operator()(const BuildSample& sample) const {
        const QString commands =
            (sample.query.command.isEmpty() ? QString() : (*this)(sample.query)) + (*this)(sample.build);
        return "# Only TF Wheelwright can choose the targets of the trial, which it adds to the last command "
               "here:\n# " +
               commands.chopped(1).replace('\n', "\n# ") + '\n';
    }

    QString operator()(const PublishWheel& wheel) const {
        return "mkdir -p " + shellWord(wheel.to) + "\ncp " + shellWord(wheel.from) + "/* " +
               shellWord(wheel.to) + '\n';
    }

    QString operator()(const EmptyFolder& folder) const { return call({"empty_folder", folder.path}); }

    QString operator()(const ApplyPatch& patch) const {
        if (patch.isOptional)
            return call({"apply_optional_patch", patch.file, patch.folder});
        return call(QStringList{"apply_patch", patch.file, patch.folder} + patch.laterRecords);
    }

    QString operator()(const CollectWheel& wheel) const {
        if (wheel.kind != ArtifactKind::Wheel)
            return call({"collect_wheel", wheel.from, wheel.to, suffixOf(wheel.kind)});
        return call({"collect_wheel", wheel.from, wheel.to});
    }

    QString operator()(const EnterContainer& container) const {
        QStringList words{"enter_container"};
        for (const QString& argument : container.command)
            words << shellWord(argument);
        return call(QStringList{"mkdir", "-p"} + container.folders) + wrapped(words, "") + '\n';
    }

    QString operator()(const AuditWheel& /*audit*/) const {
        return "# Only TF Wheelwright can check the result's instruction sets: tf-wheelwright audit FILE "
               "--cpuinfo FILE\n";
    }
};

QString commands(const Step& step, const BashWriter& writer) {
    QString text;
    for (const Action& action : step.actions)
        text += std::visit(writer, action);
    return text;
}

} // namespace

QString stepCommands(const Step& step) {
    return commands(step, {});
}

QString commandsForReview(const QList<Step>& steps, const Folders& folders) {
    QString text;
    for (const Step& step : steps)
        text += "\n# " + stepTitle(step.kind) + '\n' + commands(step, {.withContents = false});
    QString definitions;
    for (const auto& [name, path] : {std::pair<QString, QString>{"build", folders.build},
                                     {"downloads", folders.downloads},
                                     {"actions", folders.actionCache},
                                     {"tools", folders.tools}}) {
        // Only outside quotes would the variable be expanded.
        const QRegularExpression unquoted(R"('[^']*'(*SKIP)(*FAIL)|\\'(*SKIP)(*FAIL)|(?<![\w/.-]))" +
                                          QRegularExpression::escape(path) + R"((?=[/\s]))");
        if (text.contains(unquoted)) {
            text.replace(unquoted, "\"$" + name + '"');
            definitions += name + '=' + shellWord(path) + '\n';
        }
    }
    return definitions + text;
}

QString launcherText(const WriteLauncher& launcher) {
    return QString("#!/usr/bin/env bash\n[ \"$1\" = --version ] && exec %1 --version\nexec %1 %2 \"$@\"\n")
        .arg(shellWord(launcher.program), shellWords(launcher.arguments));
}

QString buildScript(const Plan& plan, const Machine& machine, const Catalog& catalog) {
    const Folders folders{shellVariable("build"), shellVariable("downloads"), shellVariable("tools"),
                          shellVariable("actions")};
    const Setup setup = resolve(plan, machine, catalog,
                                plan.container.image.isEmpty() ? foldersForKit(plan, folders)
                                                               : containerFolders(plan, folders));
    const QString prelude = QString::fromUtf8(readFile(":/resources/scripts/script_prelude.sh", mebibyte));
    QString text =
        QString("#!/usr/bin/env bash\n"
                "# Builds, installs and verifies %1 %2. Written by TF Wheelwright, and runs without it.\n"
                "# Usage: bash THIS_SCRIPT [BUILD_FOLDER]\n%3\n"
                "enter_build_folder \"${1:-%1-%2-build}\"\n")
            .arg(plan.package, plan.tensorflow,
                 prelude.section('\n', 2) + '\n' + environmentFilter(plan.build.flags));
    for (const Step& step : steps(setup, machine))
        text += QString("\necho '==> %1'\n%2").arg(stepId(step.kind), stepCommands(step));
    if (setup.isLibrary())
        return text + QString("\necho 'The archive is' %1/*.tar.gz\n").arg(shellWord(folders.wheels()));
    return text + QString("\necho 'The wheel is' %1/*.whl\n").arg(shellWord(folders.wheels()));
}

} // namespace wheelwright
