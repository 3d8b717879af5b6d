#pragma once

#include "resolve/findings.h"

#include <QUrl>

namespace wheelwright {

enum class RemoteRole { Cache, Executor };

// Why this cannot be that server's address, or nothing. It never repeats the text, which may hold a password.
Message problemWithRemoteAddress(const QString& text, RemoteRole role);
Message problemWithKeyHeader(const QString& name);

// Empty if the plan has no such address or an invalid one. A gRPC address always has its port.
QUrl remoteAddress(const Plan::Remote& remote, RemoteRole role);

bool isGrpc(const QUrl& address);
bool usesTls(const QUrl& address);
int portOf(const QUrl& address);
bool namesServer(const Plan::Remote& remote);
bool namesSecret(const Plan::Remote& remote);

// Bazel's arguments for the plan's remote cache and executor. They never hold a secret.
QStringList remoteFlags(const Setup& setup);
QStringList remoteFlags(const Plan::Remote& remote, const QString& bazelVersion);

QList<Finding> remoteFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
