#include "base/error.h"
#include "base/settings.h"
#include "base/translations.h"
#include "cli/cli.h"
#include "cli/terminal.h"
#include "ui/wizard.h"

#include <QApplication>
#include <QFile>

int main(int argc, char* argv[]) {
    using namespace wheelwright;
    QCoreApplication::setApplicationName("tf-wheelwright");
    QCoreApplication::setApplicationVersion(WHEELWRIGHT_VERSION);
    // Qt would abort with a page about platform plugins.
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    const QString file =
        argc == 2 && namesFileToOpen(QFile::decodeName(argv[1])) ? QFile::decodeName(argv[1]) : QString();
    const bool wantsWindow = argc == 1 || !file.isEmpty();
    if (wantsWindow && hasDisplay) {
        const QApplication application(argc, argv);
        QGuiApplication::setDesktopFileName("tf-wheelwright"); // where Wayland looks for the icon
        installTranslations();
        return runWizard(file);
    }
    const QCoreApplication application(argc, argv);
    installTranslations();
    if (const QString problem = problemWithSettings(); !problem.isEmpty())
        printError(problem);
    if (!wantsWindow)
        return runCommandLine(QCoreApplication::arguments());
    printError(Tr::tr(
        "There is no display to open the wizard on. The commands need none: see tf-wheelwright --help."));
    return 2;
}
