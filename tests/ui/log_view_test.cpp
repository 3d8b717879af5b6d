#include "ui/driver/wizard_driver.h"
#include "ui/log/log_view.h"

#include <QtWidgets>

using namespace wheelwright;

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

    void selectsAcrossScreens() {
        const Sandbox sandbox;
        LogView view("log");
        view.open(sandbox.write("build.log", numberedLines(1, 500)));
        view.show();
        SOON_COMPARE(view.file()->lineCount(), 500);
        view.verticalScrollBar()->setValue(9);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {60, 2});
        view.verticalScrollBar()->setValue(199);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, Qt::ShiftModifier, {60, 2});
        QCOMPARE(view.selectedText() + '\n', numberedLines(10, 200));
    }

    void highlights_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("coloured");
        QTest::newRow("plain") << "collect the files" << QStringList();
        QTest::newRow("Bazel") << "ERROR: no such target '//lib:app'" << QStringList{"ERROR:", "//lib:app"};
        QTest::newRow("compiler") << "lib/a.cc:3:12: error: oops"
                                  << QStringList{"lib/a.cc:3:12", "error: oops"};
        QTest::newRow("progress") << "[1,022 / 1,201] Linking" << QStringList{"[1,022 / 1,201]"};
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
