#include "base/translations.h"
#include "cli/cli.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    QCoreApplication application(argc, argv);
    wheelwright::installTranslations();
    return wheelwright::runCommandLine(QCoreApplication::arguments());
}
