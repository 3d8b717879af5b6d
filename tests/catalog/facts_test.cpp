#include "support/planned.h"
#include "support/run_command.h"
#include "support/sandbox.h"

using namespace wheelwright;

class FactsTest : public QObject {
    Q_OBJECT

private slots:

    void aMistypedNameDoesNotCompile() {
        const QByteArrayList lines{R"(#include "catalog/facts.h")",
                                   R"(using namespace wheelwright;)",
                                   R"(void use(Facts& facts, const char* unchecked) {)",
                                   R"(facts.value("tensorflow");)",
                                   R"(facts.value("tensorfow"); // wrong)",
                                   R"(facts["program.git"] = facts["release.bazel"];)",
                                   R"(facts["program.gti"] = "1"; // wrong)",
                                   R"(facts.insert({{"TF_NEED_CUDA", "1"}});)",
                                   R"(facts.insert({{"TF_NEEDS_CUDA", "1"}}); // wrong)",
                                   R"(facts.value(unchecked); // wrong)",
                                   R"(facts.value(QString("arch")); // wrong)",
                                   R"(TableKey("max_gcc").text();)",
                                   R"(TableKey("max_gc").text(); // wrong)",
                                   R"(})"};
        const Sandbox sandbox;
        const QString headers = TESTS_FOLDER "/../app";
        QStringList command{COMPILER, "-std=c++20", "-fPIC", "-fsyntax-only", "-I", headers};
        for (const QString& folder : QString(QT_INCLUDES).split(':', Qt::SkipEmptyParts))
            command << "-isystem" << folder;
        const QString errors = runCommand(command << sandbox.write("use.cpp", lines.join('\n'))).all();
        for (qsizetype i = 0; i < lines.size(); ++i) {
            // GCC reports the error in the header, and names this line as the place of the call.
            const QRegularExpression place(QString(R"(use\.cpp:%1:\d+: +(error|in .constexpr))").arg(i + 1));
            QVERIFY2(errors.contains(place) == lines[i].endsWith("// wrong"),
                     qPrintable(lines[i] + '\n' + errors.left(800)));
        }
    }

    void theRecipesDefineEachAnswerThatTheCodeReads() {
        QStringList defined;
        for (const Question& question : builtInCatalog().questions + builtInCatalog().options)
            defined << question.factName();
        for (const QString& name : toStringList(factNames::answers))
            QVERIFY2(defined.contains(name), qPrintable(name));
    }

    void aFactCannotBeReadBeforeItHasAValue() {
        Facts facts = Facts::unresolved();
        QVERIFY_THROWS_EXCEPTION(std::logic_error, facts.value("cuda.path"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, facts["cuda.path"]);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, facts.contains("TF_NEED_CUDA"));
        QCOMPARE(expand(QString("{cuda.path}"), facts), "");
        QCOMPARE(facts.withUnresolvedAsEmpty().value("cuda.path"), "");
        facts.insert("cuda.version", "11.8");
        QCOMPARE(facts.value("cuda.version"), "11.8");
        facts.finish(FactStage::Toolkit);
        QCOMPARE(facts.value("cuda.path"), "");
        QVERIFY_THROWS_EXCEPTION(std::logic_error, facts.value("compiler.path"));
    }

    void aFactCannotBeSetAfterItsStage() {
        Facts facts = Facts::unresolved();
        facts.finish(FactStage::Toolkit);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, facts.insert("cuda.path", "/opt/cuda"));
    }

    void everyFactCanBeReadAfterResolving() {
        const Setup setup = resolve(Plan{"2.14.1"}, Machine(), builtInCatalog(), exampleFolders());
        for (const factNames::Group& group : factNames::groups)
            QVERIFY(setup.facts.isFinished(group.stage));
    }

    void theManualNamesEveryFact() {
        const QString manual = contentOf(TESTS_FOLDER "/../docs/recipes.md");
        static const QRegularExpression generic(
            R"(\A(release|cuda|cudnn|cublas|tensorrt|nccl|rocm|program)\.)");
        for (const QString& name : builtInFacts()) {
            const QString key = QString(name).remove(generic);
            QVERIFY2(manual.contains('`' + name + '`') || manual.contains('`' + key + '`'), qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(FactsTest)
#include "facts_test.moc"
