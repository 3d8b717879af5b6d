#include "kit/gathering.h"

#include "base/error.h"
#include "base/files.h"

#include <QFileInfo>

namespace wheelwright {
namespace {

constexpr qsizetype pipCommandLength = 4; // python -m pip install

class Gatherer {
public:
    Gatherer(const Setup& setup, StepRunner& runner) : m_setup(setup), m_runner(runner) {}

    const QStringList& problems() const { return m_problems; }

    bool canStart(StepKind kind) const {
        if (kind == StepKind::Python)
            return QFileInfo::exists(m_setup.python.path);
        if (kind < StepKind::Patches)
            return true;
        // Bazel can name its missing archives even while the environment lacks a package.
        return m_failed.count(StepKind::Python) == m_failed.size() &&
               QFileInfo::exists(m_setup.fact("python.program"));
    }

    void perform(const Step& step) {
        if (step.kind == StepKind::Python)
            limitWheelsToTarget();
        for (const Action& action : step.actions) {
            // A step's runs of pip or micromamba do not depend on each other, so each is still tried.
            const auto* run = std::get_if<Run>(&action);
            const bool standsAlone = run && (isPipInstall(*run) || isCondaCreate(*run));
            if (m_failed.contains(step.kind) && !standsAlone)
                continue;
            try {
                m_runner.perform(run && isCondaCreate(*run) ? Action(forTarget(*run)) : action);
            } catch (const Error& error) {
                m_failed << step.kind;
                m_problems += standsAlone ? missingPackages(*run, error) : QStringList{error.message()};
                if (!standsAlone)
                    return;
            }
        }
    }

private:
    Run forTarget(Run create) const {
        create.environment["CONDA_PKGS_DIRS"] = condaPackageFolder(m_setup.folders);
        if (const QString glibc = m_setup.fact("target.glibc"); !glibc.isEmpty())
            create.environment["CONDA_OVERRIDE_GLIBC"] = glibc;
        return create;
    }

    // pip asks this module which manylinux wheels the machine can use (PEP 600). The Python is the kit's own.
    void limitWheelsToTarget() const {
        const QString glibc = m_setup.fact("target.glibc");
        if (glibc.isEmpty() || !m_setup.python.fetched)
            return;
        m_runner.perform(
            WriteFile{m_setup.python.path.section('/', 0, -3) + "/lib/python" + m_setup.fact("python.minor") +
                          "/_manylinux.py",
                      QString("def manylinux_compatible(major, minor, arch):\n    return minor <= %1\n")
                          .arg(glibc.section('.', 1, 1).toInt())});
    }

    QStringList missingPackages(const Run& failed, const Error& error) const {
        if (isCondaCreate(failed))
            return {Tr::tr("micromamba cannot install these packages: %1")
                        .arg(failed.command.mid(failed.command.indexOf("--channel") + 2).join(' '))};
        // pip stops at the first requirement that it cannot meet, so each is tried by itself.
        QStringList requirements;
        Run single = failed;
        single.command = failed.command.first(pipCommandLength) << "--retries=0";
        for (const QString& word : failed.command.mid(pipCommandLength))
            (word.startsWith("--") ? single.command : requirements) << word;
        QStringList missing;
        for (const QString& requirement : std::as_const(requirements)) {
            Run attempt = single;
            attempt.command << requirement;
            if (!m_runner.outputOf(attempt))
                missing << Tr::tr("pip cannot install %1.").arg(requirement);
        }
        return missing.isEmpty() ? QStringList{error.message()} : missing;
    }

    const Setup& m_setup;
    StepRunner& m_runner;
    QList<StepKind> m_failed;
    QStringList m_problems;
};

} // namespace

bool isPipInstall(const Run& run) {
    return run.command.mid(1, pipCommandLength - 1) == QStringList{"-m", "pip", "install"};
}

bool isCondaCreate(const Run& run) {
    return run.command.first().endsWith("micromamba") && run.command.value(1) == "create";
}

QStringList gatherDownloads(const QList<Step>& steps, const Setup& setup, StepRunner& runner,
                            const std::function<void(StepKind)>& onStep) {
    Gatherer gatherer(setup, runner);
    bool hasSkipped = false;
    for (const Step& step : steps) {
        if (gatherer.canStart(step.kind)) {
            onStep(step.kind);
            gatherer.perform(step);
        } else {
            hasSkipped = true;
        }
    }
    QStringList problems = gatherer.problems();
    if (hasSkipped)
        problems << Tr::tr("The remaining downloads can only be listed once these problems are solved.");
    return problems;
}

QString condaPackageFolder(const Folders& folders) {
    return folders.tools + "/conda/pkgs";
}

} // namespace wheelwright
