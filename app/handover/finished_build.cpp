#include "handover/finished_build.h"

#include "audit/scripts.h"
#include "base/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "net/secrets.h"
#include "plan/plan_file.h"
#include "report/scrubber.h"
#include "runner/publishing.h"
#include "runner/wheel_report.h"

#include <QDir>

namespace wheelwright {
namespace {

Folders withGoodWheel(const QString& folder) {
    Folders folders{absolutePath(folder, QDir::currentPath())};
    if (!isBuildFolder(folders.build))
        throw Error(Tr::tr("%1 is not a build folder.").arg(folder));
    if (!holdsGoodWheel(folders.wheels()))
        throw Error(Tr::tr("The build in %1 has no result that has passed its checks.").arg(folder));
    return folders;
}

} // namespace

FinishedBuild::FinishedBuild(const QString& folder, const Catalog& catalog, WorkProgress& watcher)
    : folders(withGoodWheel(folder)), plan(loadPlan(folders.plan(), catalog)),
      state(readBuild(folders.build).value_or(BuildSummary()).state), report(readReport(folders)),
      wheel(report.wheel), progress(watcher), m_lock(folders), m_scratch(folders.staging() + "-XXXXXX") {
    if (!m_scratch.isValid())
        throw Error(Message::tr("Cannot write %1: %2").arg(folders.build, m_scratch.errorString()));
    wheel.path = folders.wheels() + '/' + QFileInfo(wheel.path).fileName(); // the folder may have been moved
    if (!QFileInfo::exists(wheel.path) || sha256OfFile(wheel.path) != wheel.sha256)
        throw Error(Tr::tr("%1 is missing, or has changed since it was verified. Build again to restore it.")
                        .arg(wheel.path));
}

QString FinishedBuild::scratch(const QString& name) const {
    return QDir::cleanPath(m_scratch.filePath(name));
}

QString FinishedBuild::writeScript(const QString& name) const {
    writeFile(scratch(name), readFile(":/resources/scripts/" + name, mebibyte));
    return scratch(name);
}

QMap<QString, QString> FinishedBuild::pipVariables() const {
    NetworkSettings network = NetworkSettings::load();
    if (!network.proxy.address.isEmpty() && !network.proxy.user.isEmpty())
        network.proxy.password = lookUpPassword(network.proxy);
    QMap<QString, QString> variables = networkVariables();
    variables.insert(network.proxyEnvironment());
    for (const auto& [name, value] : plan.build.environment.asKeyValueRange()) {
        if (name.startsWith("PIP_"))
            variables[name] = value;
    }
    return variables;
}

QStringList FinishedBuild::commandFor(const QString& python) const {
    if (!state.needsContainer())
        return {python};
    return {installedPython(state), "-c", "import os, sys; os.execvp(sys.argv[1], sys.argv[1:])", python};
}

QStringList FinishedBuild::run(const QStringList& command, const Message& failure,
                               const QMap<QString, QString>& variables) const {
    ScriptRun script(command, scratch(), progress, variables);
    QStringList lines = script.allLines();
    if (const auto complaint = script.complaint())
        throw Error(failure.arg(Scrubber().text(*complaint)));
    return lines;
}

} // namespace wheelwright
