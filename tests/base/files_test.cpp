#include "base/error.h"
#include "base/files.h"
#include "support/sandbox.h"

#include <QScopeGuard>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace wheelwright;

class FilesTest : public QObject {
    Q_OBJECT

private slots:

    // A file size limit makes a write fail as a full disk does. The text is short enough to stay in Qt's
    // buffer until the end.
    void aWriteThatFailsAtTheVeryEndKeepsTheOldFile() {
        const Sandbox sandbox;
        const QString path = sandbox.write("plan.toml", "old");
        bool hasFailed = false;
        {
            rlimit usual = {};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
            const rlimit tight = {4, usual.rlim_max};
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            setrlimit(RLIMIT_FSIZE, &tight);
            try {
                writeFile(path, "longer than the limit");
            } catch (const Error&) {
                hasFailed = true;
            }
        }
        QVERIFY(hasFailed);
        QCOMPARE(readFile(path, mebibyte), "old");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
