#include "resolve/source_pin.h"

#include "base/toml.h"

namespace wheelwright {

QString sourcePin(const QString& version) {
    static const TomlNode pins = TomlNode::load(":/recipes/checksums/tensorflow.toml");
    return pins.at("sha256").text(version);
}

} // namespace wheelwright
