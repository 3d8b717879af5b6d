#include "ui/form/field.h"

namespace wheelwright {

QList<Field::Description> containerFields(Session&) {
    return {};
}

} // namespace wheelwright
