#include "base/files.h"
#include "base/settings.h"
#include "base/translations.h"
#include "base/units.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// Languages, settings, and what makes the window a desktop application.
class DesktopTest : public QObject {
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

    static QString addPastBuild() {
        QString folder = buildsFolder() + "/past";
        makeFolder(buildsFolder());
        runCommand({"cp", "-r", TESTS_FOLDER "/formats/1/build", folder});
        return folder;
    }

    static void drop(WizardDriver& driver, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 40}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QDropEvent dropped({300, 40}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &dropped);
    }

    static bool hasSpokenName(QWidget* widget) {
        // For these, Qt would give the value in place of a name.
        if (qobject_cast<QComboBox*>(widget))
            return !widget->accessibleName().isEmpty();
        return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
    }

    // What someone with a keyboard and a screen reader could not use.
    static QStringList obstaclesIn(QWidget& window) {
        QTest::qWait(50); // new widgets show on the event loop's next turn
        QWidgetList controls = window.findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* widget) {
            return widget->window() != &window || !widget->isVisible() || !widget->isEnabled() ||
                   widget->focusProxy() ||
                   !((widget->focusPolicy() & Qt::TabFocus) || qobject_cast<const QPushButton*>(widget));
        });
        QSet<QWidget*> reached;
        for (qsizetype press = 0; press < 2 * controls.size(); ++press) {
            QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
            reached << window.focusWidget();
        }
        QStringList obstacles;
        for (QWidget* control : std::as_const(controls)) {
            const QString name = control->metaObject()->className() + (' ' + control->objectName());
            if (!reached.contains(control))
                obstacles << "Tab misses " + name;
            if (!hasSpokenName(control))
                obstacles << "nameless " + name;
        }
        QSet<QKeySequence> mnemonics;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const bool hasOne = label ? label->buddy() != nullptr : widget->inherits("QAbstractButton");
            const QKeySequence key = QKeySequence::mnemonic(widget->property("text").toString());
            if (!hasOne || key.isEmpty() || !widget->isVisible() || widget->window() != &window)
                continue;
            if (mnemonics.contains(key))
                obstacles << key.toString() + " is taken twice";
            mnemonics << key;
        }
        return obstacles;
    }

