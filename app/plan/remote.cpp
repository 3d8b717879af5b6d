#include "plan/remote.h"

namespace wheelwright {

QStringList remoteFlags(const Setup&) {
    return {};
}

QList<Finding> remoteFindings(const Setup&, const Machine&) {
    return {};
}

} // namespace wheelwright
