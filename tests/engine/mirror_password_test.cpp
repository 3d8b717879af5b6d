// How the runner gets the mirror's password. The mirror is the test's own, on loopback.
#include "net/secrets.h"
#include "support/loopback_server.h"
#include "support/small_build.h"

#include <QTest>

#include <cstdio>

using namespace wheelwright;

namespace {

constexpr auto storeOption = "--store-mirror-password";

// A build whose first step asks a mirror with a password for a file that it does not have.
struct MirrorBuild : SmallBuild {
    MirrorBuild() {
        useStandInBazel();
        plan.source = {};
        mirror.login = "me:열쇠 s3cret";
        NetworkSettings network;
        network.mirror = {"mirror", mirror.url(), "me"};
        network.save();
    }

    LoopbackServer mirror;
};

// A process keeps its first session bus for good, so each use of a keychain gets a process of its own.
int storeMirrorPassword(const QString& password) {
    storePassword({.id = "mirror", .password = password}, QCoreApplication::instance(),
                  [](const QString& complaint) {
                      std::puts(qPrintable(complaint));
                      QCoreApplication::exit(complaint.isEmpty() ? 0 : 3);
                  });
    return QCoreApplication::exec();
}

} // namespace

class MirrorPasswordTest : public QObject {
    Q_OBJECT

private slots:

    void theRunnerFindsThePasswordInARealKeyring() {
        for (const char* program : {"/usr/bin/dbus-run-session", "/usr/bin/gnome-keyring-daemon"}) {
            if (!QFileInfo::exists(program))
                QSKIP("This needs the packages dbus and gnome-keyring.");
        }
        const MirrorBuild build;
        const QString session = R"(store() { "$0" )" + QString(storeOption) + R"( "$1" || exit; }
            printf login | gnome-keyring-daemon --unlock --components=secrets >/dev/null
            store ''; store '열쇠 s3cret'; "$@"; store ''; "$@")";
        const CommandResult result =
            runCommand(QStringList{"dbus-run-session", "--", "sh", "-c", session,
                                   QCoreApplication::applicationFilePath(), WHEELWRIGHT_PROGRAM} +
                           build.buildArguments(),
                       build.source);
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "the server answered 404"); // which it says only after the login
        VERIFY_CONTAINS(build.state().failure.reason.text(), "is not available");
        VERIFY_STATUS(runCommand({"grep", "-rl", "s3cret", build.sandbox.path()}), 1);
    }

    void withNoKeychainItSaysSoAndTakesAVariable() {
        const MirrorBuild build;
        const CommandResult stored =
            runCommand({QCoreApplication::applicationFilePath(), storeOption, "s3cret"});
        VERIFY_STATUS(stored, 3);

        const CommandResult refused = build.build();
        VERIFY_STATUS(refused, 1);
        VERIFY_CONTAINS(refused.err, "the keychain is missing");
        VERIFY_CONTAINS(refused.err, "TF_WHEELWRIGHT_MIRROR_PASSWORD");
        QCOMPARE(build.mirror.connections, 0);

        BuildMonitor monitor(build.folders.build);
        monitor.launch(WHEELWRIGHT_PROGRAM, {{"TF_WHEELWRIGHT_MIRROR_PASSWORD", "열쇠 s3cret"}});
        QVERIFY(eventually([&] { return monitor.state().hasEnded(); }));
        VERIFY_CONTAINS(monitor.state().failure.reason.text(), "the server answered 404");
        VERIFY_STATUS(runCommand({"grep", "-rl", "s3cret", build.sandbox.path()}), 1);
    }
};

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == storeOption)
        return storeMirrorPassword(QCoreApplication::arguments().value(2));
    MirrorPasswordTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "mirror_password_test.moc"
