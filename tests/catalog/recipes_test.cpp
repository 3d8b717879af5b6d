#include "base/toml.h"
#include "catalog/known_facts.h"
#include "resolve/container_image.h"
#include "resolve/readiness.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

Catalog catalogWith(const QString& recipe) {
    const Sandbox sandbox;
    sandbox.write("recipes/mine.toml", "format = 1\n" + recipe.toUtf8());
    return Catalog::load(sandbox.path());
}

Facts madeUpFacts(const QMap<QString, QString>& values) {
    Facts facts;
    for (const auto& [name, value] : values.asKeyValueRange())
        facts.setByName(name, value);
    return facts;
}

QString check(const QString& more) {
    return "[[check]]\nid = 'mine'\nseverity = 'note'\nmessage = 'Mine.'\nremedy = 'None.'\n" + more;
}

} // namespace

class RecipesTest : public QObject {
    Q_OBJECT

private slots:

    void matchers_data() {
        QTest::addColumn<bool>("holds");
        for (const char* when :
             {"{}", "{ on = true }", "{ off = false }", "{ absent = false }", "{ arch = 'ppc64le' }",
              "{ arch = '!x86_64' }", "{ arch = ['x86_64', 'ppc64le'] }", "{ arch = '~^ppc' }",
              "{ arch = '!~^x86' }", "{ gcc = '8..9' }", "{ gcc = '<=9' }", "{ gcc = '>{limit}' }",
              "{ absent = '!1..2' }", "{ path = '~^{prefix}/' }", "[{ on = false }, { off = false }]"})
            QTest::newRow(when) << true;
        for (const char* when :
             {"{ off = true }", "{ absent = true }", "{ arch = 'ppc64' }", "{ gcc = '9' }", "{ gcc = '>9' }",
              "{ absent = '<7' }", "{ gcc = '>{absent}' }", "{ absent = '{absent}' }", "{ gcc = '~{dots}' }",
              "{ on = true, off = true }", "[{ on = false }, { off = true }]"})
            QTest::newRow(when) << false;
    }

    void matchers() {
        const Facts facts = madeUpFacts({{"on", "1"},
                                         {"off", "0"},
                                         {"arch", "ppc64le"},
                                         {"gcc", "9.2.1"},
                                         {"limit", "8"},
                                         {"prefix", "/opt/c++ (new"},
                                         {"path", "/opt/c++ (new/bin"},
                                         {"dots", "..."}});
        const TomlNode file = TomlNode::parse(QByteArray("when = ") + QTest::currentDataTag(), "test");
        QTEST(Condition::read(file.at("when")).holds(facts), "holds");
    }

    void aFactsOwnBracesAreLeftAlone() {
        QCOMPARE(expand(QString("{a}-{b}-{c}-x{2}"), madeUpFacts({{"a", "{b}"}, {"b", "B"}})), "{b}-B--x{2}");
    }

    void aUserAddsEntries() {
        const Catalog catalog = catalogWith("[[option]]\nid = 'fast'\ngroup = 'cpu'\nlabel = 'Fast'\nhelp = "
                                            "''\ntype = 'bool'\npresets = [{ value = true }]\n"
                                            "[[flag]]\nid = 'fast'\nwhen = { 'option.fast' = true }\nbuild = "
                                            "['--define=fast={cpu.cores}']\n" +
                                            check("when = { tensorflow = '=2.14' }"));
        const Planned planned(Plan{"2.14.1"}, soundMachine(), catalog);
        VERIFY_CONTAINS(planned.commands("compile"), "--define=fast=16");
        QCOMPARE(planned.finding("mine").message.text(), "Mine.");
        QCOMPARE(Planned(Plan{"2.15.1"}, soundMachine(), catalog).severity("mine"), "none");
    }

    void entriesThatAreLookedAtTwiceMayNameLaterFacts() {
        const Catalog catalog = catalogWith(
            "[[requirement]]\nid = 'mine'\nname = 'mine'\nwhen = { 'python.environment' = true, 'sets.used' "
            "= true }\n"
            "[[download]]\nid = 'mine'\ntool = 'source'\nurl = 'https://example.invalid/a.tar.gz'\n"
            "when.'python.minor' = '3.11'");
        const Planned planned(Plan{"2.14.1"}, soundMachine(), catalog);
        VERIFY_CONTAINS(planned.commands("python"), " mine");
        QCOMPARE(planned.downloads().value(0), "https://example.invalid/a.tar.gz");
    }

