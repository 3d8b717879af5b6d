#include "base/files.h"
#include "record/build_folder.h"
#include "record/journal.h"
#include "support/run_command.h"
#include "ui/driver/wizard_driver.h"
#include "ui/log/diagnosis_banner.h"
#include "ui/log/log_view.h"
#include "ui/log/log_window.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace wheelwright;

namespace {

const QByteArray firstTry = "Starting local Bazel server and connecting to it...\n"
                            "ERROR: no such target '//lib:ap'\n"
                            "FAILED: Build did NOT complete successfully\n";

QByteArray secondTry() {
    QByteArray log = "INFO: Options provided by the client:\nINFO: Found 1 target...\n";
    for (int number = 1; number <= 600; ++number) {
        log += QString("[%1 / 900] Compiling lib/op_%1.cc; 2s local\n").arg(number).toUtf8();
        if (number % 20 == 0)
            log += "lib/a.cc:3:7: warning: unused variable 'rank' [-Wunused-variable]\n"
                   "    3 |   int rank = 0;\n      |       ^~~~\n";
    }
    return log +
           "ERROR: /ws/lib/BUILD:5:1: Compiling lib/a.cc failed: (Exit 1): gcc failed: error executing "
           "command" +
           QByteArray(" -iquote bazel-out/k8-opt/bin").repeated(200) + " -DNEEDLE\n" +
           "gcc: fatal error: Killed signal terminated program cc1plus\ncompilation terminated.\n"
           "FAILED: Build did NOT complete successfully\n";
}

// A log window whose parent stands in for the wizard.
class Review {
public:
    explicit Review(const QString& path) {
        openLogWindow(&m_owner, path);
        waitFor("the window", [this] { return get<LogView>("opened-log") != nullptr; });
        view = get<LogView>("opened-log");
        view->window()->activateWindow();
        waitFor("the focus", [this] { return view->hasFocus(); });
    }

    template <typename Object> Object* get(const QString& name) const {
        return m_owner.findChild<Object*>(name);
    }

    QString text(const QString& label) const { return get<QLabel>(label)->text(); }

    QString currentText() const { return view->file()->line(view->currentLine()); }

    void click(TextPosition position) const {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->rectOf(position).center());
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    LogView* view = nullptr;

private:
    QWidget m_owner;
};

void clickRow(QTreeView* list, const QModelIndex& index) {
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
}

} // namespace

// The log window: diagnosis, search, outline, issues and sources.
class LogWindowTest : public QObject {
    Q_OBJECT

private slots:

    void leadsFromTheDiagnosisThroughIssuesToTheSource() {
        const Sandbox sandbox;
        sandbox.write("lib/a.cc", "/* Ranks\n   and shapes. */\n  int rank = 0;\n#include <vector>\n");
        const Review review(sandbox.write("build.log", firstTry + secondTry()));
        SOON_COMPARE(review.text("log-outcome"), "The build failed.");
        VERIFY_CONTAINS(review.text("log-cause"), "memory");
        VERIFY_CONTAINS(review.currentText(), "Killed signal");
        QCOMPARE(review.text("issue-count"), "Errors: 3. Warnings: 30.");
        keepScreenshot(*review.view, "log-review");

        Review::press(Qt::Key_F6);
        QCOMPARE(review.view->currentLine(), 1);
        Review::press(Qt::Key_F6, Qt::ShiftModifier);
        VERIFY_CONTAINS(review.currentText(), "Killed signal");

        auto* issues = review.get<QTreeView>("issues");
        const QAbstractItemModelTester tester(issues->model());
        QCOMPARE(issues->model()->rowCount(), 4);
        const QModelIndex warning = issues->model()->index(3, 0);
        QCOMPARE(warning.siblingAtColumn(2).data(), "30");
        issues->expand(warning);
        clickRow(issues, issues->model()->index(1, 0, warning));
        QCOMPARE(review.view->currentLine(), 48);

        review.click({48, 3});
        SOON_VERIFY(review.get<LogView>("source"));
        SOON_COMPARE(review.get<LogView>("source")->selection().text(), "  int rank = 0;");
        keepScreenshot(*review.get<LogView>("source"), "log-source");
    }

    void searchesFoldsAndFilters() {
        const Sandbox sandbox;
        const Review review(sandbox.write("build.log", firstTry + secondTry()));
        SOON_VERIFY(review.view->currentLine() > 0);
        const LogRows& rows = review.view->rows();
        QCOMPARE(rows.shown().count(), 9 + 30 * 4);

        Review::press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "dneedle");
        SOON_COMPARE(review.text("search-count"), "1 of 1");
        const qsizetype column = review.currentText().indexOf("DNEEDLE");
        QVERIFY(!review.view->rectOf({review.view->currentLine(), column}).isEmpty()); // it has been unfolded

        review.get<QToolButton>("search-regex")->click();
        review.get<QLineEdit>("search")->setText("op_(1");
        VERIFY_CONTAINS(review.text("search-count"), "not valid");
        review.get<QLineEdit>("search")->setText(R"(op_1\d\.)");
        SOON_COMPARE(review.text("search-count"), "1 of 10");
        Review::press(Qt::Key_F3);
        VERIFY_CONTAINS(review.currentText(), "op_11.cc");
        keepScreenshot(*review.view, "log-search");
        review.get<QCheckBox>("only-matches")->click();
        QCOMPARE(rows.shown().count(), 10);

        Review::press(Qt::Key_Escape);
        review.get<QComboBox>("severity")->setCurrentText("Errors");
        QCOMPARE(rows.shown().count(), 3);
        review.get<QComboBox>("step")->setCurrentText("Attempt 1");
        QCOMPARE(rows.shown().count(), 1);

