#include "base/error.h"
#include "base/settings.h"
#include "base/translations.h"
#include "cli/cli.h"
#include "cli/terminal.h"
#include "ui/wizard.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    using namespace wheelwright;
    QCoreApplication::setApplicationName("tf-wheelwright");
    QCoreApplication::setApplicationVersion(WHEELWRIGHT_VERSION);
    // Qt would abort with a page about platform plugins.
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (argc == 1 && hasDisplay) {
        const QApplication application(argc, argv);
        QGuiApplication::setDesktopFileName("tf-wheelwright"); // where Wayland looks for the icon
        installTranslations();
        return runWizard();
    }
    const QCoreApplication application(argc, argv);
    installTranslations();
    if (const QString problem = problemWithSettings(); !problem.isEmpty())
        printError(problem);
    if (argc > 1)
        return runCommandLine(QCoreApplication::arguments());
    printError(Tr::tr(
        "There is no display to open the wizard on. The commands need none: see tf-wheelwright --help."));
    return 2;
}
