#include "support/sandbox.h"
#include "ui/log/log_window.h"

#include <QLabel>
#include <QTest>

using namespace wheelwright;

// This program links only the log window's library. See tests/CMakeLists.txt.
class LogLibraryTest : public QObject {
    Q_OBJECT

private slots:

    void diagnosesALogWithoutTheKeychainLibrary() {
        const Sandbox sandbox;
        QWidget parent;
        openLogWindow(&parent,
                      sandbox.write("a.log", "gcc: fatal error: Killed signal terminated program cc1plus\n"));
        const auto* cause = parent.findChild<QLabel*>("log-cause");
        QVERIFY(cause);
        QTRY_VERIFY_WITH_TIMEOUT(cause->text().contains("memory"), 60'000);

        // D-Bus cannot be checked this way, because Qt's own GUI library loads it.
        const QString libraries = contentOf("/proc/self/maps");
        QVERIFY(libraries.contains("libQt6Widgets"));
        QVERIFY(!libraries.contains("keychain"));
    }
};

QTEST_MAIN(LogLibraryTest)
#include "log_library_test.moc"
