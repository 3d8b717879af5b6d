#include "steps/git_login.h"

#include <QRegularExpression>

#include <algorithm>

namespace wheelwright {

Run withLoginKeptOut(Run git, const QString& repository) {
    static const QRegularExpression login(R"(\A((?i:https?)://)[^/]*@)");
    if (!repository.contains(login))
        return git;
    // Either character would end the setting early, and git reads them back from this form.
    const QString whole = QString(repository).replace('=', "%3D").replace('\'', "%27");
    const QString bare = QString(whole).replace(login, R"(\1)");
    std::ranges::replace(git.command, repository, bare);
    // What `git -c` sets. Unlike GIT_CONFIG_COUNT, the git of an old image knows it.
    git.environment["GIT_CONFIG_PARAMETERS"] = "'url." + whole + ".insteadOf=" + bare + '\'';
    return git;
}

} // namespace wheelwright
