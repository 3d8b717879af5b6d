#include "audit/wheel_maker.h"
#include "base/settings.h"
#include "base/translations.h"
#include "base/units.h"
#include "net/network_settings.h"
#include "support/small_build.h"
#include "support/text_checks.h"
#include "ui/audit/audit_window.h"
#include "ui/driver/wizard_driver.h"
#include "ui/log/log_view.h"
#include "ui/log/log_window.h"

#include <QtWidgets>

using namespace wheelwright;

// The language, the theme, the folders and the proxy.
class SettingsTest : public QObject {
    Q_OBJECT

    static QString languageOf(const QString& text) {
        for (const auto& [language, letters] :
             {std::pair{"ko", "[가-힣]"}, {"ja", "[ぁ-ヺ]"}, {"pl", "[ąćęłńśźż]"}}) {
            if (text.contains(QRegularExpression(letters)))
                return language;
        }
        return "en";
    }

    static void changeSetting(WizardDriver& driver, const QString& name, const QString& choice) {
        driver.click("settings");
        driver.choose(name, choice);
        driver.click("save-settings");
    }

private slots:

    void commandsUseTheRightLanguage_data() {
        QTest::addColumn<QStringList>("variables");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("language");
        const auto row = [](const QString& variables, const QString& setting, const QString& language) {
            QTest::newRow(qPrintable(variables)) << variables.split(' ') << setting << language;
        };
        row("LANG=C", {}, "en");
        row("LANG=de_DE.UTF-8", {}, "en");
        row("LANG=ko_KR.UTF-8", {}, "ko");
        row("LANG=ko_KR.UTF-8 LC_MESSAGES=ja_JP.UTF-8", {}, "ja");
        row("LC_MESSAGES=ja_JP.UTF-8 LC_ALL=pl_PL.UTF-8", {}, "pl");
        row("LC_ALL=pl_PL.UTF-8 LANGUAGE=de:ko", {}, "ko");
        row("LANGUAGE=en_GB:ko", {}, "en");
        row("LANGUAGE=ko", "ja", "ja");
    }

    void commandsUseTheRightLanguage() {
        QFETCH(QStringList, variables);
        QFETCH(QString, setting);
        QFETCH(QString, language);
        const Sandbox sandbox;
        Settings{setting}.save();
        const QStringList env{"env", "-uLANGUAGE", "-uLC_ALL", "-uLC_MESSAGES", "-uLANG"};
        QCOMPARE(languageOf(runCommand(env + variables + QStringList{WHEELWRIGHT_PROGRAM, "--help"}).out),
                 language);
    }

    void anotherLanguageKeepsPageAndAnswers() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.nextUntil(Wizard::Configure);
        driver.click("show-advanced");
        driver.type("CC_OPT_FLAGS", "-O2 -g0");
        driver.nextUntil(Wizard::Review);
        const Plan entered = driver.session().plan();

        changeSetting(driver, "language", "한국어");
        QCOMPARE(driver.window().currentId(), Wizard::Review);
        driver.waitUntilChecked();
        QCOMPARE(languageOf(driver.text("verdict")), "ko");
        QCOMPARE(languageOf(driver.window().buttonText(QWizard::BackButton)), "ko");
        QCOMPARE(languageOf(driver.session().preflight().findings.value(0).message.text()), "ko");
        QCOMPARE(languageOf(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text()), "ko");

        driver.press(QWizard::BackButton);
        changeSetting(driver, "language", "Polski");
        QCOMPARE(driver.window().currentId(), Wizard::Configure);
        QCOMPARE(driver.text("CC_OPT_FLAGS"), "-O2 -g0");
        QVERIFY(driver.as<QCheckBox>("show-advanced")->isChecked());
        QVERIFY(driver.session().plan() == entered);
        QCOMPARE(sizeText(1536 * mebibyte), "1,5 GiB");

