#pragma once

#include <QCommandLineParser>

// Each returns the exit status, and throws an Error for bad input.
namespace wheelwright {

int detectCommand(const QCommandLineParser& arguments);
int planCommand(const QCommandLineParser& arguments);
int checkCommand(const QCommandLineParser& arguments);
int scriptCommand(const QCommandLineParser& arguments);
int buildCommand(const QCommandLineParser& arguments);
int diagnoseCommand(const QCommandLineParser& arguments);

} // namespace wheelwright
