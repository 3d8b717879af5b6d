#pragma once

#include <QString>

namespace wheelwright {

// Matches the end of an upper-case variable name that suggests a secret, such as GITHUB_TOKEN.
constexpr auto secretVariablePattern =
    R"((?:PASS(?:WORD|WD|PHRASE)|SECRET|TOKEN|CREDENTIAL|(?:API|ACCESS|SECRET|PRIVATE|AUTH|-D)KEY)"
    R"(|(?<![A-Z])(?:KEY|PASS|PAT|AUTH)|(?<=_)PWD)S?\d{0,3})"
    R"((?!\w{0,40}_(?:FILE|PATH|DIR|SOCK)\b)(?:_[A-Z\d_]{1,40})?)";

bool isSecretName(const QString& variable);

} // namespace wheelwright
