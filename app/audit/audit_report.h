#pragma once

#include "audit/verdict.h"

// An audit for programs, and for people. Those for people read the JSON, as that is what a build keeps.
namespace wheelwright {

QJsonObject toJson(const Audit& audit);

QList<Ground> groundsIn(const QJsonObject& audit);

// Whether the wheel's code was run to a result, good or bad.
bool wasRun(const QJsonObject& audit);

// The verdict as a sentence, which says "fits" only of a wheel that was run.
QString verdictText(const QJsonObject& audit);

// How to try a wheel that could not be run here, or nothing.
QString howToRunText(const QJsonObject& audit);

// "glibc 2.17, libstdc++ GLIBCXX_3.4.19, CUDA 10.0" as a sentence, or nothing.
QString needsText(const QJsonObject& audit);

// Of one of a library's "groups", and of that or of one of its "functions".
QString groupTitle(const QJsonObject& group);
QString setsText(const QJsonObject& groupOrFunction);

QString auditText(const QJsonObject& audit);

} // namespace wheelwright
