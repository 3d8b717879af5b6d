#include "base/version.h"

#include <QTest>

using namespace wheelwright;

class VersionTest : public QObject {
    Q_OBJECT

private slots:

    void ranges_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("range");
        QTest::addColumn<bool>("inside");
        const auto row = [](const char* version, const char* range, bool inside) {
            QTest::addRow("'%s' in '%s'", version, range) << version << range << inside;
        };
        row("2.3.4", "<=2.3", true);
        row("2.3.4", ">2.3", false);
        row("2.3.4", "=2.3", true);
        row("2.3.4", "2.3", true);
        row("2.3", ">=2.3.1", false);
        row("2.10.0", ">2.9", true);
        row("2.10.0", "=2.1", false);
        row("1.11.9", "1.2..1.11", true);
        row("1.12", "1.2..1.11", false);
        row("1.1", "1.2..1.11", false);
        row("2.21.0-rc1", "=2.21", true);
        row("460.27.03", ">=460.27.3", true);
        row("10.2.1.243", ">=10.2.2", false);
        row("", "<7", false);
        row("unknown", "<7", false);
        row("7", ">=", false);
        row("7", "", false);
        row("7", "none", false);
    }

    void ranges() {
        QFETCH(QString, version);
        QFETCH(QString, range);
        QTEST(inRange(version, range), "inside");
    }

    void rangesAreDistinguishedFromOtherText() {
        QVERIFY(isVersionRange(">=2.30"));
        QVERIFY(isVersionRange("1.2..1.11"));
        QVERIFY(!isVersionRange("10.1"));
        QVERIFY(!isVersionRange("/opt/../cuda"));
    }

    void versionsAreOrderedByNumber() {
        QVERIFY(isNewer("2.10", "2.9"));
        QVERIFY(!isNewer("2.9", "2.9"));
        QCOMPARE(compareToBound("1.15.5", "2.0"), -1);
        QCOMPARE(versionPrefix("3.11.7", 2), "3.11");
        QCOMPARE(versionPrefix("7", 2), "7");
    }
};

QTEST_APPLESS_MAIN(VersionTest)
#include "version_test.moc"
