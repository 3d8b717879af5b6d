#include "base/translations.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

#include <QJsonDocument>

using namespace wheelwright;

namespace {

void speak(const QByteArray& language) {
    qputenv("LANGUAGE", language);
    installTranslations();
}

} // namespace

class MessagesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:

    void init() { speak("en"); }

    void aStoredFindingIsTranslatedWhenItIsRead_data() {
        QTest::addColumn<QString>("tables");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("value");
        QTest::newRow("from a recipe") << ""
                                       << "nearest-recipe"
                                       << "9.0.0";
        QTest::newRow("from the code") << "tools.bazel = '/50%2/{arch}'"
                                       << "bazel-missing"
                                       << "/50%2/{arch}";
        QTest::newRow("from an Error") << "target.cpu = 'z80'"
                                       << "target-cpu"
                                       << "z80";
    }

    void aStoredFindingIsTranslatedWhenItIsRead() {
        QFETCH(QString, tables);
        QFETCH(QString, id);
        QFETCH(QString, value);
        const Finding finding = Planned(planFor("9.0.0", tables), soundMachine()).finding(id);
        const QString english = finding.withRemedy().text();
        VERIFY_CONTAINS(english, value);
        const QByteArray stored = QJsonDocument(finding.withRemedy().toJson()).toJson();

        speak("ko");
        const QRegularExpression hangul(R"(\p{Hangul})");
        VERIFY_CONTAINS(finding.message.text(), hangul);
        VERIFY_CONTAINS(finding.remedy.text(), hangul);
        const Message read = Message::fromJson(QJsonDocument::fromJson(stored).object());
        QCOMPARE(read.text(), finding.message.text() + ' ' + finding.remedy.text());
        VERIFY_CONTAINS(read.text(), value);
        speak("en");
        QCOMPARE(read.text(), english);
    }

    void aBlockerThatWasRecordedInEveryLanguageStillReads() {
        const QByteArray stored =
            R"({"source": "%1", "count": -1, "arguments": [{"languages": {"en": "No.", "pl": "Nie."}}]})";
        const Message message = Message::fromJson(QJsonDocument::fromJson(stored).object());
        QCOMPARE(message.text(), "No.");
        speak("pl");
        QCOMPARE(message.text(), "Nie.");
        speak("ko");
        QCOMPARE(message.text(), "No.");
    }
};

QTEST_GUILESS_MAIN(MessagesTest)
#include "messages_test.moc"
