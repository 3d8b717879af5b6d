#pragma once

#include <QList>
#include <QString>

// A log that was copied from a terminal, a mail or a web page may no longer have the lines that were printed.
namespace wheelwright {

struct PastedLine {
    QString text;
    qint64 number = 0; // for a rejoined line, the number of its first part
    qint64 offset = 0;
};

struct Reading {
    QList<PastedLine> lines;
    bool isSure = false; // if false, it is used only when it gives a better diagnosis than the original lines
};

// Guesses the original lines before they were wrapped, marked up or run together. The likeliest guess is
// first.
QList<Reading> otherReadings(const QList<PastedLine>& lines);

} // namespace wheelwright
