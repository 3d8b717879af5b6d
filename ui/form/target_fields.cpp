#include "ui/form/field.h"

namespace wheelwright {

QList<Field::Description> targetFields(Session&) {
    return {};
}

} // namespace wheelwright
