#include "base/version.h"
#include "machine/container_host.h"
#include "machine/description.h"
#include "machine/probes.h"
#include "support/fake_machine.h"
#include "support/text_checks.h"

#include <QJsonArray>

using namespace wheelwright;

namespace {

template <typename Tool> QStringList described(const QList<Tool>& tools) {
    QStringList lines;
    for (const Tool& tool : tools)
        lines << describe(tool);
    return lines;
}

QString askPython(const QString& expression) {
    return LocalHost()
        .run("/usr/bin/python3", {"-c", "import os, platform, sys; print(" + expression + ')'})
        .text.trimmed();
}

// The real interpreter, installed afresh under `prefix` with only the modules that it needs to start.
void installPython(FakeMachine& fake, const QString& prefix) {
    const QString library = askPython("os.path.dirname(os.__file__)");
    const QString copy = prefix + "/lib/" + QFileInfo(library).fileName();
    fake.file(copy + "/lib-dynload/empty");
    for (const QString& name : QDir(library).entryList({"*.py", "encodings", "venv"}))
        QFile::link(library + '/' + name, fake.outside(copy + '/' + name));
    QDir().mkpath(fake.outside(prefix + "/bin"));
    QFile::copy("/usr/bin/python3", fake.outside(prefix + "/bin/python3"));
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:

    void systems_data() {
        QTest::addColumn<QString>("installer");
        QTest::addColumn<QString>("assembler");
        QTest::addColumn<QString>("binutils");
        QTest::newRow("apt") << "apt-get"
                             << "GNU assembler (GNU Binutils for Ubuntu) 2.26.1"
                             << "2.26";
        QTest::newRow("dnf") << "dnf"
                             << "GNU assembler version 2.32-31.fc31"
                             << "2.32";
        QTest::newRow("yum") << "yum"
                             << "GNU assembler version 2.25.1-32.base.el7_4.2"
                             << "2.25";
        QTest::newRow("pacman") << "pacman"
                                << "GNU assembler (GNU Binutils) 2.44"
                                << "2.44";
        QTest::newRow("zypper")
            << "zypper"
            << "GNU assembler (GNU Binutils; SUSE Linux Enterprise 15) 2.41.0.20230908-150100.7.46"
            << "2.41";
    }

    void systems() {
        QFETCH(QString, installer);
        QFETCH(QString, assembler);
        FakeMachine fake;
        fake.distribution(installer, "2.30", {});
        fake.printing("/usr/bin/as", assembler + "\nCopyright (C) 2019");
        fake.file("/etc/os-release", "NAME=Example\nPRETTY_NAME=\"Example Linux 31\"\n");
        const System system = probeSystem(fake.host());
        QCOMPARE(system.name, "Example Linux 31");
        QCOMPARE(system.packageManager, QTest::currentDataTag());
        QCOMPARE(system.glibc, "2.30");
        QTEST(system.binutils, "binutils");
        QCOMPARE(system.programs.value("patch"), "/usr/bin/patch");
        QVERIFY(!system.programs.contains("python"));
    }

    void jdkIsReadFromItsNoteOrElseAsked() {
        FakeMachine fake;
        QCOMPARE(probeSystem(fake.host()).jdk, "");
        fake.printing("/usr/lib/jvm/default/bin/javac", "javac 1.8.0_252");
        fake.link("/usr/bin/javac", "/usr/lib/jvm/default/bin/javac");
        QCOMPARE(probeSystem(fake.host()).jdk, "8");
        fake.file("/usr/lib/jvm/default/release", "IMPLEMENTOR=\"Example\"\nJAVA_VERSION=\"17.0.9\"\n");
        QCOMPARE(probeSystem(fake.host()).jdk, "17");
    }

    void listsEachWorkingCompilerOnce() {
        FakeMachine fake;
        fake.variable("PATH", "/usr/lib/ccache:/usr/bin");
        fake.compiler("/usr/lib/ccache/gcc", "12.2.0");
        fake.compiler("/usr/bin/gcc-12", "12.2.0");
        fake.link("/usr/bin/gcc", "/usr/bin/gcc-12");
        fake.program("/usr/bin/g++");
        fake.compiler("/usr/bin/gcc-ar", "12.2.0");
        fake.program("/usr/bin/gcc-9", "echo \"cannot execute 'cc1plus'\"; exit 1");
        fake.compiler("/usr/lib/llvm-17/bin/clang", "17.0.6");
        fake.compiler("/opt/rh/devtoolset-7/root/usr/bin/gcc", "7.3.1");
        const QList<Compiler> compilers = probeCompilers(fake.host());
        QCOMPARE(described(compilers),
                 (QStringList{"GCC 12.2.0 in /usr/bin/gcc", "Clang 17.0.6 in /usr/lib/llvm-17/bin/clang",
                              "GCC 7.3.1 in /opt/rh/devtoolset-7/root/usr/bin/gcc"}));
        QCOMPARE(compilers[0].cxx, "/usr/bin/g++");
    }

    void nativeFlags_data() {
        QTest::addColumn<QString>("arch");
        QTest::addColumn<QString>("refuses");
        QTest::addColumn<QString>("native");
        QTest::newRow("x86-64") << "x86_64"
                                << "-mnone"
                                << "-march=native";
        QTest::newRow("x86-64, newer than its compiler") << "x86_64"
                                                         << "*=native"
                                                         << "-march=x86-64";
        QTest::newRow("aarch64") << "aarch64"
                                 << "-mnone"
                                 << "-mcpu=native";
        QTest::newRow("aarch64 with an old Clang") << "aarch64"
                                                   << "*=native"
                                                   << "-march=armv8-a";
        QTest::newRow("POWER") << "ppc64le"
                               << "-march=*"
                               << "-mcpu=native";
        QTest::newRow("POWER, newer than its compiler") << "ppc64le"
                                                        << "-march=*|*=native"
                                                        << "-mcpu=power8";
    }

    void nativeFlags() {
        QFETCH(QString, arch);
        QFETCH(QString, refuses);
        FakeMachine fake;
        fake.processor(arch, 4, {});
        fake.compiler("/usr/bin/gcc", "4.8.5", refuses);
        QTEST(probeCompilers(fake.host()).value(0).native, "native");
    }

    void findsPythonsWhereTheirManagersKeepThem() {
        FakeMachine fake;
        fake.variable("PATH", "/home/ada/.pyenv/shims:/home/ada/env/bin:/usr/bin");
        fake.python("/home/ada/.pyenv/shims/python3", "3.8.18", "pyenv");
        fake.python("/usr/bin/python3.11", "3.11.2", "system",
                    "Keras_Applications-1.0.8 numpy-1.26.4 numpy-1.24.2-py3.11");
        fake.link("/usr/bin/python3", "/usr/bin/python3.11");
        fake.link("/home/ada/env/bin/python", "/usr/bin/python3.11");
        fake.python("/usr/bin/python3-config", "3.11.2", "system");
        fake.program("/usr/bin/python2", "echo 'error while loading shared libraries'; exit 127");
        fake.python("/home/ada/.pyenv/versions/2.7.18/bin/python", "2.7.18", "pyenv");
        fake.python("/home/ada/miniconda3/envs/old/bin/python", "3.6.15", "conda");
        fake.python("/srv/shared/bin/python", "3.9.18", "conda");
        fake.file("/home/ada/.conda/environments.txt", "/srv/shared\n/srv/deleted\n");
        const QList<Python> pythons = probePythons(fake.host());
        QStringList paths;
        for (const Python& python : pythons)
            paths << python.path;
        QCOMPARE(paths, (QStringList{"/home/ada/env/bin/python", "/usr/bin/python3",
                                     "/home/ada/.pyenv/versions/2.7.18/bin/python",
                                     "/home/ada/miniconda3/envs/old/bin/python", "/srv/shared/bin/python"}));
        QCOMPARE(pythons[1].packages,
                 (QMap<QString, QString>{{"keras-applications", "1.0.8"}, {"numpy", "1.26.4"}}));
    }

    void aRealInterpreterTellsItsKind() {
        FakeMachine fake;
        const QString name = "python" + versionPrefix(askPython("platform.python_version()"), 2);
        installPython(fake, "/opt/conda");
        fake.file("/opt/conda/conda-meta/history");
        fake.file("/opt/conda/include/" + name + "/Python.h");
        fake.file("/opt/conda/lib/" + name + "/ensurepip/__init__.py");
        installPython(fake, "/home/ada/.pyenv/versions/3");
        const LocalHost host = fake.host();
        QVERIFY(host.run("/opt/conda/bin/python3", {"-c", "import sys"}).succeeded);
        fake.file("/home/ada/env/pyvenv.cfg",
                  "home = " + fake.outside("/opt/conda/bin") + "\ninclude-system-site-packages = false\n");
        fake.link("/home/ada/env/bin/python", "/opt/conda/bin/python3");
        fake.file("/home/ada/env/lib/" + name + "/site-packages/numpy-1.26.4.dist-info/METADATA");

        const auto summary = [&](const QString& path) {
            const Python python = inspectPython(host, path).value_or(Python{});
            return QStringList{python.kind, python.hasHeaders ? "headers" : "", python.isolator,
                               python.packages.value("numpy")};
        };
        QCOMPARE(summary("/opt/conda/bin/python3").mid(0, 3), (QStringList{"conda", "headers", "venv"}));
        QCOMPARE(summary("/home/ada/.pyenv/versions/3/bin/python3").mid(0, 3),
                 (QStringList{"pyenv", "", ""}));
        QCOMPARE(summary("/home/ada/env/bin/python"), (QStringList{"venv", "headers", "venv", "1.26.4"}));
    }

    void readsEachFormOfBazel() {
        FakeMachine fake;
        fake.variable("PATH", "/opt/conda/bin:/usr/bin");
        fake.printing("/opt/conda/bin/bazel", "bazel 6.5.0- (@non-git)");
        fake.bazel("/home/ada/bin/bazel-7.4.1-linux-x86_64", "7.4.1");
        fake.bazel("/opt/vendor/bazel/bin/bazel", "0.5.4");
        fake.printing("/usr/bin/bazel", "not what its name says");
        QCOMPARE(described(probeBazels(fake.host())),
                 (QStringList{"Bazel 6.5.0 in /opt/conda/bin/bazel",
                              "Bazel 7.4.1 in /home/ada/bin/bazel-7.4.1-linux-x86_64",
                              "Bazel 0.5.4 in /opt/vendor/bazel/bin/bazel"}));
    }

    void looksBehindDebiansWrapper() {
        FakeMachine fake;
        fake.program("/usr/bin/bazel", "echo 'the version in .bazelversion is not installed'; exit 1");
        fake.printing("/usr/bin/bazel-4", "bazel no_version");
        fake.printing("/usr/bin/dpkg-query", "bazel-bootstrap\t4.2.3+ds-9");
        const QList<Bazel> bazels = probeBazels(fake.host());
        QCOMPARE(described(bazels), QStringList{"Bazel 4.2.3 in /usr/bin/bazel"});
        QCOMPARE(bazels[0].program, "/usr/bin/bazel-4");
    }

    void neverRunsBazelisk() {
        FakeMachine fake;
        const QString leaveTrace = ": > '" + fake.outside("/ran") + '\'';
        fake.program("/usr/local/bin/bazel", leaveTrace + " # BAZELISK_HOME");
        fake.program("/usr/lib/node/bazelisk.js", leaveTrace);
        fake.link("/usr/bin/bazel", "/usr/lib/node/bazelisk.js");
        QCOMPARE(described(probeBazels(fake.host())),
                 (QStringList{"Bazelisk in /usr/local/bin/bazel", "Bazelisk in /usr/bin/bazel"}));
        QVERIFY(!QFile::exists(fake.outside("/ran")));
    }

    void aProgramThatHangsTimesOutAlone() {
        FakeMachine fake;
        const QString hang = "exec /bin/sleep 600";
        fake.program("/usr/bin/nvidia-smi", hang);
        fake.program("/usr/bin/gcc-9", hang);
        fake.compiler("/usr/bin/gcc", "12.2.0");
        fake.python("/usr/bin/python3", "3.11.2", "system");
        const Machine machine = detectMachine(fake.host(std::chrono::seconds(4)));
        QCOMPARE(toJson(machine)["timed_out"].toArray(),
                 (QJsonArray{"/usr/bin/gcc-9", "/usr/bin/nvidia-smi"}));
        QCOMPARE(described(machine.compilers), QStringList{"GCC 12.2.0 in /usr/bin/gcc"});
        QCOMPARE(machine.pythons.size(), 1);
        QStringList lines;
        for (const MachineRow& row : describe(machine))
            lines += row.lines;
        VERIFY_CONTAINS(lines.join('\n'), "/usr/bin/nvidia-smi did not answer in time.");
    }

    void aProgramThatIsStillWorkingIsWaitedFor() {
        FakeMachine fake;
        fake.program("/usr/bin/bazel",
                     "/usr/bin/timeout 2 /bin/sh -c 'while :; do :; done'\necho bazel 6.5.0");
        const LocalHost host = fake.host(std::chrono::milliseconds(1500));
        QCOMPARE(described(probeBazels(host)), QStringList{"Bazel 6.5.0 in /usr/bin/bazel"});
        QCOMPARE(host.timedOut(), QStringList());
    }

    void aProgramThatWorksForEverTimesOut() {
        FakeMachine fake;
        fake.program("/usr/bin/bazel", "while :; do :; done");
        QVERIFY(fake.host(std::chrono::milliseconds(50)).run("/usr/bin/bazel", {}).timedOut);
    }

    // Bash on this machine plays the container, so the two implementations must agree.
    void aContainerAnswersAsThisMachineDoes() {
        const Sandbox sandbox;
        const QString program = sandbox.writeProgram("image/my tool", "echo \"$1\"");
        const LocalHost outside;
        const ContainerHost inside(outside, {"/bin/bash"}, {sandbox.path("shared")});
        const QString pattern = sandbox.path("image/my *");
        QCOMPARE(inside.glob({pattern, "/none/*"}), QStringList{program});
        QCOMPARE(inside.read(program), outside.read(program).trimmed());
        QCOMPARE(inside.canonical(program), outside.canonical(program));
        QCOMPARE(inside.findProgram("bash"), outside.findProgram("bash"));
        QCOMPARE(inside.run(program, {"$HOME 'x'"}).text, "$HOME 'x'");
        QVERIFY(inside.state(program).isFile && !inside.state(sandbox.path("image")).isWritable);
        QVERIFY(inside.state(sandbox.path("shared/new")).isWritable);
        QVERIFY(!inside.run("/bin/false", {}).succeeded);
        QVERIFY(inside.run("/bin/bash", {"-c", "exit 137"}).timedOut); // the status that `timeout` gives
        QCOMPARE(inside.timedOut(), QStringList{"/bin/bash"});
    }

    void aStoredMachineReadsAsItWasFound() {
        const auto words = [](const Machine& machine) {
            QStringList lines;
            for (const MachineRow& row : describe(machine))
                lines += row.lines;
            return lines;
        };
        Machine machine = detectMachine(LocalHost());
        machine.timedOut.clear();
        machine.graphics = {"535.54", "12.2", {{"Tesla T4", "7.5", 1 << 30}}};
        machine.libraries = {{"cuda", "11.8", "/opt/cuda"}};
        QCOMPARE(words(machineFromJson(toJson(machine))), words(machine));
    }

    void findsThisMachinesOwnTools() {
        const Sandbox sandbox;
        const LocalHost host({}, QProcessEnvironment::systemEnvironment(), std::chrono::seconds(60));
        const Machine machine = detectMachine(host);
        const QString gcc = host.run("/usr/bin/gcc", {"-dumpfullversion"}).text.trimmed();
        VERIFY_CONTAINS(described(machine.compilers).join('\n'), "GCC " + gcc + " in /usr/bin/gcc");
        QCOMPARE(describe(machine.pythons.value(0)),
                 "Python " + askPython("platform.python_version()") + " (system) in /usr/bin/python3");
        QCOMPARE(machine.bazels.value(0).path, "/usr/bin/bazel");
        QVERIFY(inRange(machine.bazels.value(0).version, ">=4"));
        QVERIFY(inRange(machine.system.glibc, ">=2.17") && inRange(machine.system.binutils, ">=2.25"));
        QCOMPARE(machine.cpu.arch, askPython("platform.machine()"));
        QCOMPARE(tryCompilerFlags(host, "/usr/bin/gcc", {"-O2"}), "");
        VERIFY_CONTAINS(tryCompilerFlags(host, "/usr/bin/gcc", {"-mnonsense"}), "-mnonsense");
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "tools_test.moc"
