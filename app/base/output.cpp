#include "base/output.h"

#include <cstdio>
#include <tuple>

namespace wheelwright {

void printOut(const QByteArray& bytes) {
    std::ignore = std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    std::ignore = std::fflush(stdout);
}

} // namespace wheelwright
