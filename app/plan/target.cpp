#include "plan/target.h"

namespace wheelwright {

QStringList targetFlags(const Setup&) {
    return {};
}

} // namespace wheelwright
