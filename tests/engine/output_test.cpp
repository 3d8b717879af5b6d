// A build whose output nobody reads, as under `| less` or a stalled SSH session.
#include "machine/host.h"
#include "record/build_folder.h"
#include "support/small_build.h"

#include <QTest>

#include <fcntl.h>
#include <sys/stat.h>

using namespace wheelwright;

namespace {

// Megabytes, so more than the pipe and the runner's memory take.
constexpr int lineCount = 60'000;

struct UnreadBuild : SmallBuild {
    explicit UnreadBuild(const QByteArray& afterPrinting) {
        useReadyEnvironment();
        useStandInBazel("seq -f 'printed %052.0f' " + QByteArray::number(lineCount) + "; " + afterPrinting);
        const QByteArray name = QFile::encodeName(sandbox.path("pipe"));
        mkfifo(name.constData(), 0600);
        pipe.open(open(name.constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC),
                  QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle);
        runner.start("sh", QStringList{"-c", R"(exec "$@" >"$0" 2>&1)", name, WHEELWRIGHT_PROGRAM} +
                               buildArguments());
    }

    QFile pipe;
    QProcess runner;
};

} // namespace

class OutputTest : public QObject {
    Q_OBJECT

private slots:

    void theGovernorGoesOnAndStopWorks() {
        UnreadBuild build("sleep 600");
        QVERIFY(eventually([&] { return build.processes().values().contains("sleep"); }));
        const auto samples = [&] {
            return LocalHost().read(build.folders.journal()).count(R"("event":"memory")");
        };
        const qsizetype before = samples();
        QVERIFY(eventually([&] { return samples() > before; }));

        build.runner.terminate();
        VERIFY_STATUS(resultOf(build.runner), 1);
        QCOMPARE(build.state().status, Status::Stopped);
    }

    void aLateReaderGetsEverythingInOrder() {
        UnreadBuild build("exit 7");
        QVERIFY(eventually([&] { return build.state().status == Status::Failed; }));
        QVERIFY(eventually([&] { return !BuildLock::isHeld(build.folders); }));
        QCOMPARE(fcntl(build.pipe.handle(), F_SETFL, 0), 0); // so that reading waits for the end
        const QString output = build.pipe.readAll();
        VERIFY_STATUS(resultOf(build.runner), 1);

        QString expected;
        for (int number = 1; number <= lineCount; ++number)
            expected += "printed " + QString::number(number).rightJustified(52, '0') + '\n';
        const qsizetype at = output.indexOf(expected);
        QVERIFY(at > 0);
        VERIFY_CONTAINS(output.mid(at + expected.size()), "ended with status 7");
    }
};

QTEST_GUILESS_MAIN(OutputTest)
#include "output_test.moc"
