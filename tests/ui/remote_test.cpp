#include "net/network_settings.h"
#include "plan/plan_file.h"
#include "support/nginx_cache.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// The Configure page's fields for building elsewhere: remote servers and containers.
class RemoteFieldsTest : public QObject {
    Q_OBJECT

private slots:

    void testsACacheOnAMachineWithNoKeychain() {
        const Sandbox sandbox;
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(sandbox.path("no-bus")));
        const NginxCache nginx;
        WizardDriver driver;
        driver.click("new-build");
        driver.nextUntil(Wizard::Configure);
        QVERIFY(!driver.find("remote.cache"));
        driver.click("show-advanced");
        QVERIFY(!driver.find("remote-test"));

        driver.type("remote.cache", "https://me:s3cret@cache.invalid");
        VERIFY_CONTAINS(driver.text("problem-remote.cache"), "their own fields");
        QCOMPARE(driver.session().plan().remote.cache, "");
        QVERIFY(!driver.canPress(QWizard::NextButton));

        driver.type("remote.cache", nginx.url("http", "/cache"));
        driver.click("show-advanced");
        const auto answer = [&] {
            driver.click("remote-test");
            waitFor("the answer", [&] { return !driver.text("remote-answer").startsWith("Asking"); });
            return driver.text("remote-answer");
        };
        const auto enterPassword = [&](const QString& password) {
            auto* line = driver.as<QLineEdit>("remote-password");
            line->selectAll();
            line->insert(password);
            emit line->editingFinished(); // with no window manager, the focus never moves
            waitFor("the keychain", [&] { return driver.find("remote-password-status"); });
        };
        VERIFY_CONTAINS(answer(), "wants a user and a password");
        driver.type("remote.user", NginxCache::user);
        QVERIFY(!driver.find("remote-answer"));
        VERIFY_CONTAINS(answer(), "the keychain is missing");
        enterPassword("wrong");
        VERIFY_CONTAINS(driver.text("remote-password-status"), "kept in memory");
        VERIFY_CONTAINS(answer(), "did not accept");
        enterPassword(NginxCache::password);
        VERIFY_CONTAINS(answer(), "stored a test file");
        driver.screenshot("configure-remote");
        VERIFY_LACKS(planToToml(driver.session().plan(), *driver.session().catalog()), "s3cret");

        driver.type("remote.cache", nginx.url("grpc"));
        VERIFY_CONTAINS(answer(), "is not available");
        driver.type("remote.cache", nginx.url("http", "/cache"));
        VERIFY_CONTAINS(answer(), "stored a test file");
        driver.click("remote-forget");
        VERIFY_CONTAINS(answer(), "is not available");
    }

    void aMissingImageIsFetchedOnRequest() {
        const Sandbox sandbox;
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(sandbox.path("no-bus")));
        NetworkSettings{.proxy = {"proxy", QUrl("http://proxy.invalid:3128"), "me"}}.save();
        // An engine with no image, whose pull leaves a trace and never ends.
        const QString asked = sandbox.path("asked");
        sandbox.writeProgram("engine/podman",
                             "[ $1 = pull ] || exec echo image not known; echo $https_proxy >" +
                                 asked.toUtf8() + "; echo $2; exec sleep 600");
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", sandbox.path("engine:/usr/bin:/bin"));
        WizardDriver driver(LocalHost({}, environment));
        driver.nextUntil(Wizard::Configure);
        driver.choose("container", "my own");
        driver.type("container.image", "mine:7");
        driver.waitUntilChecked();
        QCOMPARE(driver.session().preflight().findings.value(0).id, "container-image-missing");

        driver.click("get-image");
        QCOMPARE(driver.text("get-image"), "Cancel"); // while the keychain is asked
        SOON_VERIFY(driver.text("image-progress").contains("is not available"));
        QVERIFY(!QFile::exists(asked));

        driver.session().keepPasswordInMemory("TF_WHEELWRIGHT_PROXY_PASSWORD", "sesame");
        driver.click("get-image");
        SOON_COMPARE(driver.text("image-progress"), "mine:7");
        VERIFY_CONTAINS(contentOf(asked), "me:sesame@proxy.invalid");
        driver.screenshot("container");

        driver.window().applySettings();
        QCOMPARE(driver.text("get-image"), "Cancel");
        driver.click("get-image");
        SOON_COMPARE(driver.text("get-image"), "Get the image");
    }
};

QTEST_MAIN(RemoteFieldsTest)

#include "remote_test.moc"
