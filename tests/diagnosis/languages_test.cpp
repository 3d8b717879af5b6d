// The lines are what Debian 12's bash, glibc, GCC and linkers print in each language.
#include "diagnosis/diagnosis.h"
#include "log/foreign_wording.h"
#include "log/line_role.h"
#include "support/sandbox.h"

#include <QTest>

using namespace wheelwright;

class LanguagesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    LogDiagnosis diagnose(const QString& log) {
        return diagnoseLog(m_sandbox.write("build.log", log.toUtf8() + '\n'));
    }

private slots:

    void aTranslatedMessageIsDiagnosedLikeTheEnglishOne_data() {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QStringList>("foreign");
        const auto row = [](const char* english, const QStringList& foreign) {
            QTest::newRow(english) << QString(english) << foreign;
        };
        row("Illegal instruction (core dumped)",
            {"명령어가 잘못됨 (코어 덤프됨)", "Illegal instruction (コアダンプ)",
             "Błędna instrukcja (zrzut pamięci)"});
        row("Illegal instruction",
            {"명령어가 잘못됨", "부적절한 명령", "不正な指定", "Niedozwolona instrukcja"});
        row("r.sh: line 1: 19502 Illegal instruction  bazel-out/host/bin/a",
            {"r.sh: 줄 1: 19502 명령어가 잘못됨  bazel-out/host/bin/a",
             "r.sh: linia 1: 19502 Błędna instrukcja  bazel-out/host/bin/a"});
        row("r.sh: line 2: 19627 Killed   gcc",
            {"r.sh: 줄 2: 19627 죽었음   gcc", "r.sh: 2 行: 19627 強制終了   gcc",
             "r.sh: linia 2: 19627 Unicestwiony   gcc"});
        row("r.sh: line 1: 5 Segmentation fault (core dumped) a",
            {"r.sh: 줄 1: 5 세그멘테이션 오류 (코어 덤프됨) a",
             "r.sh: linia 1: 5 Naruszenie ochrony pamięci (zrzut pamięci) a"});
        row("r.sh: line 3: swig: command not found",
            {"r.sh: 줄 3: swig: 명령어를 찾을 수 없음", "r.sh: 行 3: swig: コマンドが見つかりません",
             "r.sh: linia 3: swig: nie znaleziono polecenia"});
        row("cp: a: No space left on device",
            {"cp: a: 장치에 남은 공간이 없음", "cp: a: デバイスに空き領域がありません",
             "cp: a: Brak miejsca na urządzeniu"});
        row("OSError: libcudnn.so.8: cannot open shared object file: No such file or directory",
            {"OSError: libcudnn.so.8: 동적 오브젝트 파일을 열 수 없습니다: 그런 파일이나 디렉터리가 없습니다",
             "OSError: libcudnn.so.8: 共有オブジェクトファイルを開けません: "
             "そのようなファイルやディレクトリはありません",
             "OSError: libcudnn.so.8: nie można otworzyć pliku obiektu dzielonego: Nie ma takiego pliku ani "
             "katalogu"});
        row("a.cc:1:10: fatal error: Python.h: No such file or directory",
            {"a.cc:1:10: fatal error: Python.h: 그런 파일이나 디렉터리가 없습니다",
             "a.cc:1:10: 致命的エラー: Python.h: そのようなファイルやディレクトリはありません",
             "a.cc:1:10: fatal error: Python.h: Nie ma takiego pliku ani katalogu"});
        row("g++: fatal error: Killed signal terminated program cc1plus",
            {"g++: fatal error: 죽었음 signal terminated program cc1plus",
             "g++: 致命的エラー: 強制終了 signal terminated program cc1plus",
             "g++: fatal error: Unicestwiony signal terminated program cc1plus"});
        row("/usr/bin/ld: cannot find -lnuma: No such file or directory",
            {"/usr/bin/ld: -lnuma が見つかりません: そのようなファイルやディレクトリはありません"});
        row("u.cc:(.text+0xa): undefined reference to `f(int, int)'",
            {"u.cc:(.text+0xa): `f(int, int)' に対する定義されていない参照です"});
        row("make: *** [Makefile:2: all] Error 137",
            {"make: *** [Makefile:2: all] 오류 137", "make: *** [Makefile:2: all] Błąd 137"});
    }

    void aTranslatedMessageIsDiagnosedLikeTheEnglishOne() {
        QFETCH(QString, english);
        QFETCH(QStringList, foreign);
        const LogDiagnosis expected = diagnose(english);
        QCOMPARE(expected.diagnoses.size(), 1);
        for (const QString& line : foreign) {
            QCOMPARE(inEnglish(line), english);
            const LogDiagnosis found = diagnose(line);
            QCOMPARE(found.outcome, Outcome::Failed);
            QCOMPARE(found.diagnoses.value(0).cause, expected.diagnoses.first().cause);
            QCOMPARE(found.diagnoses.value(0).evidence, line);
        }
    }

    void fileNamesAndWarningsAreNotErrors() {
        QCOMPARE(diagnose("copying /home/죽었음/Unicestwiony.txt").outcome, Outcome::Unknown);
        QCOMPARE(diagnose("a.cc:1:2: 警告: a.h: 許可がありません").outcome, Outcome::Unknown);
    }

    void theWindowMarksTranslatedErrors() {
        for (const char* line :
             {"명령어가 잘못됨 (코어 덤프됨)", "m.cc:1:38: エラー: x", "a.cc:1:10: 致命的エラー: x",
              "r.sh: linia 3: swig: nie znaleziono polecenia"})
            QVERIFY2(classifyLine(line).role == LineRole::Error, line);
        QCOMPARE(classifyLine("a.cc:1:2: 警告: x").role, LineRole::Warning);
        QCOMPARE(classifyLine("a.cc:1:2: 備考: error: x").role, LineRole::Plain);
    }

    void theRunnerFindsTheFirstTranslatedError() {
        const QString log = m_sandbox.write("build.log", "one\nm.cc:1:38: エラー: x\nlast\n");
        QCOMPARE(firstError(log, 0).value_or(LogLine()).text, "m.cc:1:38: エラー: x");
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "languages_test.moc"
