#pragma once

#include "machine/container_shell.h"

namespace wheelwright {

// A running container. It ends when this object does.
class ContainerHost final : public Host {
public:
    // `command` starts Bash in the container, which sees the `shared` paths of this machine under the same
    // names. Throws an Error if it does not start.
    ContainerHost(LocalHost outside, const QStringList& command, QStringList shared);

    QString variable(const QString& name) const override;
    QString read(const QString& path) const override;
    QStringList glob(const QStringList& patterns) const override;
    QString canonical(const QString& path) const override;
    bool isProgram(const QString& path) const override;
    PathState state(const QString& path) const override;
    qint64 freeSpace(const QString& path) const override;

private:
    ProgramOutput execute(const QString& program, const QStringList& arguments, int patience) const override;
    bool isShared(const QString& path) const;

    LocalHost m_outside;
    QStringList m_shared;
    mutable ContainerShell m_shell;
    QProcessEnvironment m_environment;
};

} // namespace wheelwright
