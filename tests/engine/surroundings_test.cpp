// What a build tells the desktop and the user, and what it leaves on the disk.
#include "base/files.h"
#include "governor/memory_watch.h"
#include "governor/work_watch.h"
#include "machine/host.h"
#include "record/activity.h"
#include "runner/storage.h"
#include "support/small_build.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>
#include <QJsonArray>
#include <QTest>

#include <fcntl.h>
#include <unistd.h>

using namespace wheelwright;

namespace {

// Plays logind and a notification server, on a real bus.
class PlayedDesktop : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const std::scoped_lock lock(m_mutex);
        m_calls[message.member()] = message.arguments();
        QVariant reply = 1U;
        if (std::array<int, 2> ends{};
            message.member() == "Inhibit" && pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) == 0) {
            m_inhibitor = ends[0];
            reply = QVariant::fromValue(QDBusUnixFileDescriptor(ends[1]));
            close(ends[1]);
        }
        return bus.send(message.createReply(reply));
    }

    QVariantList call(const QString& member) {
        const std::scoped_lock lock(m_mutex);
        return m_calls.value(member);
    }

    bool isInhibited() const {
        char byte = 0;
        return m_inhibitor >= 0 && read(m_inhibitor, &byte, 1) < 0;
    }

private:
    std::mutex m_mutex;
    QMap<QString, QVariantList> m_calls;
    std::atomic<int> m_inhibitor = -1;
};

