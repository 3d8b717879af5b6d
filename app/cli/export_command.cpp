#include "cli/commands.h"

namespace wheelwright {

int exportCommand(const QCommandLineParser&) {
    return 2;
}

} // namespace wheelwright
