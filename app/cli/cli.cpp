#include "cli/cli.h"

#include "base/error.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "runner/audit_process.h"
#include "runner/guard.h"

#include <QFileInfo>

#include <algorithm>

namespace wheelwright {
namespace {

struct Command {
    QString name;
    QString usage;
    QString summary;
    qsizetype operands = 0;
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser&) = nullptr;
};

QList<Command> commands() {
    const QCommandLineOption json("json");
    const QCommandLineOption output(QStringList{"o", "output"}, {}, "output");
    const auto valued = [](const QString& name) { return QCommandLineOption(name, {}, name); };
    return {
        {"detect", "[--json]", Tr::tr("Describe this machine."), 0, {json}, detectCommand},
        {"plan",
         "--tensorflow VERSION [--package NAME] [--cpuinfo FILE]...",
         Tr::tr("Print the recommended plan as TOML."),
         0,
         {valued("tensorflow"), valued("package"), valued("cpuinfo")},
         planCommand},
        {"check",
         "PLAN [--json] [--folder BUILD_FOLDER]",
         Tr::tr("List what would go wrong. This runs the tools that the plan names."),
         1,
         {json, valued("folder")},
         checkCommand},
        {"script",
         "PLAN [--containerfile]",
         Tr::tr("Print a Bash script that does the same build without this program."),
         1,
         {QCommandLineOption("containerfile")},
         scriptCommand},
        {"build",
         "PLAN [--folder BUILD_FOLDER] [--trial] | BUILD_FOLDER [--trial] [--clean]",
         Tr::tr("Build, verify and install, or resume a build. With --trial, stop after the trial compile."),
         1,
         {valued("folder"), QCommandLineOption("trial"), QCommandLineOption("clean")},
         buildCommand},
        {"kit",
         "PLAN -o FOLDER",
         Tr::tr("Gather all that the plan downloads, so that FOLDER/plan.toml builds with no network."),
         1,
         {output},
         kitCommand},
        {"save",
         "BUILD_FOLDER -o FOLDER [--manylinux]",
         Tr::tr("Copy a build's result and its report. With --manylinux, make a manylinux wheel of it."),
         1,
         {output, QCommandLineOption("manylinux")},
         saveCommand},
        {"pack",
         "BUILD_FOLDER -o FILE",
         Tr::tr(
             "Write one archive that installs and verifies the result on another machine, with no network."),
         1,
         {output},
         packCommand},
        {"diagnose",
         "LOG_OR_BUILD_FOLDER [--json]",
         Tr::tr("Say why a build failed and what to do, from any log."),
         1,
         {json},
         diagnoseCommand},
        {"export",
         "LOG_OR_BUILD_FOLDER --format text|html|markdown|bundle -o FILE [--anonymous] [--english]",
         Tr::tr("Write a log for others to read, without its secrets."),
         1,
         {valued("format"), output, QCommandLineOption("anonymous"), QCommandLineOption("english")},
         exportCommand},
        {"audit",
         "FILE [--cpuinfo FILE]... [--python PROGRAM] [--scan-only] [--json]",
         Tr::tr("Say whether a wheel or a library runs on a CPU: this one, or those described."),
         1,
         {json, valued("cpuinfo"), valued("python"), QCommandLineOption("scan-only")},
         auditCommand},
    };
}

QString usageOf(const Command& command) {
    return QString("  tf-wheelwright %1 %2\n      %3\n").arg(command.name, command.usage, command.summary);
}

QString usage() {
    QString text = Tr::tr("Builds TensorFlow from source. With no command, the wizard opens.") + "\n\n";
    text += "  tf-wheelwright FILE\n      " +
            Tr::tr("Open a plan, a log, a bundle, a wheel, a library or a build folder in the window.") +
            '\n';
    for (const Command& command : commands())
        text += usageOf(command);
    return text + '\n' +
           Tr::tr("Exit status: 0 fine; 1 a blocker, a failed build or a wheel that does not fit; 2 bad "
                  "usage or input.");
}

int dispatch(const QStringList& arguments) {
    const QString name = arguments.value(1);
    if (name == "--help" || name == "-h" || name == "help") {
        printProduct(usage());
        return 0;
    }
    if (name == "--version") {
        printProduct("tf-wheelwright " + QCoreApplication::applicationVersion());
        return 0;
    }
    if (name == guardOption) {
        standGuard();
        return 0;
    }
    if (name == auditProcessOption) {
        answerAuditRequest(arguments.value(2));
        return 0;
    }
    for (const Command& command : commands()) {
        if (command.name != name)
            continue;
        QCommandLineParser parser;
        parser.addOptions(command.options + QList{QCommandLineOption(QStringList{"help", "h"})});
        if (!parser.parse(arguments.mid(1)))
            throw Error(parser.errorText() + '\n' + usageOf(command));
        if (parser.isSet("help")) {
            printProduct(usageOf(command));
            return 0;
        }
        if (parser.positionalArguments().size() != command.operands)
            throw Error(Tr::tr("Wrong number of arguments.") + '\n' + usageOf(command));
        return command.run(parser);
    }
    if ((name.contains('/') || name.contains('.')) && !QFileInfo::exists(name))
        throw Error(Tr::tr("There is no file or folder “%1”.").arg(name));
    throw Error(Tr::tr("Unknown command “%1”.").arg(name) + "\n\n" + usage());
}

} // namespace

bool namesFileToOpen(const QString& argument) {
    return !argument.startsWith('-') && argument != "help" && QFileInfo::exists(argument) &&
           std::ranges::none_of(commands(), [&](const Command& command) { return command.name == argument; });
}

int runCommandLine(const QStringList& arguments) {
    try {
        return dispatch(arguments);
    } catch (const Error& error) {
        printError(error.message());
        return 2;
    }
}

} // namespace wheelwright
