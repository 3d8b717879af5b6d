#include "ui/form/field.h"

namespace wheelwright {

QList<Field::Description> remoteFields(Session&) {
    return {};
}

} // namespace wheelwright
