#include "report/scrub_rules.h"

#include <QDir>
#include <QSysInfo>

#include <array>
#include <pwd.h>
#include <unistd.h>

namespace wheelwright {
namespace {

// Such a name identifies nobody, and replacing it everywhere would garble phrases like "execution root".
bool isOrdinaryWord(const QString& name) {
    static const QStringList words{
        "root",   "user",   "admin",     "host",   "localhost", "build",  "builder", "test",       "dev",
        "home",   "work",   "local",     "main",   "core",      "linux",  "ubuntu",  "debian",     "fedora",
        "centos", "docker", "container", "server", "runner",    "python", "bazel",   "tensorflow", "cuda",
        "gpu",    "cpu",    "nvidia",    "conda",  "lib",       "max",    "min",     "tmp",        "app"};
    return name.size() < 3 || words.contains(name, Qt::CaseInsensitive);
}

ScrubRule nameRule(const QStringList& hints, const QString& pattern, const QString& replacement) {
    return {hints, QRegularExpression(pattern), replacement};
}

ScrubRule wholeWordRule(const QString& name, const QString& replacement) {
    return nameRule({name.left(3)}, "(?i)(?<![a-z0-9])(" + QRegularExpression::escape(name) + ")(?![a-z0-9])",
                    replacement);
}

} // namespace

PersonalNames PersonalNames::ofThisMachine() {
    PersonalNames names{{qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME")},
                        QSysInfo::machineHostName(),
                        QDir::homePath()};
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> texts{};
    if (getpwuid_r(getuid(), &entry, texts.data(), texts.size(), &found) == 0 && found)
        names.users << QFile::decodeName(found->pw_name);
    names.users.removeDuplicates();
    return names;
}

QList<ScrubRule> personalRules(const PersonalNames& names) {
    const QString name = R"([^\s/\\"'`:;,()\[\]<>$]{1,64}(?<!\.))";
    QList<ScrubRule> rules{
        nameRule({"hom"}, "(/home/" + name + ')', "/home/user"),
        nameRule({"use"}, R"([/\\](?:Users|users)[/\\]{1,2}()" + name + ')', "user"),
        nameRule({"_ba"}, R"([/\\]_bazel_()" + name + ')', "user"),
        nameRule({"use", "gna"},
                 R"((?:\b(?:SUDO_)?USER(?:NAME)?=|\bLOGNAME=|BUILD_USER[= ])["']?()" + name + ')', "user"),
        nameRule({"hos"}, R"((?:\bHOSTNAME=|BUILD_HOST[= ]|\bhostname: )["']?([\w.-]++))", "host"),
        nameRule({}, R"(^(?:\([\w.-]+\) )?\[?([\w.-]+@[\w.-]+)[: ]\S*[$#%] )", "user@host"), // a prompt
    };
    if (names.home.size() > 3 && names.home != "/home") {
        // Matches the home folder at the start of a path, including directly after a compiler's -I.
        rules << nameRule({names.home.right(3)},
                          R"((?:(?<![\w.])|(?<=-[A-Za-z])|(?<=-isystem))()" +
                              QRegularExpression::escape(names.home) + R"()(?![\w-]|\.\w))",
                          "/home/user");
    }
    for (const QString& user : names.users) {
        if (!isOrdinaryWord(user))
            rules << wholeWordRule(user, "user");
    }
    for (const QString& host : QSet{names.host, names.host.section('.', 0, 0)}) {
        if (!isOrdinaryWord(host))
            rules << wholeWordRule(host, "host");
        for (const QString& user : names.users) {
            if (!user.isEmpty() && !host.isEmpty())
                rules << wholeWordRule(user + '@' + host, "user@host");
        }
    }
    return rules;
}

} // namespace wheelwright
