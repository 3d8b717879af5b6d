#include "base/files.h"
#include "base/settings.h"
#include "base/translations.h"
#include "runner/shared_cache.h"
#include "support/run_command.h"
#include "ui/driver/wizard_driver.h"
#include "ui/task.h"
#include "ui/window_memory.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace wheelwright;

// Desktop behaviour: storage, saved state, drag and drop, the keyboard and screen readers.
class DesktopTest : public QObject {
    Q_OBJECT

    static void drop(WizardDriver& driver, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 40}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QDropEvent dropped({300, 40}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &dropped);
    }

    static bool hasSpokenName(QWidget* widget) {
        // For these widgets, Qt reports the value instead of an accessible name.
        if (qobject_cast<QComboBox*>(widget))
            return !widget->accessibleName().isEmpty();
        return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
    }

    // Lists the widgets that cannot be used with a keyboard and a screen reader.
    static QStringList obstaclesIn(QWidget& window) {
        QThreadPool::globalInstance()->waitForDone();
        longTaskPool()->waitForDone();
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
        SOON_COMPARE(driver.text("storage-note"), "No builds or caches are using disk space.");
        QVERIFY(!QFile::exists(cached));
    }

    void storageNamesAnEditedSourceAndSetsTheCachesLimit() {
        const Sandbox sandbox;
        const Folders folders{addPastBuild()};
        makeFolder(folders.source());
        writeFile(folders.source() + "/a.cc", "mine");
        WizardDriver driver;
        driver.click("storage");
        auto* items = driver.as<QTreeWidget>("storage-items");
        SOON_COMPARE(items->topLevelItemCount(), 2);
        items->setCurrentItem(items->topLevelItem(0));
        VERIFY_CONTAINS(driver.text("storage-warnings"), "may hold edits");
        driver.as<QSpinBox>("cache-limit")->stepUp();
        QCOMPARE(cacheLimitGb(), usualCacheLimitGb + 1);
        keepScreenshot(*driver.widget("storage-dialog"), "storage-warning");
    }

    void checkingAContainersPlanAgainKeepsItsFolders() {
        const Sandbox sandbox;
        sandbox.writeProgram("bin/docker", "echo 'no such image'");
        qputenv("PATH", sandbox.path("bin").toUtf8() + ":/usr/bin:/bin");
        WizardDriver driver;
        Session& session = driver.session();
        session.openPlan({.tensorflow = "2.14.1", .container = {.image = "mine:7", .engine = "docker"}});
        SOON_VERIFY(session.isChecked());
        const Folders first = session.preflight().setup.folders;
        QSignalSpy checked(&session, &Session::draftChanged);
        session.detect();
        SOON_VERIFY(!session.isDetecting() && !checked.isEmpty());
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(session.preflight().setup.folders.tools, first.tools);
        QCOMPARE(session.preflight().setup.folders.build, first.build);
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

    void aFileOnTheCommandLineOpensInTheWindow() {
        const Sandbox sandbox;
        const QString plan = sandbox.write("my plan.toml", "format = 1\ntensorflow = \"2.9.1\"\n");
        QProcess program;
        program.setWorkingDirectory(sandbox.path());
        program.start("env", {"QT_QPA_PLATFORM=offscreen", WHEELWRIGHT_PROGRAM, "my plan.toml"});
        SOON_VERIFY(recentPlans().contains(plan) || program.state() == QProcess::NotRunning);
        QCOMPARE(program.state(), QProcess::Running);
        program.kill();
        program.waitForFinished();

        const auto withoutDisplay = [&](const QString& argument) {
            return runCommand({"env", "-uDISPLAY", "-uWAYLAND_DISPLAY", "-uQT_QPA_PLATFORM", "LANGUAGE=en",
                               WHEELWRIGHT_PROGRAM, argument},
                              sandbox.path());
        };
        VERIFY_CONTAINS(withoutDisplay(plan).err, "no display");
        VERIFY_CONTAINS(withoutDisplay("lost.toml").err, "no file or folder “lost.toml”");
        sandbox.write("detect", {});
        VERIFY_STATUS(withoutDisplay("detect"), 0);
    }

    void tabFollowsTheLayout() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.session().openPlan(
            {.tensorflow = "2.14.1", .tools = {sandbox.writeProgram("bazel", "echo bazel 0.26.1")}});
        driver.nextUntil(Wizard::Review);
        const QStringList wanted{"fix-bazel-version", "override-bazel-version", "build-folder", "check-again",
                                 "step-start"};
        QStringList visited;
        driver.widget("about")->setFocus();
        do {
            QTest::keyClick(driver.window().focusWidget(), Qt::Key_Tab);
            visited << driver.window().focusWidget()->objectName();
        } while (visited.last() != "about" && visited.size() < 100);
        visited.removeIf([&](const QString& name) { return !wanted.contains(name); });
        QCOMPARE(visited, wanted);
    }

    void everyPageWorksByKeyboardAndHasNames_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyPageWorksByKeyboardAndHasNames() {
        QFETCH(QString, language);
        const Sandbox sandbox;
        Settings{language}.save();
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
            if (page == "machine") {
                driver.click("target-another");
                walk(driver.window(), "another machine");
                driver.click("target-here");
            }
        }
        driver.click("step-start");
        VERIFY_CONTAINS(driver.as<QTreeWidget>("builds")->topLevelItem(0)->text(2), "Python 3.11");
        driver.screenshot("start-" + language);
        for (const auto& [opener, name] :
             {std::pair{"review-build-log", "log-tabs"}, {"settings", "settings-tabs"}}) {
            driver.click(opener);
            auto* tabs = driver.as<QTabWidget>(name);
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                walk(*tabs->window(), name);
            }
            tabs->window()->close();
        }
        QVERIFY2(obstacles.isEmpty(), qPrintable(obstacles.join('\n')));
    }
};

QTEST_MAIN(DesktopTest)
#include "desktop_test.moc"
