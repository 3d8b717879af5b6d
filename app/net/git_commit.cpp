#include "net/git_commit.h"

#include "base/error.h"
#include "steps/tool_steps.h"

#include <QProcess>

#include <unistd.h>

namespace wheelwright {

QString currentCommit(const Setup& setup, const NetworkSettings& network) {
    constexpr int patienceMs = 30'000;
    const Run ask = listCommits(setup);
    QMap<QString, QString> variables = network.proxyEnvironment();
    variables.insert(ask.environment);
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);

    QProcess git;
    git.setProcessEnvironment(environment);
    git.setStandardInputFile(QProcess::nullDevice());
    git.setChildProcessModifier([] { setsid(); }); // so that SSH has no terminal at which to ask
    git.start(ask.command.first(), ask.command.mid(1));
    git.waitForFinished(patienceMs);

    QMap<QString, QString> commits;
    for (const QString& line : QString::fromUtf8(git.readAllStandardOutput()).split('\n'))
        commits[line.section('\t', 1)] = line.section('\t', 0, 0);
    // As for `git clone`, a branch wins over a tag. An annotated tag lists its commit with ^{}.
    const QString ref = setup.fact("source.ref");
    for (const QString& name :
         QStringList{"refs/heads/" + ref, "refs/tags/" + ref + "^{}", "refs/tags/" + ref}) {
        if (commits.contains(name))
            return commits[name];
    }
    throw Error(Message::tr("The repository did not say which commit “%1” stands for.").arg(ref));
}

} // namespace wheelwright
