#pragma once

#include <QByteArray>

// Terminal output, which is not written to the log. These never block: output is queued in order, and the
// program waits for the reader when it exits. A closed pipe is not an error.
namespace wheelwright {

void printOut(const QByteArray& bytes);
void printToStandardError(const QByteArray& bytes);

// Call this after a stop request, so that the program does not wait at exit for a stalled reader.
void stopWaitingForReader();

} // namespace wheelwright