        changeSetting(driver, "language", "English");
        QCOMPARE(driver.text("reset-all"), "&Reset all");
    }

    void anotherLanguageInTheMiddleOfABuild() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("until [ -e " + build.sandbox.path("gate").toUtf8() + " ]; do sleep 0.1; done");
        WizardDriver driver;
        driver.session().openPlan(build.plan);
        driver.nextUntil(Wizard::Review);
        driver.press(QWizard::CommitButton);
        const BuildState& state = driver.session().build()->state();
        waitFor("the compile step",
                [&] { return state.runningStep() && state.runningStep()->kind == StepKind::Compile; });

        changeSetting(driver, "language", "日本語");
        QCOMPARE(driver.window().currentId(), Wizard::Build);
        QCOMPARE(languageOf(driver.text("build-status")), "ja");
        build.sandbox.write("gate", {});
        driver.waitForPage(Wizard::Result);
        QCOMPARE(state.status, Status::Succeeded);
        QCOMPARE(state.attempts, 1);
        QCOMPARE(languageOf(driver.text("verified-origin")), "ja");
    }

    void anotherLanguageReachesTheOpenWindows() {
        const Sandbox sandbox;
        const WheelMaker maker(sandbox);
        maker.compile("void start(void) {}");
        WizardDriver driver;
        openAuditWindow(&driver.window(), maker.pack());
        openLogWindow(&driver.window(),
                      sandbox.write("build.log",
                                    "INFO: one\nINFO: two\n"
                                    "gcc: fatal error: Killed signal terminated program cc1plus\n"
                                    "FAILED: Build did NOT complete successfully\n"));
        VERIFY_CONTAINS(driver.text("log-cause"), "memory");
        VERIFY_CONTAINS(driver.text("verdict"), "The package was not run.");
        driver.type("search", "two");
        const auto* view = driver.as<LogView>("opened-log");
        SOON_COMPARE(view->currentLine(), 1);

        changeSetting(driver, "language", "한국어");
        for (const QString name : {"log-cause", "issue-count", "severity", "only-matches", "follow",
                                   "verdict", "audit-target", "audit-python-browse"})
            SOON_COMPARE(languageOf(driver.text(name)), "ko");
        QCOMPARE(languageOf(view->viewActions().first()->text()), "ko");
        QCOMPARE(
            languageOf(driver.as<QTreeView>("issues")->model()->headerData(0, Qt::Horizontal).toString()),
            "ko");
        QCOMPARE(driver.text("search"), "two");
        QCOMPARE(view->currentLine(), 1);
    }

    void aFailureRecordedInKoreanReadsInEnglish() {
        SmallBuild build;
        build.useStandInBazel();
        build.plan.source = {SourceKind::Archive, build.sandbox.path("source.tar")};
        VERIFY_STATUS(runCommand({"tar", "-cf", build.plan.source.path, "--transform=s,^,../,", "-C",
                                  build.source, "configure"}),
                      0);
        const CommandResult result =
            runCommand(QStringList{"env", "LANGUAGE=ko", WHEELWRIGHT_PROGRAM} + build.buildArguments());
        QCOMPARE(languageOf(result.err), "ko");
        installTranslations();
        QCOMPARE(build.state().failure.reason.text(),
                 "Cannot unpack " + build.plan.source.path +
                     ": its entry “../configure” points outside the folder.");
    }

    void aThemeAppliesAtOnceOnAnyPage() {
        const Sandbox sandbox;
        const QPalette system = QApplication::palette();
        addPastBuild();
        WizardDriver driver;
        driver.click("open-build");
        driver.waitForPage(Wizard::Result);
        changeSetting(driver, "theme", "Dark");
        QCOMPARE(driver.window().currentId(), Wizard::Result);
        QVERIFY(driver.window().grab().toImage().pixelColor(2, 2).lightness() < 100);
        QVERIFY(driver.widget("wheel-name")->palette().color(QPalette::WindowText).lightness() > 200);

        driver.click("step-build");
        changeSetting(driver, "theme", "As the system");
        QTest::qWait(50);
        QCOMPARE(driver.window().currentId(), Wizard::Build);
        QCOMPARE(QApplication::palette().color(QPalette::Window), system.color(QPalette::Window));
    }

    void earlierBuildsStayListedInAnotherFolder() {
        const Sandbox sandbox;
        const QString past = addPastBuild();
        WizardDriver driver;
        driver.click("settings");
        driver.type("builds-folder", sandbox.write("a-file", {}) + "/builds");
        driver.click("save-settings");
        QVERIFY(driver.dismissProblem().contains("a-file"));
        QVERIFY(Settings::load() == Settings());

        driver.type("builds-folder", sandbox.path("빌드, nowe"));
        driver.type("cache-folder", sandbox.path("large"));
        driver.click("save-settings");
        QCOMPARE(buildsFolder(), sandbox.path("빌드, nowe"));
        QCOMPARE(driver.as<QTreeWidget>("builds")->topLevelItem(0)->data(0, Qt::UserRole).toString(), past);
        QCOMPARE(Folders().downloads, sandbox.path("large/tf-wheelwright/downloads"));
        QVERIFY(runWheelwright({"detect"}).out.contains(sandbox.path("빌드, nowe")));
    }

    void settingsAsPeopleEditThem() {
        const Sandbox sandbox;
        const QString file = "home/config/tf-wheelwright/settings.ini";
        sandbox.write(file, "\xef\xbb\xbf[Interface]\r\nTheme = DARK\r\n\r\n[folders]\r\nbuilds=~/b\r\n");
        QCOMPARE(problemWithSettings(), QString());
        QVERIFY(Settings::load() == (Settings{{}, Theme::Dark, sandbox.path("home/b")}));
        Settings().save();
        QVERIFY(Settings::load() == Settings());

        sandbox.write(file, "[interface]\ntheme=blue\n");
        QVERIFY(runWheelwright({"--version"}).err.contains("interface/theme is “blue”"));
        sandbox.write(file, "[interface]\ntheme dark\n");
        QVERIFY(runWheelwright({"--version"}).err.contains("line 2 is not"));
        sandbox.write(file, "format=2\n");
        QVERIFY(errorFrom([] { Settings().save(); }).contains("newer"));
        QCOMPARE(contentOf(sandbox.path(file)), "format=2\n");
    }

    void anAddressThatIsNotUnderstoodIsShownAndNotDropped() {
        const Sandbox sandbox;
        sandbox.write("home/config/tf-wheelwright/settings.ini", "[Proxy]\nAddress=127.0.0.1:3128\n");
        WizardDriver driver;
        driver.click("settings");
        driver.as<QTabWidget>("settings-tabs")->setCurrentIndex(1);
        QCOMPARE(driver.text("proxy-address"), "127.0.0.1:3128");
        QVERIFY(driver.text("proxy-problem").contains("looks like"));
        keepScreenshot(*driver.widget("proxy-address")->window(), "network-problem");
        driver.type("proxy-address", "http://127.0.0.1:3128");
        driver.click("save-settings");
        QCOMPARE(NetworkSettings::load().proxy.address, QUrl("http://127.0.0.1:3128"));
    }

    void aPasswordNeverReachesTheSettingsFile() {
        const Sandbox sandbox;
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + sandbox.path("no-bus").toUtf8());
        WizardDriver driver;
        driver.click("settings");
        driver.as<QTabWidget>("settings-tabs")->setCurrentIndex(1);
        auto* dialog = qobject_cast<QDialog*>(driver.widget("proxy-address")->window());
        driver.type("proxy-address", "http://me:sesame@127.0.0.1:3128");
        dialog->accept();
        QVERIFY(driver.text("proxy-problem").contains("keychain"));

        driver.type("proxy-address", "http://127.0.0.1:3128");
        driver.type("proxy-user", "me");
        driver.type("proxy-password", "sesame");
        keepScreenshot(*dialog, "network");
        dialog->accept();
        QVERIFY(driver.dismissProblem().contains("kept in memory"));
        const QString settings = contentOf(configFolder() + "/settings.ini");
        QVERIFY(settings.contains("127.0.0.1:3128"));
        QVERIFY(!settings.contains("sesame"));
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"
