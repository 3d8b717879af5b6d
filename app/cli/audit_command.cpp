#include "cli/commands.h"

namespace wheelwright {

int auditCommand(const QCommandLineParser&) {
    return 2;
}

} // namespace wheelwright
