#include "bazel/action_kind.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

// Folders and definitions are passed on from library to library, so nearly every target has its own.
QStringList optionsIn(const QStringList& arguments) {
    QStringList options;
    for (const QString& argument : arguments) {
        if (argument.startsWith('-') && !argument.startsWith("-D") && !argument.startsWith("-I") &&
            !argument.contains('/'))
            options << argument;
    }
    options.sort();
    options.removeDuplicates();
    return options;
}

// The first word of each command in a genrule's script.
QStringList programsIn(const QString& script) {
    static const QRegularExpression command(
        R"((?:^|[;|&\n`]|\$\(|\b(?:do|then|else)\s)\s*(?:\w+=\S*\s+)*([\w./+-]+)(?=\s|$))");
    QStringList programs;
    for (const auto& match : command.globalMatch(script))
        programs << match.captured(1);
    programs.sort();
    programs.removeDuplicates();
    return programs;
}

QString extensionOf(const QString& path) {
    return path.section('/', -1).section('.', 1).section('.', -1);
}

} // namespace

QString kindOf(const GraphAction& action, const QStringList& arguments) {
    QStringList parts{action.mnemonic,
                      action.output.section('/', 1, 1)}; // This part of the path names the configuration.
    const qsizetype afterC = arguments.indexOf("-c") + 1;
    if (action.mnemonic == "CppCompile") {
        parts << action.owner.section("//", 0, 0) << arguments.value(0)
              << extensionOf(arguments.value(afterC)) << optionsIn(arguments);
    } else if (action.mnemonic == "CppLink") {
        parts << arguments.value(0) << QString::number(action.output.section('/', -1).contains(".so"));
    } else if (afterC == 2) { // bash -c SCRIPT
        parts << programsIn(arguments.value(afterC));
    } else {
        parts << arguments.value(0);
    }
    return parts.join(' ');
}

} // namespace wheelwright
