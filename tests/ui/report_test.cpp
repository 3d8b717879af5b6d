#include "base/translations.h"
#include "report/recorded_build.h"
#include "support/text_checks.h"
#include "ui/driver/wizard_driver.h"
#include "ui/report/export_dialog.h"
#include "ui/report/timings_view.h"

#include <QtWidgets>

using namespace wheelwright;

class ReportTest : public QObject {
    Q_OBJECT

    static void press(const QWidget& parent, const QString& name) {
        auto* button = parent.findChild<QAbstractButton*>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    }

    static void saveAs(const QWidget& dialog, const QString& path) {
        QTimer timer;
        connect(&timer, &QTimer::timeout, [&] {
            if (auto* picker = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                picker->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(picker)->accept();
            }
        });
        timer.start(20);
        press(dialog, "export-save");
    }

    static QStringList rowsOf(const QTreeWidget* table) {
        QStringList rows;
        for (int row = 0; row < table->topLevelItemCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < table->columnCount(); ++column) {
                if (!table->isColumnHidden(column))
                    cells << table->topLevelItem(row)->text(column);
            }
            rows << cells.join('|');
        }
        return rows;
    }

private slots:

    void initTestCase() {
        installTranslations();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void previewsAndExportsASelection() {
        const Sandbox sandbox;
        const Folders folders = recordFailedBuild(sandbox.path("build"));
        const qint64 error = readFile(folders.log(), mebibyte).indexOf("ERROR");
        QWidget window;
        openExportDialog(&window, folders.build, {.selection = {{error, error + 5}}});
        QDialog& dialog = *window.findChild<QDialog*>();
        const auto* preview = dialog.findChild<QPlainTextEdit*>("export-preview");
        QVERIFY(!dialog.findChild<QWidget*>("export-filtered")->isEnabled());
        SOON_VERIFY(preview->toPlainText().contains("https://alice:***@"));
        keepScreenshot(dialog, "export");

        press(dialog, "export-anonymous");
        press(dialog, "export-markdown");
        SOON_VERIFY(preview->toPlainText().contains("/home/user/tf/BUILD"));
        press(dialog, "export-copy");
        QCOMPARE(QApplication::clipboard()->text(), preview->toPlainText());
        keepScreenshot(dialog, "export-markdown");

        press(dialog, "export-text");
        press(dialog, "export-selection");
        const auto* status = dialog.findChild<QLabel*>("export-status");
        saveAs(dialog, sandbox.path("missing-suffix"));
        SOON_VERIFY(status->text().startsWith("Saved"));
        QCOMPARE(
            contentOf(sandbox.path("missing-suffix.log")),
            "ERROR: /home/user/tf/BUILD:1:1: Compiling big.cc failed: (Exit 1): gcc failed: TOKEN=*** gcc\n");
    }

    void cancelsAndReportsProblems() {
        const Sandbox sandbox;
        const QString log = sandbox.write("endless.log", QByteArray("a line\n").repeated(100));
        QVERIFY(QFile::resize(log, 8 * gibibyte)); // sparse
        makeFolder(sandbox.path("out"));
        QWidget window;
        openExportDialog(&window, log, {});
        const QDialog& dialog = *window.findChild<QDialog*>();
        const auto written = [&] { return QDir(sandbox.path("out")).entryList(QDir::Files | QDir::Hidden); };

        saveAs(dialog, sandbox.path("out/a.log"));
        SOON_VERIFY(dialog.findChild<QProgressBar*>()->value() > 0);
        press(dialog, "export-close");
        QVERIFY(dialog.isVisible());
        SOON_VERIFY(written().isEmpty());

        QVERIFY(QFile::remove(log));
        saveAs(dialog, sandbox.path("out/b.log"));
        SOON_VERIFY(dialog.findChild<QLabel*>("export-status")->text().startsWith("Cannot read"));
        QCOMPARE(written(), QStringList());
    }

    void showsWhereTheTimeWentAndCompares() {
        const Sandbox sandbox;
        Machine larger = soundMachine();
        larger.memory.total *= 2;
        larger.disk.free += gibibyte;
        const Folders folders = recordFailedBuild(buildsFolder() + "/first");
        recordFailedBuild(buildsFolder() + "/second", 4, larger);
        const QByteArray log = readFile(folders.log(), mebibyte);
        qint64 revealed = -1;
        const std::unique_ptr<QWidget> view(
            makeTimingsView(folders.build, [&](qint64 offset) { revealed = offset; }));
        view->resize(1000, 620);
        view->show();
        const auto table = [&](const QString& name) { return view->findChild<QTreeWidget*>(name); };
        const auto activate = [&](const QString& name, int row) {
            table(name)->setCurrentItem(table(name)->topLevelItem(row));
            QTest::keyClick(table(name), Qt::Key_Return);
            return revealed;
        };

        SOON_COMPARE(rowsOf(table("slowest-actions")),
                     (QStringList{"1 min 15 s|Compiling big.cc", "3 s|Compiling small.cc"}));
        QCOMPARE(rowsOf(table("step-times")).first(), "Prepare Python|Done|10 s|10%");
        VERIFY_CONTAINS(rowsOf(table("cache-hits")).first(), "3 of 4");
        QCOMPARE(activate("step-times", 1), log.indexOf("INFO: Analyzed"));
        QCOMPARE(activate("slowest-actions", 0), log.indexOf("[2 / 9] Compiling big.cc; 75s"));
        QCOMPARE(activate("cache-hits", 0), log.indexOf("INFO: 9 processes"));
        auto* plot = view->findChild<QWidget*>("memory-plot");
        QTest::mouseClick(plot, Qt::LeftButton);
        QCOMPARE(revealed, log.indexOf("[2 / 9]"));
        QTest::keyClick(plot, Qt::Key_Left);
        QTest::keyClick(plot, Qt::Key_Return);
        QCOMPARE(revealed, 0);

        auto* others = view->findChild<QComboBox*>("compare-with");
        QCOMPARE(others->count(), 2);
        QTest::keyClick(others, Qt::Key_Down);
        SOON_COMPARE(rowsOf(table("differences")),
                     (QStringList{"build.jobs|8|4", "Memory|64.0 GiB|128.0 GiB"}));
        QCOMPARE(rowsOf(table("step-times")).last(), "Total||1 min 40 s||1 min 40 s");
        keepScreenshot(*view, "timings");
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