    void aFactThatComesTooLateIsRefusedOnlyInOurRecipes_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("fact");
        QTest::newRow("compiler by a later fact")
            << "[[compiler_preference]]\nid = 'a'\nfamily = 'gcc'\nwhen.'python.minor' = '3.8'"
            << "python.minor";
        QTest::newRow("Bazel by an answer")
            << "[[download]]\nid = 'a'\ntool = 'bazel'\nurl = 'a'\nwhen.TF_NEED_CUDA = true"
            << "TF_NEED_CUDA";
        QTest::newRow("toolkit by the GPU") << "[[toolkit]]\nid = 'a'\ncuda = '{driver.cuda}'\ncudnn = '8'"
                                            << "driver.cuda";
        QTest::newRow("preset by what follows from the answers")
            << "[[option]]\nid = 'a'\ngroup = 'cpu'\nlabel = 'A'\nhelp = ''\ntype = 'text'\npresets = [{ "
               "value = '{sets.used}' }]"
            << "sets.used";
    }

    void aFactThatComesTooLateIsRefusedOnlyInOurRecipes() {
        QFETCH(QString, recipe);
        QFETCH(QString, fact);
        VERIFY_CONTAINS(errorFrom([&] { requireFactsInTime(TomlNode::parse(recipe.toUtf8(), "ours.toml")); }),
                        "the fact “" + fact + "” has no value yet");
        const Catalog catalog = catalogWith(recipe);
        QCOMPARE(Planned(Plan{"2.14.1"}, Machine(), catalog).setup.fact("tensorflow"), "2.14.1");
    }

    void anEntryReplacesOursInItsPlace() {
        const Catalog catalog = catalogWith("[[flag]]\nid = 'verbose-failures'\nbuild = ['--keep_going']");
        VERIFY_CONTAINS(Planned(Plan{"2.14.1"}, soundMachine(), catalog).commands("compile"),
                        "--config=opt --keep_going --jobs");
    }

    void aReleaseIsLikeAnEarlierOne() {
        const Catalog catalog = catalogWith("[[release]]\nid = '9.0'\nlike = '2.21'\nbazel = '7.7.0'\n"
                                            "[[release]]\nid = '2.14'\nlike = '2.14'\nbazel = '6.5.0'");
        const Planned added(Plan{"9.0.0"}, soundMachine(), catalog);
        QCOMPARE(added.setup.bazel.version, "7.7.0");
        QCOMPARE(added.severity("nearest-recipe"), "none");
        QCOMPARE(assessReleases("tensorflow", soundMachine(), catalog, exampleFolders()).first().version,
                 "9.0.0");
        const Planned changed(Plan{"2.14.1"}, soundMachine(), catalog);
        QCOMPARE(changed.setup.bazel.version, "6.5.0");
        QCOMPARE(changed.setup.fact("release.latest"), "2.14.1");
    }

    void halfTheJobsAreHalfOfThoseRecommended() {
        const Catalog catalog = catalogWith(check("fix = { label = 'A', set = { 'build.jobs' = 'half' } }"));
        const Planned planned(Plan{"2.14.1"}, soundMachine(), catalog);
        const int jobs = planned.setup.fact("build.jobs").toInt();
        QVERIFY(jobs >= 4);
        QCOMPARE(planned.finding("mine").fix->set["build.jobs"].toInt(), jobs / 2);
    }

    void aUserAddsAndReplacesPatches() {
        const Sandbox sandbox;
        sandbox.write("patches/mine.patch", "my diff\n");
        sandbox.write("patches/mine.toml",
                      "format = 1\n[[patch]]\nid = 'mine'\nfile = 'mine.patch'\nreason = 'Mine.'\nwhen.glibc "
                      "= '>=2.30'\n"
                      "[[patch]]\nid = 'numpy-bfloat16'\nfile = 'mine.patch'\nreason = 'Better.'\n");
        const Catalog catalog = Catalog::load(sandbox.path());
        const Planned planned(Plan{"2.3.4"}, soundMachine(), catalog);
        QCOMPARE(planned.patches(), (QStringList{"numpy-bfloat16", "mine"}));
        QCOMPARE(planned.setup.patches().first()->diff, "my diff\n");
    }

    void faults_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& recipe, const QString& message) {
            QTest::newRow(name) << recipe << message;
        };
        const QString release = "[[release]]\nlike = '2.21'\n";
        row("unknown kind", "[[chek]]", "line 2: unknown key “chek”");
        row("unknown key", check("wen = {}"), "line 7: unknown key “wen”");
        row("unknown fact", check("when = [{ arch = 'x' },\n{ 'gcc.version' = '>1' }]"),
            "line 8: unknown fact “gcc.version”");
        row("unknown fact in a text", "[[flag]]\nid = 'a'\nbuild = ['-j{cores}']",
            "line 4: unknown fact “cores”");
        row("faulty regex", check("when.arch = '~('"), "line 7: “(” is not a valid regular expression");
        row("version as a number", check("when.glibc = 2.30"), "line 7: “glibc” must be text");
        row("fix of something else", check("fix = { label = 'A', set = { package = 'b' } }"),
            "line 7: a fix cannot change “package”");
        row("fix of an unknown answer", check("fix = { label = 'A', set = { 'configure.TF_X' = 1 } }"),
            "line 7: unknown fact “TF_X”");
        row("id that is a path", "[[flag]]\nid = '../a'", "line 3: an id holds only");
        row("release that is no version", release + "id = 'nightly'", "line 4: this id must be a version");
        row("release like none", "[[release]]\nid = '9.0'\nlike = '8.0'",
            "line 4: there is no earlier entry “8.0”");
        row("release with nothing else", "[[release]]\nid = '9.0'", "line 2: the key “latest” is missing");
        row("latest of another release", release + "id = '9.0'\nlatest = '0.1'",
            "line 5: “latest” must be a version of 9.0");
        row("empty Bazel", release + "id = '9.0'\nbazel = ''", "line 5: “bazel” must not be empty");
        row("no memory for a job", release + "id = '9.0'\njob_memory_mb = 0",
            "line 5: “job_memory_mb” must be a whole number");
        for (const QString range : {"3.9-3.12", "3.9", ">=3.9,<3.13", "3.9..", "3.9 .. 3.12", "none"})
            row(qPrintable("release for " + range), release + "id = '9.0'\npython = '" + range + "'",
                "line 5: “" + range + "” is not a range of versions");
        for (const QString range : {">=2.30,<3", "2.30..", "..2.30", "=>2.30", "<", ">=2.x"})
            row(qPrintable("matcher " + range), check("when.glibc = '!" + range + "'"),
                "line 7: “" + range + "” is not a range of versions");
        row("unknown compiler", release + "id = '9.0'\ncompiler = 'llvm'", "line 5: “compiler” is “llvm”");
        row("switch in quotes", release + "id = '9.0'\nhermetic_cuda = 'true'",
            "line 5: “hermetic_cuda” must be true or false");
        row("fix to no environment", check("fix = { label = 'A', set = { 'python.environment' = 'new' } }"),
            "line 7: “python.environment” is “new”");
        row("fix to no number", check("fix = { label = 'A', set = { 'build.jobs' = 'few' } }"),
            "line 7: “build.jobs” must be a whole number");
        row("empty address", "[[download]]\nid = 'source'\ntool = 'source'\nurl = ''",
            "line 5: “url” must not be empty");
        row("nothing to verify with",
            "[[package]]\nid = 'a'\nname = 'a'\ntarget = '//a'\nwheels = 'a'\nverify = []",
            "line 7: “verify” must begin");
        row("choice of nothing",
            "[[option]]\nid = 'a'\ngroup = 'cpu'\nlabel = 'A'\nhelp = ''\ntype = 'choice'\nchoices = []",
            "line 8: “choices” must not be empty");
        row("patch without its file", "[[patch]]\nid = 'a'\nreason = 'A.'\nfile = 'a.patch'",
            "line 5: Cannot read");
        for (const QString kind : {"release", "cuda", "package", "question", "option", "flag", "requirement",
                                   "download", "compiler", "gpu", "system_package", "check", "patch"})
            row(qPrintable("empty " + kind), "[[" + kind + "]]", "line 2: the key “");
    }

    void faults() {
        QFETCH(QString, recipe);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorFrom([&] { catalogWith(recipe); }), "/recipes/mine.toml, " + message);
    }

    void aDownloadThatNoLongerAppliesIsABlocker() {
        QString recipe;
        for (const QString id : {"source", "git", "bazel-bootstrap", "bazel-x86_64", "micromamba-x86_64"})
            recipe += "[[download]]\nid = '" + id +
                      "'\nwhen.arch = 'sparc'\ntool = 'git'\nurl = 'https://example.org'\n";
        const Catalog catalog = catalogWith(recipe);
        for (const SourceKind kind : {SourceKind::Release, SourceKind::Git}) {
            const Planned planned(Plan{.tensorflow = "2.3.4", .source = {kind}}, soundMachine(), catalog);
            QCOMPARE(planned.blockers(), (QStringList{"source-unavailable", "tools-unavailable"}));
            QVERIFY(planned.allSteps.isEmpty());
        }
        const Plan inImage{.tensorflow = "2.3.4", .container = {generatedImage}};
        QCOMPARE(containerImage(inImage, "x86_64", catalog).bazelUrl, "");
    }
};

QTEST_GUILESS_MAIN(RecipesTest)
#include "recipes_test.moc"