StorageItem storageItem(const QString& id) {
    const QList<StorageItem> items = measureStorage();
    const auto found = std::ranges::find(items, id, &StorageItem::id);
    return found == items.end() ? StorageItem() : *found;
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT

private slots:

    void keepsTheMachineAwakeAndNotifiesAtTheEnd() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("while [ ! -e " + build.sandbox.path("gate").toUtf8() +
                              " ]; do sleep 0.1; done");
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address});
        QVERIFY(daemon.waitForReadyRead());
        PlayedDesktop desktop;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(bus.registerVirtualObject("/org", &desktop, QDBusConnection::SubPath));
        QVERIFY(bus.registerService("org.freedesktop.login1") &&
                bus.registerService("org.freedesktop.Notifications"));

        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(eventually([&] {
            return monitor.state().runningStep() && monitor.state().runningStep()->kind == StepKind::Compile;
        }));
        QCOMPARE(desktop.call("Inhibit").value(0), "sleep");
        QVERIFY(desktop.isInhibited());
        QVERIFY(desktop.call("Notify").isEmpty());
        VERIFY_CONTAINS(errorFrom([] { freeStorage(storageItem("build")); }), "is running");

        build.sandbox.write("gate", {});
        QVERIFY(eventually([&] { return !desktop.call("Notify").isEmpty() && !desktop.isInhibited(); }));
        QCOMPARE(desktop.call("Notify").value(3), "tensorflow 2.14.1 is built");
        QDBusConnection::disconnectFromBus("desktop");
        daemon.terminate();
        daemon.waitForFinished();
    }

    void freesOnlyWhatIsOurs() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel();
        VERIFY_STATUS(build.build(), 0);
        const qint64 before = storageItem("work").size;
        build.sandbox.write("build/bazel/out/large.o", QByteArray(mebibyte, 'x'));
        QVERIFY(QFile::link(build.source, build.folders.bazelOutput() + "/execroot"));
        QVERIFY(
            QFile::setPermissions(build.sandbox.path("build/bazel/out"), QFile::ReadOwner | QFile::ExeOwner));
        build.sandbox.write("build/notes.txt", "mine");

        const qint64 size = storageItem("work").size - before;
        QVERIFY2(size >= mebibyte && size < mebibyte + 32'000, qPrintable(QString::number(size)));
        freeStorage(storageItem("work"));
        QCOMPARE(storageItem("work").size, 0);
        QVERIFY(QFile::exists(newestWheelIn(build.folders.wheels())));

        freeStorage(storageItem("build"));
        QCOMPARE(QDir(build.folders.build).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"notes.txt"});
        QVERIFY(QFile::exists(build.source + '/' + smallKernel));
        QVERIFY(QFile::exists(build.plan.installInto + "/bin/python"));
    }

    void knowsThePhase_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("phase");
        QTest::newRow("0.4") << "____Downloading http://mirror/eigen.tar.gz: 1,024 bytes"
                             << "fetching";
        QTest::newRow("0.4, loaded") << "____Loading complete.  Analyzing..."
                                     << "analysing";
        QTest::newRow("loading") << "Loading: 0 packages loaded"
                                 << "fetching";
        QTest::newRow("7") << "Computing main repo mapping: "
                           << "fetching";
        QTest::newRow("analysing") << "Analyzing: target //a:b (30 packages loaded, 7 targets configured)"
                                   << "analysing";
        QTest::newRow("a compiler's") << "a.cc:1:1: note: Loading: x"
                                      << "starting";
    }

    void knowsThePhase() {
        QFETCH(QString, line);
        QTEST(phaseId(phaseOfLine(line).value_or(Phase::Starting)), "phase");
    }

    void linkingIsAPhaseOnlyNearTheEnd() {
        BuildState state;
        state.apply({events::CompileProgress{{{40, 100, "Linking protoc"}}}});
        QCOMPARE(state.phase, Phase::Compiling);
        state.apply({events::CompileProgress{{{98, 100, "Linking libtensorflow.so"}}}});
        QCOMPARE(state.phase, Phase::Linking);
    }

    void namesTheCurrentFile() {
        QCOMPARE(
            currentFile({"/usr/lib/cc1plus", "-MD", "x.d", "-DA=b.c", "kernels/conv.cc", "-o", "/tmp/cc1.s"}),
            "conv.cc");
        QCOMPARE(currentFile({"/usr/bin/ld.gold", "-shared", "-o", "out/libtensorflow.so", "a.o"}),
                 "libtensorflow.so");
        QCOMPARE(currentFile({"/usr/bin/ld.lld", "@out/lib.params"}), "ld.lld");
        QCOMPARE(currentFile({}), "");
    }

    void tellsAStallFromALongLink_data() {
        QTest::addColumn<QString>("work");
        QTest::addColumn<QString>("said");
        QTest::newRow("computing") << "while :; do :; done"
                                   << "libbig.so is taking a long time, but the build is still working on it";
        QTest::newRow("waiting") << "read -r"
                                 << "may be stuck";
    }

    void tellsAStallFromALongLink() {
        QFETCH(QString, work);
        QFETCH(QString, said);
        QProcess linker;
        linker.start("bash", {"-c", "echo; " + work, "ld", "-o", "libbig.so"});
        QVERIFY(linker.waitForReadyRead());
        const auto pid = static_cast<pid_t>(linker.processId());
        const ProcessTable before;
        QVERIFY(eventually([&] {
            const ProcessInfo now = ProcessTable().all().value(pid);
            return now.isAsleep || now.cpuTime > before.all().value(pid).cpuTime;
        }));
        const ProcessTable after;
        constexpr qint64 tenMinutes = 600'000;
        WorkWatch watch;
        watch.look(after.all().value(pid).isAsleep ? after : before, getpid(), 0);
        watch.look(after, getpid(), tenMinutes);

        BuildState state{.phase = Phase::Linking};
        state.apply({watch.report(tenMinutes)});
        linker.kill();
        linker.waitForFinished();
        VERIFY_CONTAINS(stallText(state), said);
    }

    void warnsOfPressureStalls() {
        const Sandbox sandbox;
        sandbox.write("proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable: 4000000 kB\n");
        sandbox.write("proc/pressure/memory", "some avg10=90.00 avg60=1.00\nfull avg10=61.20 avg60=1.00\n");
        const MemorySample sample = MemoryWatch(LocalHost(sandbox.path())).sample();
        VERIFY_CONTAINS(memoryWarning(memorySampleFromJson(toJson(sample))),
                        "61% of its time waiting for memory");
    }
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
