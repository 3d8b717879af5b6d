#pragma once

#include "support/text_checks.h"

#include <QProcess>

#include <functional>

namespace wheelwright {

struct CommandResult {
    int status = -1; // also for one that was ended by a signal
    QString out;
    QString err;

    QString all() const { return out + err; }
};

// These keep the event loop turning, so a server of the test's own can answer.
CommandResult runCommand(const QStringList& command, const QString& folder = {});
CommandResult runWheelwright(const QStringList& arguments);
CommandResult resultOf(QProcess& started);

// How long any wait lasts. It only keeps a broken test from hanging, and is enough for a whole build of
// the small workspace on a busy machine.
constexpr int patienceMs = 120'000;

bool eventually(const std::function<bool()>& condition, int timeoutMs = patienceMs);

// The message of the Error that `action` throws, or nothing.
QString errorFrom(const std::function<void()>& action);

} // namespace wheelwright

// Unlike QVERIFY, this shows the command's output when it fails.
#define VERIFY_STATUS(result, expected)                                                                      \
    do {                                                                                                     \
        const wheelwright::CommandResult ended = (result);                                                   \
        QVERIFY2(ended.status == (expected),                                                                 \
                 qPrintable(QString::number(ended.status) + ": " + ended.all().right(900)));                 \
    } while (false)
