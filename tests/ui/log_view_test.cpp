#include "ui/driver/wizard_driver.h"
#include "ui/log/log_view.h"

#include <QtWidgets>

using namespace wheelwright;

// The view alone: scrolling, selecting and highlighting.
class LogViewTest : public QObject {
    Q_OBJECT

    static QByteArray numberedLines(int from, int to) {
        QByteArray text;
        for (int number = from; number <= to; ++number)
            text += "line " + QByteArray::number(number) + '\n';
        return text;
    }

private slots:

    void followsTheEndUntilTheReaderScrollsUp() {
        const Sandbox sandbox;
        QFile file(sandbox.write("build.log", numberedLines(1, 1000)));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        LogView view("log");
        view.open(file.fileName());
        view.show();
        const QScrollBar* bar = view.verticalScrollBar();
        const auto grow = [&](int from, int to) {
            file.write(numberedLines(from, to));
            view.refresh();
            waitFor("the new lines", [&] { return view.file()->lineCount() == to; });
        };

        grow(1001, 2000);
        QCOMPARE(bar->value(), bar->maximum());
        QTest::keyClick(&view, Qt::Key_PageUp);
        const int reading = bar->value();
        grow(2001, 3000);
        QCOMPARE(bar->value(), reading);
        QTest::keyClick(&view, Qt::Key_End);
        grow(3001, 4000);
        QVERIFY(bar->value() > 3900);
    }

    void keepsTheCurrentLineInViewAsItShrinks() {
        const Sandbox sandbox;
        LogView view("log");
        view.resize(600, 600);
        view.open(sandbox.write("build.log", numberedLines(1, 500)));
        view.show();
        view.revealLine(495);
        SOON_COMPARE(view.currentLine(), 495);
        view.resize(600, 200);
        SOON_VERIFY(view.viewport()->height() < 200);
        QVERIFY(!view.rectOf({495, 0}).isEmpty());
    }

    void selectsAcrossScreens() {
        const Sandbox sandbox;
        LogView view("log");
        view.open(sandbox.write("build.log", numberedLines(1, 500)));
        view.show();
        SOON_COMPARE(view.file()->lineCount(), 500);
        view.verticalScrollBar()->setValue(9);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {2, 2});
        view.verticalScrollBar()->setValue(199);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, {2, 2});
        QCOMPARE(view.selection().text() + '\n', numberedLines(10, 200));

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rectOf({200, 5}).center());
        view.verticalScrollBar()->setValue(400);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, view.rectOf({401, 2}).center());
        view.findChild<QAction*>("copy")->trigger();
        SOON_COMPARE(QApplication::clipboard()->text(), "201\n" + numberedLines(202, 401) + "li");
    }

    void scrollsThroughALineTallerThanTheScreen() {
        const Sandbox sandbox;
        LogView view("log");
        view.findChild<QAction*>("fold-long-lines")->trigger();
        view.open(sandbox.write("build.log", QByteArray(30'000, 'x')));
        view.show();
        SOON_VERIFY(!view.rectOf({0, 29'999}).isEmpty());
        QVERIFY(view.rectOf({0, 0}).isEmpty());
        QTest::keyClick(&view, Qt::Key_PageUp);
        QVERIFY(view.rectOf({0, 29'999}).isEmpty() && view.rectOf({0, 0}).isEmpty());
        QTest::keyClick(&view, Qt::Key_Home);
        const int height = view.rectOf({0, 0}).height();
        QVERIFY(height > 0);
        view.findChild<QAction*>("zoom-in")->trigger();
        view.findChild<QAction*>("zoom-in")->trigger();
        QVERIFY(view.rectOf({0, 0}).height() > height);
    }

    void highlights_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("coloured");
        QTest::newRow("plain") << "collect the files" << QStringList();
        QTest::newRow("Bazel") << "ERROR: no such target '//lib:app'" << QStringList{"ERROR:", "//lib:app"};
        QTest::newRow("compiler") << "lib/a.cc:3:12: error: oops"
                                  << QStringList{"lib/a.cc:3:12", "error: oops"};
        QTest::newRow("progress") << "[1,022 / 1,201] Linking" << QStringList{"[1,022 / 1,201]"};
        QTest::newRow("stamped") << "2024-05-01T10:00:00.1Z ERROR: no"
                                 << QStringList{"2024-05-01T10:00:00.1Z", "ERROR:"};
        QTest::newRow("clang") << "a.h:1:2: warning: odd [-Wsign-compare]"
                               << QStringList{"a.h:1:2", "warning:", "[-Wsign-compare]"};
        QTest::newRow("quote") << "  3 | error: ^ x" << QStringList{"3 |"};
        QTest::newRow("caret") << "    |  ~~^~" << QStringList{"|", "  ~~^~"};
        QTest::newRow("nvcc") << "k.cu(8): warning #177-D: unused"
                              << QStringList{"k.cu(8)", "warning #177-D:"};
        QTest::newRow("Python") << "  File \"a.py\", line 3, in f" << QStringList{"\"a.py\", line 3", "f"};
        QTest::newRow("TensorFlow") << "2020-04-28 11:13:07.2: W tensorflow/a.cc:20] slow"
                                    << QStringList{"2020-04-28 11:13:07.2:", "W", "tensorflow/a.cc:20"};
    }

    void highlights() {
        QFETCH(QString, line);
        QStringList parts;
        for (const auto& range : LineHighlighter().formatsFor(line))
            parts << line.mid(range.start, range.length);
        QTEST(parts, "coloured");
    }

    void opensAnyLogFromTheStartPage() {
        const Sandbox sandbox;
        WizardDriver driver;
        driver.clickAndPickFile("open-log", sandbox.write("theirs.log", "\x1b[32mINFO:\x1b[0m 빌드\r\n" +
                                                                            numberedLines(2, 300'000)));
        LogFile* file = driver.as<LogView>("opened-log")->file();
        SOON_COMPARE(file->lineCount(), 300'000);
        QCOMPARE(file->line(0), "INFO: 빌드");
    }
};

QTEST_MAIN(LogViewTest)
#include "log_view_test.moc"
