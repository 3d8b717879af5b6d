// The proxy and the mirror, as the settings and the environment name them.
#include "net/network_settings.h"
#include "support/small_build.h"

#include <QTest>

using namespace wheelwright;

class NetworkSettingsTest : public QObject {
    Q_OBJECT

private slots:

    void aSettingIsFollowedOrRefused_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problem");
        const QByteArray sound = "[mirror]\naddress=https://m.invalid/a\n";
        const auto row = [](const char* name, const QByteArray& text, const QString& problem) {
            QTest::newRow(name) << text << problem;
        };
        row("as saved on Windows", "\xef\xbb\xbf[Mirror]\r\n\r\nAddress = https://m.invalid/a \r\n", "");
        row("BOM and format",
            "\xef\xbb\xbf"
            "format=1\n" +
                sound,
            "");
        row("BOM and comment", "\xef\xbb\xbf; a=b\n" + sound, "");
        row("comments", sound + "# address=https://old.invalid/a\n; user=me\n", "");
        row("a slip elsewhere", sound + "[interface]\ntheem=dark\n", "");
        row("remark", "[mirror]\naddress=https://m.invalid/a # office\n", "mirror/address cannot be used");
        row("key", "[mirror]\nurl=https://m.invalid/a\n", "“mirror/url” is not a setting");
        row("section", "[proxi]\naddress=http://p.invalid:1\n", "“proxi/address” is not a setting");
        row("no section", "[folders]\nproxy=http://p.invalid:1\n", "“folders/proxy” is not a setting");
        row("no scheme", "[proxy]\naddress=127.0.0.1:8080\n", "proxy/address cannot be used");
        row("password", "[proxy]\naddress=http://me:s3cret@p.invalid:1\n", "keychain");
        row("no equals sign", "[proxy]\naddress http://p.invalid:1\n", "line 2");
        row("twice", sound + "[Mirror]\nAddress=\n", "given twice");
        row("newer", "format=2\n" + sound, "newer");
    }

    void aSettingIsFollowedOrRefused() {
        QFETCH(QByteArray, text);
        QFETCH(QString, problem);
        const Sandbox sandbox;
        sandbox.write("home/config/tf-wheelwright/settings.ini", text);
        if (problem.isEmpty()) {
            QCOMPARE(errorFrom(NetworkSettings::load), "");
            QCOMPARE(NetworkSettings::load().mirror.address, QUrl("https://m.invalid/a"));
            return;
        }
        const QString error = errorFrom(NetworkSettings::load);
        VERIFY_CONTAINS(error, problem);
        VERIFY_CONTAINS(error, "settings.ini");
        VERIFY_LACKS(error, "s3cret");
    }

    void aProxyVariableIsFollowedOrRefused() {
        QProcessEnvironment environment;
        const auto proxyFor = [&](const QString& url) {
            return inheritedProxy(url, environment).value_or(QUrl("none")).toString();
        };
        QCOMPARE(proxyFor("https://a.invalid/"), "none");
        environment.insert("HTTPS_PROXY", "me:pw@proxy.invalid:3128");
        environment.insert("no_proxy", ".near.invalid, 192.0.2.0/24");
        QCOMPARE(proxyFor("https://linear.invalid/"), "http://me:pw@proxy.invalid:3128");
        for (const char* direct : {"https://a.near.invalid/", "https://192.0.2.7/", "http://localhost:1/"})
            QCOMPARE(proxyFor(direct), "");
        environment.insert("https_proxy", "htp://proxy.invalid:3128");
        VERIFY_CONTAINS(errorFrom([&] { proxyFor("https://a.invalid/"); }), "https_proxy cannot be used");
    }

    void savesSettingsWithoutPasswords() {
        const Sandbox sandbox;
        NetworkSettings{{"proxy", QUrl("http://me:s3cret@proxy.invalid:3128"), "me", "s3cret"}}.save();
        QVERIFY(!contentOf(configFolder() + "/settings.ini").contains("s3cret"));
        const Endpoint proxy = NetworkSettings::load().proxy;
        QCOMPARE(proxy.address, QUrl("http://proxy.invalid:3128"));
        QCOMPARE(proxy.user, "me");
    }

    void explainsAnAddressThatWillNotDo() {
        QCOMPARE(problemWithAddress("https://mirror.invalid/pub", true), "");
        QCOMPARE(problemWithAddress("http://proxy.invalid:3128", false), "");
        VERIFY_CONTAINS(problemWithAddress("http://mirror.invalid", true), "https://");
        VERIFY_CONTAINS(problemWithAddress("proxy.invalid:3128", false), "looks like");
        VERIFY_CONTAINS(problemWithAddress("http://me:s3cret@proxy.invalid:3128", false), "keychain");
    }

    void checkReportsWhatBuildWouldRefuse() {
        SmallBuild build;
        build.useStandInBazel();
        const auto check = [&](const QByteArray& settings) {
            build.sandbox.write("home/config/tf-wheelwright/settings.ini", settings);
            return runWheelwright({"check", build.savePlan()});
        };
        const CommandResult faulty = check("[proxy]\naddress=127.0.0.1:8080\n");
        VERIFY_STATUS(faulty, 1);
        VERIFY_CONTAINS(faulty.out, "[network-settings]");
        VERIFY_CONTAINS(faulty.out, "proxy/address cannot be used");

        const QByteArray withUser = "[mirror]\naddress=https://m.invalid/a\nuser=me\n";
        VERIFY_CONTAINS(check(withUser).out, "TF_WHEELWRIGHT_MIRROR_PASSWORD");
        qputenv("TF_WHEELWRIGHT_MIRROR_PASSWORD", "s3cret");
        VERIFY_STATUS(check(withUser), 0);
    }
};

QTEST_GUILESS_MAIN(NetworkSettingsTest)
#include "network_settings_test.moc"