private slots:

    void commandsSpeakTheRightLanguage_data() {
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

    void commandsSpeakTheRightLanguage() {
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
        QCOMPARE(languageOf(driver.session().preflight().findings.value(0).message), "ko");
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
                [&] { return state.runningStep() && state.runningStep()->id == "compile"; });

        changeSetting(driver, "language", "日本語");
        QCOMPARE(driver.window().currentId(), Wizard::Build);
        QCOMPARE(languageOf(driver.text("build-status")), "ja");
        build.sandbox.write("gate", {});
        driver.waitForPage(Wizard::Result);
        QCOMPARE(state.status, Status::Succeeded);
        QCOMPARE(state.attempts, 1);
        QCOMPARE(languageOf(driver.text("verified-origin")), "ja");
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

    void storageIsShownAndFreed() {
        const Sandbox sandbox;
        const QString cached =
            sandbox.write("home/cache/tf-wheelwright/actions/a/b", QByteArray(3 * mebibyte, 'x'));
        WizardDriver driver;
        driver.click("storage");
        auto* items = driver.as<QTreeWidget>("storage-items");
        SOON_COMPARE(items->topLevelItemCount(), 1);
        QCOMPARE(items->topLevelItem(0)->text(1), "3.0 MiB");
        items->setCurrentItem(items->topLevelItem(0));
        driver.screenshot("storage");
        driver.answerNextDialog("Delete");
        driver.click("free-storage");
        SOON_COMPARE(driver.text("storage-note"), "No build or cache takes up room.");
        QVERIFY(!QFile::exists(cached));
    }

    void aMissingImageIsFetchedOnRequest() {
        const Sandbox sandbox;
        // An engine with no image, whose pull leaves a trace.
        const QString asked = sandbox.path("asked");
        sandbox.writeProgram("engine/podman", "[ $1 != pull ] || echo \"$2\" | tee " + asked.toUtf8() +
                                                  "; [ $1 = pull ] || echo image not known");
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", sandbox.path("engine:/usr/bin:/bin"));
        WizardDriver driver(Host({}, environment));
        driver.nextUntil(Wizard::Configure);
        driver.choose("container", "my own");
        driver.type("container.image", "mine:7");
        driver.waitUntilChecked();
        QCOMPARE(driver.session().preflight().findings.value(0).id, "container-image-missing");
        QVERIFY(!QFile::exists(asked));
        driver.click("get-image");
        SOON_COMPARE(driver.text("image-progress"), "mine:7");
        driver.screenshot("container");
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
        QCOMPARE(driver.as<QTreeWidget>("builds")->topLevelItem(0)->text(3), past);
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

    void sizeAndPlansAreRemembered() {
        const Sandbox sandbox;
        {
            WizardDriver first;
            first.window().resize(900, 610);
            first.clickAndPickFile("open-plan",
                                   sandbox.write("a&b.toml", "format = 1\ntensorflow = \"2.9.1\"\n"));
            first.window().close();
        }
        WizardDriver driver;
        QCOMPARE(driver.window().size(), QSize(900, 610));
        QAction* latest = driver.as<QPushButton>("recent-plans")->menu()->actions().first();
        QCOMPARE(latest->text(), sandbox.path("a&&b.toml"));
        latest->trigger();
        driver.waitForPage(Wizard::Review);
        QCOMPARE(driver.session().plan().tensorflow, "2.9.1");
    }

    void theStepListGoesOnlyWhereNextWould() {
        const Sandbox sandbox;
        WizardDriver driver;
        QVERIFY(!driver.find("step-review")->isEnabled());
        driver.nextUntil(Wizard::Version);
        driver.type("version", "2.14");
        driver.click("step-review");
        QCOMPARE(driver.window().currentId(), Wizard::Review);
        QVERIFY(!driver.find("step-build")->isEnabled());

        driver.widget("step-version")->setFocus();
        QTest::keyClick(driver.widget("step-version"), Qt::Key_Return);
        QCOMPARE(driver.window().currentId(), Wizard::Version);
        driver.type("version", "latest");
        QVERIFY(!driver.find("step-configure")->isEnabled());
        driver.click("step-start");
        QCOMPARE(driver.window().currentId(), Wizard::Start);
    }

    void droppedFilesOpenByTheirKind() {
        const Sandbox sandbox;
        const QString past = addPastBuild();
        WizardDriver driver;
        drop(driver, sandbox.path("home"));
        QVERIFY(driver.dismissProblem().contains("is not a build folder"));
        drop(driver, past + '/');
        driver.waitForPage(Wizard::Result);
        drop(driver, sandbox.write("PLAN.TOML", "format = 1\ntensorflow = \"2.9.1\"\n"));
        driver.waitForPage(Wizard::Review);

        driver.answerNextDialog("Replace");
        drop(driver, sandbox.write("other.toml", "format = 1\ntensorflow = \"2.8.1\"\n"));
        SOON_COMPARE(driver.session().plan().tensorflow, "2.8.1");
        drop(driver, past + "/build.log");
        QVERIFY(driver.widget("opened-log")->window() != &driver.window());
        drop(driver, sandbox.write("dropped.whl", {}));
        SOON_VERIFY(std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* window) {
            return window->windowTitle().contains("dropped.whl");
        }));
    }

    void everyPageWorksByKeyboardAndHasNames() {
        const Sandbox sandbox;
        addPastBuild();
        WizardDriver driver;
        QStringList obstacles;
        const auto walk = [&](QWidget& window, const QString& where) {
            for (const QString& obstacle : obstaclesIn(window))
                obstacles << where + ": " + obstacle;
        };
        driver.click("open-build");
        driver.waitForPage(Wizard::Result);
        for (const QString page : {"result", "build", "start", "machine", "version", "configure", "review"}) {
            driver.click("step-" + page);
            if (page == "configure")
                driver.click("show-advanced");
            if (page == "review")
                driver.waitUntilChecked();
            walk(driver.window(), page);
        }
        driver.click("settings");
        auto* tabs = driver.as<QTabWidget>("settings-tabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            walk(*tabs->window(), "settings");
        }
        QVERIFY2(obstacles.isEmpty(), qPrintable(obstacles.join('\n')));
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
