#include "base/files.h"
#include "plan/plan_file.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

#include <QStringEncoder>

using namespace wheelwright;

namespace {

const QByteArray head = "format = 1\ntensorflow = \"2.14.1\"\n";
const QByteArray sample = head + "[tools]\nbazel = \"/opt/빌드/bazel\"\n[configure]\nTF_NEED_CUDA = false\n";

} // namespace

class PlanFileTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    Plan load(const QByteArray& content) const {
        return loadPlan(m_sandbox.write("plans/plan.toml", content), builtInCatalog());
    }

    Plan savedAndLoaded(const Plan& plan) const { return load(planToToml(plan, builtInCatalog()).toUtf8()); }

private slots:

    void twoKeysAreAPlan() { QVERIFY(load(head) == Plan{"2.14.1"}); }

    void aVersionMayBeShortOrATag() {
        QCOMPARE(planFor("2.10").tensorflow, "2.10.1");
        QCOMPARE(planFor("v2.10.0").tensorflow, "2.10.0");
        QCOMPARE(planFor("r1.14").tensorflow, "1.14.0");
        QCOMPARE(planFor("9.1").tensorflow, "9.1.0");
    }

    void everyKeySurvivesSaving() {
        Plan plan{.tensorflow = "2.14.1",
                  .package = "tflite-runtime",
                  .tools = {"/opt/it's \"here\"/bazel", "fetch", "/opt/빌드/gcc"},
                  .pythonEnvironment = "shared",
                  .configure = {{"CC_OPT_FLAGS", "-march=core2 -O3"},
                                {"TF_NEED_CUDA", "0"},
                                {"TF_ENABLE_XLA", "1"},
                                {"TF_NCCL_VERSION", ""}},
                  .options = {{"cxx11_abi", "old"}, {"mkl", "1"}},
                  .build = {3,
                            4096,
                            {"--copt=-DA=\\x", "-s"},
                            {{"LINES", "a\nb\t#"}, {"EMPTY", ""}},
                            "/srv/archives"},
                  .installInto = "/srv/env",
                  .disabledPatches = {"numpy-bfloat16"},
                  .overriddenFindings = {"memory", "disk-space"}};
        const QList<Plan::Source> sources{{},
                                          {SourceKind::Folder, "/srv/tensorflow"},
                                          {SourceKind::Archive, "/srv/tensorflow.tar.gz"},
                                          {SourceKind::Git},
                                          {SourceKind::Git, {}, "https://example.org/fork.git", "r2.14"}};
        for (const Plan::Source& source : sources) {
            plan.source = source;
            QVERIFY2(savedAndLoaded(plan) == plan, qPrintable(planToToml(plan, builtInCatalog())));
        }
    }

    void pathsAreAnchoredInThePlansFolder() {
        const Plan plan = load(head + "tools.bazel = '../bazel'\ninstall.environment = '~/env'");
        QCOMPARE(plan.tools.bazel, m_sandbox.path("bazel"));
        QCOMPARE(plan.installInto, m_sandbox.path("home/env"));
    }

    void aRepositoryIsAnchoredUnlessItIsAnAddress() {
        const auto read = [&](const QByteArray& git) {
            return load(head + "source.git = '" + git + "'").source.repository;
        };
        QCOMPARE(read("../fork"), m_sandbox.path("fork"));
        QCOMPARE(read("~/fork"), QDir::homePath() + "/fork");
        for (const char* kept : {"/srv/fork", "git@example.org:me/fork.git", "file:///srv/fork"})
            QCOMPARE(read(kept), kept);
    }

    void configuresOwnVariableChoosesATool() {
        const Plan plan = load(head + "configure.PYTHON_BIN_PATH = '/opt/python'");
        QCOMPARE(plan.tools.python, "/opt/python");
        QVERIFY(plan.configure.isEmpty());
    }

    void otherSpellings_data() {
        QTest::addColumn<QByteArray>("content");
        const auto encoded = [](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(sample));
        };
        const auto with = [](const char* before, const char* after) {
            return QByteArray(sample).replace(before, after);
        };
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("UTF-8 with a BOM") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16, little end first") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16, big end first") << encoded(QStringConverter::Utf16BE);
        QTest::newRow("no last line break") << sample.trimmed();
        QTest::newRow("capitals") << with("[tools]\nbazel", "[Tools]\nBAZEL");
        QTest::newRow("small letters") << with("TF_NEED_CUDA", "tf_need_cuda");
        QTest::newRow("no as configure takes it") << with("false", "0");
        QTest::newRow("no as a word") << with("false", "'No'");
        QTest::newRow("a prompt above") << QByteArray("$ cat plan.toml\n" + sample);
        QTest::newRow("a long prompt above") << QByteArray("(base) ada@box:~/tf$ cat plan.toml\n" + sample);
        QTest::newRow("Fedora's prompt above") << QByteArray("[ada@box tf]$ cat plan.toml\n" + sample);
    }

    void otherSpellings() {
        QFETCH(QByteArray, content);
        const Plan expected{
            .tensorflow = "2.14.1", .tools = {"/opt/빌드/bazel"}, .configure = {{"TF_NEED_CUDA", "0"}}};
        QVERIFY(load(content) == expected);
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& content, const QString& message) {
            QTest::newRow(name) << content << message;
        };
        row("empty", "", "line 1: the key “format” is missing");
        row("no release", "format = 1", "the key “tensorflow” is missing");
        row("newer format", "format = 2\nnovelty = true", "line 1: format 2 needs a newer TF Wheelwright");
        row("version as a number", "format = 1\ntensorflow = 2.10",
            "line 2: “tensorflow” must be text in quotes");
        row("not a version", "format = 1\ntensorflow = 'latest'",
            "line 2: “latest” is not a TensorFlow version");
        row("too old", "format = 1\ntensorflow = '1.1'", "line 2: TensorFlow 1.1 is older than 1.2");
        row("not TOML", head + "\npackage tensorflow", "line 4: this is not valid TOML");
        row("unknown key", head + "pakage = 'tensorflow'", "line 3: unknown key “pakage”");
        row("unknown table", head + "\n[tool]\nbazel = 'x'", "line 4: unknown key “tool”");
        row("unknown key in a table", head + "[build]\njobs = 2\nram = 3", "line 5: unknown key “ram”");
        row("unknown question", head + "[configure]\nTF_NEED_CUDDA = true",
            "line 4: unknown key “TF_NEED_CUDDA”");
        row("line counted below a prompt", "$ cat plan\n" + head + "pakage = 1", "line 4: unknown key");
        row("one key in two cases", head + "TensorFlow = '2.1'", "given twice");
        row("unknown package", head + "package = 'keras'", "must be one of: tensorflow, tflite-runtime");
        row("text for a table", head + "tools = 'bazel'", "line 3: “tools” must be a table");
        row("text for a list", head + "build.flags = '-s'", "line 3: “flags” must be a list");
        row("number in a list", head + "build.flags = [1]", "line 3: “flags” must be text");
        row("neither yes nor no", head + "configure.TF_NEED_CUDA = 'maybe'",
            "line 3: “TF_NEED_CUDA” must be true or false");
        row("CUDA version as a number", head + "configure.TF_CUDA_VERSION = 10.0", "must be text in quotes");
        row("no jobs", head + "build.jobs = 0", "line 3: “jobs” must be a whole number from 1");
        row("not a variable", head + "build.environment.'A B' = 'x'",
            "“A B” cannot be the name of a variable");
        row("NUL", head + "tools.bazel = \"a\\u0000b\"", "NUL");
        row("two sources", head + "[source]\nfolder = 'a'\nref = 'b'", "not several of them");
        row("two Pythons", head + "tools.python = '/a'\nconfigure.PYTHON_BIN_PATH = '/b'",
            "line 4: “PYTHON_BIN_PATH” names another program");

        const QString tooDeep = "line 3: values are nested deeper than the limit of 32";
        for (const int depth : {33, 100000}) {
            const auto add = [&](const char* name, const QByteArray& line) {
                QTest::addRow("%s, %d deep", name, depth) << QByteArray(head + line) << tooDeep;
            };
            add("arrays", "a = " + QByteArray(depth, '[') + QByteArray(depth, ']'));
            add("inline tables", "a = " + QByteArray("{a=").repeated(depth) + '1' + QByteArray(depth, '}'));
            add("dotted keys", QByteArray("a.").repeated(depth) + "a = 1");
            add("quoted keys", QByteArray("'a' . \"b\".").repeated(depth) + "a = 1");
            add("table headers", '[' + QByteArray("a.").repeated(depth) + "a]");
        }
        row("dotted keys after a long text",
            head + "b = {c = \"" + QByteArray("\\t").repeated(200000) + "\", " +
                QByteArray("a.").repeated(200000) + "a = 1}",
            tooDeep);
        row("32 deep is read", head + "a = " + QByteArray(32, '[') + QByteArray(32, ']'), "unknown key “a”");
    }

    void refusals() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const QString refusal = errorFrom([&] { load(content); });
        VERIFY_CONTAINS(refusal, message);
        VERIFY_CONTAINS(refusal, m_sandbox.path("plans/plan.toml"));
    }

    void aPlanMayFillOneMebibyte() {
        const QByteArray full = (head + '#').leftJustified(mebibyte, 'x');
        QCOMPARE(load(full).tensorflow, "2.14.1");
        VERIFY_CONTAINS(errorFrom([&] { load(full + 'x'); }), "larger than the limit of 1");
    }

    // It opens, and then fails as a damaged disk does.
    void aReadThatFailsIsNotTakenForAnEmptyFile() {
        const QString failing = "/proc/self/mem";
        VERIFY_CONTAINS(errorFrom([&] { loadPlan(failing, builtInCatalog()); }), "Cannot read " + failing);
        VERIFY_CONTAINS(errorFrom([&] { sha256OfFile(failing); }), "Cannot read " + failing);
    }

    void whatIsNotAFileIsNamed() {
        for (const QString& path : {m_sandbox.path("absent.toml"), m_sandbox.path("home")})
            VERIFY_CONTAINS(errorFrom([&] { loadPlan(path, builtInCatalog()); }), "Cannot read " + path);
    }
};

QTEST_GUILESS_MAIN(PlanFileTest)
#include "plan_file_test.moc"
