// A build that reports success was made from today's inputs. With real Bazel.
// WHEELWRIGHT_SEEDS=N tries N sequences of changes.
#include "base/files.h"
#include "record/build_folder.h"
#include "support/small_build.h"

#include <QRandomGenerator>
#include <QTest>

#include <csignal>

using namespace wheelwright;

namespace {

// Its library says what it was made from: one digit for each input.
struct MarkedBuild : SmallBuild {
    enum Input { Source, Flag, Header, Compiler, Patch, PythonFile, InputCount };

    MarkedBuild() {
        useReadyEnvironment();
        plan.build.memoryMb = 2048;
        plan.tools.compiler = sandbox.path("bin/gcc");
        sandbox.write("workspace/tensorflow/patched.h", "#define PATCH 0\n");
        sandbox.write("home/data/tf-wheelwright/patches/mark.patch",
                      "--- a/tensorflow/patched.h\n+++ b/tensorflow/patched.h\n@@ -1 +1 @@\n-#define PATCH "
                      "0\n+#define PATCH 1\n");
        sandbox.write("home/data/tf-wheelwright/patches/mark.toml",
                      "format = 1\n[[patch]]\nid = 'mark'\nfile = 'mark.patch'\nreason = 'A mark.'\n");
        edit("tensorflow/BUILD", "matmul.cc\"", "matmul.cc\", 'patched.h'");
        edit(smallKernel, {},
             "#include <site.h>\n#include \"tensorflow/patched.h\"\n"
             R"(#define SOURCE 0
extern "C" int mark() { return 100000 + 10000 * SOURCE + 1000 * FLAG + 100 * HEADER + 10 * COMPILER + PATCH; })");
        edit("tensorflow/__init__.py", {}, "MARK = 0");
        for (int input = 0; input < InputCount; ++input)
            set(input, 0);
    }

    void change(int input) { set(input, (values[input] + 1) % (input == Patch ? 2 : 10)); }

    void set(int input, int value) {
        const QString digit = QString::number(value);
        const QString before = QString::number(std::exchange(values[input], value));
        if (input == Source)
            edit(smallKernel, "define SOURCE " + before, "define SOURCE " + digit);
        else if (input == Flag)
            plan.build.flags = QStringList{"--copt=-DFLAG=" + digit};
        else if (input == Header)
            sandbox.write("system/include/site.h", "#define HEADER " + digit.toUtf8() + '\n');
        else if (input == Compiler)
            sandbox.writeProgram("bin/gcc", ("exec /usr/bin/gcc -isystem " + sandbox.path("system/include") +
                                             " -DCOMPILER=" + digit + " \"$@\"")
                                                .toUtf8());
        else if (input == Patch)
            plan.disabledPatches = value == 1 ? QStringList() : QStringList{"mark"};
        else
            edit("tensorflow/__init__.py", "MARK = " + before, "MARK = " + digit);
    }

    QString expected() const {
        QString digits = "1";
        for (const int value : values)
            digits += QString::number(value);
        return digits;
    }

    QString installed() const {
        return runCommand({plan.installInto + "/bin/python", "-c",
                           "import tensorflow as t; print(t._kernels.mark(), t.MARK, sep='')"})
            .all()
            .trimmed();
    }

    QString installedLibrary() const {
        const QString python = QDir(plan.installInto + "/lib").entryInfoList({"python*"}).value(0).filePath();
        return python + "/site-packages/tensorflow/libkernels.so";
    }

    // Ends a build with the signal once it has begun so many steps.
    void interrupt(int signal, int steps) const {
        const int attempt = state().attempts + 1;
        QProcess runner;
        runner.start(WHEELWRIGHT_PROGRAM, buildArguments());
        eventually([&] {
            return runner.state() == QProcess::NotRunning ||
                   (state().attempts == attempt && stepsOfLastAttempt().size() >= steps);
        });
        if (const auto pid = static_cast<pid_t>(runner.processId()); pid > 0)
            kill(pid, signal);
        resultOf(runner);
        eventually([&] { return processes().isEmpty(); });
    }

    std::array<int, InputCount> values{};
};

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

private slots:

    void afterAnyChangesTheCodeIsThatOfAColdBuild_data() {
        QTest::addColumn<uint>("seed");
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("WHEELWRIGHT_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << static_cast<uint>(seed);
    }

    // Each input changes once, alone, and the seed chooses the order and what else happens.
    void afterAnyChangesTheCodeIsThatOfAColdBuild() {
        QFETCH(uint, seed);
        QRandomGenerator random(seed);
        MarkedBuild build;
        VERIFY_STATUS(build.build(), 0);
        QList<int> inputs{0, 1, 2, 3, 4, 4, 5};
        QStringList mishaps{"stop", "kill", "second build", "move", "damage", "none", "none"};
        std::shuffle(inputs.begin(), inputs.end(), random);
        std::shuffle(mishaps.begin(), mishaps.end(), random);
        for (const int input : std::as_const(inputs)) {
            const QString mishap = mishaps.takeLast();
            const QString story = QString("input %1, then: %2").arg(input).arg(mishap);
            build.change(input);
            if (mishap == "stop" || mishap == "kill") {
                build.interrupt(mishap == "stop" ? SIGINT : SIGKILL, random.bounded(1, 6));
            } else if (mishap == "second build") { // of the same source, through the same cache
                const QString own = std::exchange(build.folders.build, build.sandbox.path("second"));
                const int flag = build.values[MarkedBuild::Flag];
                build.change(MarkedBuild::Flag);
                VERIFY_STATUS(build.build(), 0);
                QCOMPARE(build.installed(), build.expected());
                build.set(MarkedBuild::Flag, flag);
                build.folders.build = own;
            } else if (mishap == "move") {
                const QString before = std::exchange(build.folders.build, build.sandbox.path("moved"));
                movePath(before, build.folders.build);
            } else if (mishap == "damage") {
                writeFile(build.state().wheel->path, "damaged");
                writeFile(build.installedLibrary(), "damaged");
            }
            const CommandResult result = build.build();
            QVERIFY2(result.status == 0, qPrintable(story + '\n' + result.all()));
            QVERIFY2(build.installed() == build.expected(),
                     qPrintable(story + ": " + build.installed() + " is not " + build.expected()));
            QCOMPARE(sha256OfFile(build.state().wheel->path), build.state().wheel->sha256);
        }

        const QString library = sha256OfFile(build.installedLibrary());
        build.folders.build = build.sandbox.path("cold");
        build.plan.build.diskCache = false;
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(sha256OfFile(build.installedLibrary()), library);
    }

    void aNewFolderGetsNoObjectThatWasMadeWithAnOlderHeader() {
        MarkedBuild build;
        VERIFY_STATUS(build.build(), 0);
        build.sandbox.write("system/include/unrelated.h", "");
        VERIFY_STATUS(build.resume(), 0);
        QCOMPARE(build.stepsOfLastAttempt(), QStringList{"compile"});

        build.change(MarkedBuild::Header);
        build.folders.build = build.sandbox.path("second");
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(build.installed(), build.expected());
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputs_test.moc"
