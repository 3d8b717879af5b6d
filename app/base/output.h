#pragma once

#include <QByteArray>

// For people at a terminal; never part of the log. These never wait for the reader, who gets everything in
// order. The program waits at its exit instead. A reader that has gone away is no error.
namespace wheelwright {

void printOut(const QByteArray& bytes);
void printToStandardError(const QByteArray& bytes);

// For a program that was told to stop: at its exit it gives up on a reader who is not reading.
void stopWaitingForReader();

} // namespace wheelwright