        // A jump to a hidden line lifts the filters.
        auto* outline = review.get<QTreeWidget>("outline");
        clickRow(outline, outline->model()->index(1, 0, outline->model()->index(1, 0)));
        QCOMPARE(review.currentText(), "INFO: Found 1 target...");
        QCOMPARE(review.get<QComboBox>("severity")->currentIndex(), 0);
        review.view->setFocus();
        Review::press(Qt::Key_Down);
        Review::press(Qt::Key_Space);
        QCOMPARE(rows.shown().count(), 9 + 30 * 4 + 19);
    }

    void showsABuildFolderAndItsBundle() {
        const Sandbox sandbox;
        sandbox.write("b/plan.toml", "format = 1\ntensorflow = \"2.14.1\"\n");
        sandbox.write("b/build.log", firstTry + secondTry());
        const QByteArray attempt = R"({"event":"started","format":1,"time":1700000000000,"steps":["compile"]}
{"event":"step-started","id":"compile","log_offset":OFFSET}
{"event":"ended","status":"failed","step":"compile","time":1700000090000}
)";
        sandbox.write("b/journal.jsonl",
                      QByteArray(attempt).replace("OFFSET", "0") +
                          QByteArray(attempt).replace("OFFSET", QByteArray::number(firstTry.size())));
        VERIFY_STATUS(
            runWheelwright({"export", sandbox.path("b"), "--format", "bundle", "-o", sandbox.path("b.zip")}),
            0);
        const QPalette light = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(light); });
        QPalette dark(QColor(50, 52, 56));
        dark.setColor(QPalette::Base, QColor(30, 31, 34));
        dark.setColor(QPalette::AlternateBase, QColor(42, 44, 48));
        dark.setColor(QPalette::Highlight, QColor(48, 140, 198));
        QApplication::setPalette(dark);

        for (const QString name : {"b", "b.zip"}) {
            const Review review(sandbox.path(name));
            SOON_VERIFY(review.text("log-cause").contains("memory"));
            const auto* outline = review.get<QTreeWidget>("outline");
            QCOMPARE(outline->topLevelItemCount(), 2);
            QCOMPARE(outline->topLevelItem(1)->child(0)->text(1), "1 min 30 s");
            review.get<QAction>("times")->trigger();
            review.get<QAction>("wrap")->trigger();
            keepScreenshot(*review.view, "log-build-dark");
            review.get<QTabWidget>("log-tabs")->setCurrentIndex(1);
            QVERIFY(!review.get<QTabWidget>("log-tabs")->currentWidget()->findChildren<QWidget*>().isEmpty());
        }
        VERIFY_CONTAINS(errorFrom([&] { const Review review(sandbox.path()); }), "not a build folder");
    }

    void followsALiveBuildToItsEndAndThroughAResume() {
        const Sandbox sandbox;
        const Folders folders{sandbox.path("b")};
        sandbox.write("b/plan.toml", "");
        QFile log(sandbox.write("b/build.log", ""));
        QVERIFY(log.open(QIODevice::Append | QIODevice::Unbuffered));
        const BuildLock lock(folders);
        Journal journal(folders.journal());
        const auto start = [&] {
            journal.record(events::Started{.steps = {StepKind::Compile}});
            journal.record(events::StepStarted{StepKind::Compile, log.size()});
        };
        start();
        const Review review(folders.build);
        SOON_COMPARE(review.text("log-outcome"), "The build is running.");
        log.write(secondTry());
        SOON_VERIFY(!review.view->rectOf({secondTry().count('\n') - 1, 0}).isEmpty());
        journal.record(events::Ended{Status::Failed, StepKind::Compile});
        SOON_COMPARE(review.text("log-outcome"), "The build failed.");

        start();
        log.write("INFO: Found 1 target...\n");
        SOON_COMPARE(review.text("log-outcome"), "The build is running.");
        QCOMPARE(review.get<QTreeWidget>("outline")->topLevelItemCount(), 2);
        journal.record(events::Ended{Status::Succeeded});
        SOON_COMPARE(review.text("log-outcome"), "The build succeeded.");
    }

    void followsALogThatIsDroppedAndGrows() {
        const Sandbox sandbox;
        const Review review(sandbox.write("first.log", ""));
        QFile file(sandbox.write("second.log", firstTry));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file.fileName())});
        QDragEnterEvent enter({}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(review.view->window(), &enter);
        QApplication::sendEvent(review.view->window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        delete review.view->window();

        SOON_COMPARE(review.text("issue-count"), "Errors: 1. Warnings: 0.");
        review.get<QCheckBox>("follow")->click();
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        file.write(secondTry());
        SOON_COMPARE(review.text("issue-count"), "Errors: 3. Warnings: 30.");
        const auto* view = review.get<LogView>("opened-log");
        QVERIFY(!view->rectOf({view->file()->lineCount() - 1, 0}).isEmpty());
        SOON_VERIFY(review.text("log-cause").contains("memory"));
    }

    void closingCancelsTheDiagnosis() {
        const Sandbox sandbox;
        const QString pipe = sandbox.path("endless.log");
        VERIFY_STATUS(runCommand({"mkfifo", pipe}), 0);
        QProcess writer; // which ends when nobody reads
        writer.start("sh",
                     {"-c", R"(exec >"$0"; echo read >&2; while seq 50000; do sleep 0.05; done)", pipe});
        {
            DiagnosisBanner banner;
            banner.diagnose(pipe, {});
            waitFor("the reader", [&] { return !writer.readAllStandardError().isEmpty(); });
        }
        SOON_COMPARE(writer.state(), QProcess::NotRunning);
    }
};

QTEST_MAIN(LogWindowTest)
#include "log_window_test.moc"
