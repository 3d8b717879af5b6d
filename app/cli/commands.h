#pragma once

#include "survey/preflight.h"

#include <QCommandLineParser>

// Each returns the exit status, and throws an Error for bad input.
namespace wheelwright {

const Catalog& commandCatalog();
Preflight preflightHere(const Plan& plan, const QString& folder);
void printJson(const QJsonObject& json);
// Standard output is the command's product, so what is wrong with it goes to standard error.
void warnOf(QList<Finding> findings);

int detectCommand(const QCommandLineParser& arguments);
int planCommand(const QCommandLineParser& arguments);
int checkCommand(const QCommandLineParser& arguments);
int scriptCommand(const QCommandLineParser& arguments);
int buildCommand(const QCommandLineParser& arguments);
int kitCommand(const QCommandLineParser& arguments);
int saveCommand(const QCommandLineParser& arguments);
int packCommand(const QCommandLineParser& arguments);
int diagnoseCommand(const QCommandLineParser& arguments);
int exportCommand(const QCommandLineParser& arguments);
int auditCommand(const QCommandLineParser& arguments);

} // namespace wheelwright
