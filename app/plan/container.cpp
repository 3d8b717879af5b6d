#include "plan/container.h"

namespace wheelwright {

QList<Finding> containerFindings(const Setup&, const Machine&) {
    return {};
}

} // namespace wheelwright
