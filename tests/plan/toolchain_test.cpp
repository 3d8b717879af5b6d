#include "base/files.h"
#include "steps/script.h"
#include "steps/steps.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QProcess>
#include <QTest>

using namespace wheelwright;

namespace {

// Nothing on it suits an old release.
Machine newMachine(const QString& arch = "x86_64") {
    Machine machine;
    machine.cpu = {.arch = arch, .cores = 4};
    machine.memory = {.total = 16 * gibibyte, .available = 16 * gibibyte};
    machine.system.glibc = "2.41";
    machine.compilers << Compiler{"gcc", "14.2.0", "/usr/bin/gcc", "/usr/bin/g++", "-march=native"};
    machine.pythons << Python{"3.13.5", "/usr/bin/python3", "system", true, "venv"};
    return machine;
}

Machine withPython(const Python& python) {
    Machine machine = newMachine();
    machine.pythons << python;
    return machine;
}

Plan planWithPython(const QString& tensorflow, const QString& python, const QString& environment) {
    return {.tensorflow = tensorflow, .tools = {.python = python}, .pythonEnvironment = environment};
}

template <typename Kind> QList<Kind> actionsOf(const Step& step) {
    QList<Kind> found;
    for (const Action& action : step.actions) {
        if (const auto* one = std::get_if<Kind>(&action))
            found << *one;
    }
    return found;
}

// The first command with this text in it; one with no words if there is none.
Run runWith(const Step& step, const QString& text) {
    for (const Run& run : actionsOf<Run>(step)) {
        if (run.command.join(' ').contains(text))
            return run;
    }
    return {};
}

bool runs(const Step& step, const QString& text) {
    return !runWith(step, text).command.isEmpty();
}

// Gives what the script printed, with its status if it failed.
QString bash(const QString& script) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("bash", {"-ec", script});
    process.waitForFinished(patienceMs);
    const QString output = QString::fromUtf8(process.readAll()).trimmed();
    return process.exitCode() == 0 ? output : output + " status " + QString::number(process.exitCode());
}

} // namespace

class ToolchainTest : public QObject {
    Q_OBJECT

    Step step(const QString& id, const Plan& plan, const Machine& machine) const {
        return step(id, plan, machine, {"/build", "/downloads", "/tools"});
    }

    Step step(const QString& id, const Plan& plan, const Machine& machine, const Folders& folders) const {
        for (const Step& one : steps(resolve(plan, machine, m_catalog, folders), machine)) {
            if (stepId(one.kind) == id)
                return one;
        }
        return {};
    }

    // Performs a step as the exported script would, with every download already in the cache.
    QString perform(const Step& step, const QString& then) const {
        return bash(contentOf(":/resources/scripts/script_prelude.sh") + stepCommands(step) + then);
    }

    Folders foldersIn(const QString& name) const {
        return {m_sandbox.path(name + "/build"), m_sandbox.path(name + "/downloads"),
                m_sandbox.path(name + "/tools")};
    }

    Sandbox m_sandbox;
    Catalog m_catalog = Catalog::load(m_sandbox.path("none"));

private slots:

    void anOldReleaseGetsItsPythonAndCompiler() {
        const Step toolchain = step("toolchain", {.tensorflow = "1.14.0"}, newMachine());
        QCOMPARE(actionsOf<Download>(toolchain).size(), 1);
        QVERIFY(!actionsOf<Download>(toolchain).first().sha256Url.isEmpty());
        const Run python = runWith(toolchain, "python=3.7");
        QCOMPARE(python.command.value(0), "/tools/micromamba");
        QVERIFY(python.command.contains("--override-channels") && python.usesNetwork);
        QCOMPARE(python.doneMarker, "/tools/python-3.7/.complete");
        QVERIFY(runs(toolchain, "gxx_linux-64=8"));
        QVERIFY(runs(toolchain, "-gcc -march=native -x c++"));
    }

    void aFetchedCompilerCanReadPythonsHeader() {
        const Step old = step("toolchain", {.tensorflow = "1.14.0"}, newMachine());
        QVERIFY(runWith(old, "gxx_linux-64").command.contains("libxcrypt"));
        QVERIFY(runs(old, "crypt.h") && runs(old, "-include Python.h"));
        const Step recent = step("toolchain", {.tensorflow = "2.14.1"}, newMachine());
        QVERIFY(runs(recent, "clangxx=16") && !runs(recent, "crypt.h") && !runs(recent, "Python.h"));
    }

    void anInstalledMicromambaIsUsed() {
        Machine machine = newMachine();
        machine.system.programs["micromamba"] = "/opt/bin/micromamba";
        const Step toolchain = step("toolchain", {.tensorflow = "1.14.0"}, machine);
        QVERIFY(actionsOf<Download>(toolchain).isEmpty());
        QVERIFY(runs(toolchain, "/opt/bin/micromamba create"));
    }

    void suitableToolsAreNotFetched() {
        Machine machine = withPython({"3.11.2", "/usr/bin/python3.11", "system", true, "venv"});
        machine.compilers << Compiler{"gcc", "12.2.0", "/usr/bin/gcc-12", "/usr/bin/g++-12"};
        QVERIFY(step("toolchain", {.tensorflow = "2.14.1"}, machine).actions.isEmpty());
        QVERIFY(!step("compile", {.tensorflow = "2.14.1"}, machine).actions.isEmpty());
    }

    void bazelGetsTheFetchedCompilerWithItsBinutils() {
        const Plan plan{.tensorflow = "1.14.0"};
        QVERIFY(runs(step("toolchain", plan, newMachine()), "-linux-gnu-ld /tools/gcc-8-x86_64/links/ld"));
        const Run compile = runWith(step("compile", plan, newMachine()), "bazel build");
        QVERIFY(compile.environment["CC"].startsWith("/tools/gcc-8-x86_64/bin/"));
        QCOMPARE(compile.pathPrefix.size(), 2);
        QCOMPARE(compile.pathPrefix.first(), "/tools/gcc-8-x86_64/links");
        QVERIFY(compile.pathPrefix.last().startsWith("/tools/environments/tensorflow-1.14.0-"));
    }

    void bazelComesInTheFormThatExists_data() {
        QTest::addColumn<QString>("tensorflow");
        QTest::addColumn<QString>("arch");
        QTest::addColumn<QString>("ending");
        QTest::newRow("installer") << "1.4.1"
                                   << "x86_64"
                                   << "-installer-linux-x86_64.sh";
        QTest::newRow("binary") << "1.14.0"
                                << "x86_64"
                                << "-linux-x86_64";
        QTest::newRow("Arm binary") << "2.6.5"
                                    << "aarch64"
                                    << "-linux-arm64";
        QTest::newRow("old Arm") << "2.4.4"
                                 << "aarch64"
                                 << "-dist.zip";
        QTest::newRow("POWER") << "2.14.1"
                               << "ppc64le"
                               << "-dist.zip";
    }

    void bazelComesInTheFormThatExists() {
        QFETCH(const QString, tensorflow);
        QFETCH(const QString, arch);
        QFETCH(const QString, ending);
        const auto downloads =
            actionsOf<Download>(step("bazel", {.tensorflow = tensorflow}, newMachine(arch)));
        QCOMPARE(downloads.size(), 1);
        QVERIFY2(downloads.first().url.endsWith(ending), qPrintable(downloads.first().url));
        QCOMPARE(downloads.first().sha256Url, downloads.first().url + ".sha256");
    }

    void theInstallerRunsOnceAndLeavesHomeAlone() {
        const Folders folders = foldersIn("installer");
        const Plan plan{.tensorflow = "1.4.1", .source = {SourceKind::Folder, "/source"}};
        const Step bazel = step("bazel", plan, newMachine(), folders);
        const QString installer = m_sandbox.write(
            actionsOf<Download>(bazel).first().file.mid(m_sandbox.path().size()),
            "echo installing; touch ~/.bazelrc; install -D /bin/echo \"${1#--prefix=}/bin/bazel\"");
        writeFile(installer + ".received", sha256OfFile(installer).toLatin1());
        const QString use = folders.programs() + "/bazel build";
        const QString used = "--output_base=" + folders.bazelOutput() +
                             " --host_jvm_args=-Xmx3840m "
                             "--host_jvm_args=-Djava.util.logging.config.file=/dev/null "
                             "--nowrite_command_log build";
        QCOMPARE(perform(bazel, use), "installing\n" + used);
        QCOMPARE(perform(bazel, use), used);
        QVERIFY(!QFile::exists(m_sandbox.path("home/.bazelrc")));
    }

    void aBazelFromAFolderOfArchivesIsThatBuildsAlone() {
        const Folders folders = foldersIn("own");
        const Plan plan{.tensorflow = "1.14.0",
                        .source = {SourceKind::Folder, "/source"},
                        .build = {.distdir = m_sandbox.path("archives")}};
        const Step bazel = step("bazel", plan, newMachine(), folders);
        for (const QByteArray says : {"private", "corrected"}) {
            const QString own = m_sandbox.writeProgram("archives/bazel-0.24.1-linux-x86_64", "echo " + says);
            writeFile(own + ".sha256", sha256OfFile(own).toLatin1());
            QCOMPARE(perform(bazel, folders.programs() + "/bazel build"), says);
        }
        QVERIFY(!QFile::exists(folders.tools));
    }

    void theBootstrapSuitsItsEra_data() {
        QTest::addColumn<QString>("tensorflow");
        QTest::addColumn<QString>("arguments");
        QTest::newRow("0.15") << "1.12.3"
                              << "";
        QTest::newRow("0.26") << "1.15.5"
                              << "--host_javabase=@local_jdk//:jdk";
        QTest::newRow("6.1") << "2.14.1"
                             << "--tool_java_runtime_version=local_jdk";
    }

    void theBootstrapSuitsItsEra() {
        QFETCH(const QString, tensorflow);
        QFETCH(const QString, arguments);
        const Step bazel = step("bazel", {.tensorflow = tensorflow}, newMachine("ppc64le"));
        const Run compile = runWith(bazel, "compile.sh");
        QCOMPARE(compile.environment.value("EXTRA_BAZEL_ARGS"), arguments);
        QCOMPARE(compile.environment.value("EMBED_LABEL"), treeBazelVersion());
        QCOMPARE(compile.environment.value("JAVA_HOME", "inherited"), "");
        QCOMPARE(actionsOf<WriteLauncher>(bazel).first().path, compile.pathPrefix.first() + "/python");
    }

    void anOldBazelIsBootstrappedWithTheOldCompiler() {
        const Step bazel = step("bazel", {.tensorflow = "1.15.5"}, newMachine("ppc64le"));
        QVERIFY(runWith(bazel, "compile.sh").environment["CC"].startsWith("/tools/gcc-8-ppc64le/"));
    }

    void bazeliskIsToldTheVersion() {
        Machine machine = newMachine();
        machine.bazels << Bazel{.path = "/bin/bazelisk", .program = "/bin/bazelisk", .isBazelisk = true};
        Plan plan{.tensorflow = "1.14.0", .tools = {.bazel = "/bin/bazelisk"}};
        QVERIFY(actionsOf<Download>(step("bazel", plan, machine)).isEmpty());
        const Run configure = actionsOf<Configure>(step("configure", plan, machine)).first().run;
        QCOMPARE(configure.environment["USE_BAZEL_VERSION"], "0.24.1");
        QVERIFY(configure.usesNetwork);

        plan.source = {.kind = SourceKind::Git, .ref = "master"};
        const Step compile = step("compile", plan, machine);
        QVERIFY(std::holds_alternative<ReadBazelVersion>(compile.actions.first()));
        QCOMPARE(runWith(compile, "bazel build").environment["USE_BAZEL_VERSION"], treeBazelVersion());
    }

    void release13ConfiguresWithABufferedPython() {
        const Run run =
            actionsOf<Configure>(step("configure", {.tensorflow = "1.3.1"}, newMachine())).first().run;
        QCOMPARE(run.environment.value("PYTHONUNBUFFERED", "inherited"), "");
    }

    void python2IsIsolatedWithVirtualenv() {
        const Machine machine = withPython({"2.7.18", "/usr/bin/python2", "system", true, "virtualenv"});
        const Step python = step("python", planWithPython("1.4.1", "/usr/bin/python2", "isolated"), machine);
        QVERIFY(runs(
            python,
            "/usr/bin/python2 -m virtualenv --no-download --clear /tools/environments/tensorflow-1.4.1-"));
        QVERIFY(runs(python, "pip>=19.3"));
        QVERIFY(runs(python, "enum34"));
    }

    void aSharedEnvironmentSeesAVenvsPackages() {
        const QString mine = m_sandbox.path("it's mine");
        const QString version = bash("python3 -c 'import sys; print(\"%d.%d\" % sys.version_info[:2])'");
        QCOMPARE(bash("python3 -m venv --without-pip \"" + mine + '"'), "");
        m_sandbox.write("it's mine/lib/python" + version + "/site-packages/only_mine.py", "print('seen')");
        const Folders folders = foldersIn("shared");
        Step python = step("python", planWithPython("2.14.1", mine + "/bin/python", "shared"),
                           withPython({version, mine + "/bin/python", "venv", true, "venv"}), folders);
        python.actions.removeIf([](const Action& action) {
            return std::holds_alternative<Run>(action) && std::get<Run>(action).usesNetwork;
        });
        QStringList& create = std::get<Run>(python.actions[0]).command;
        const QString environment = create.last();
        create << "--without-pip"; // which Debian packages apart
        QCOMPARE(perform(python, environment + "/bin/python -c 'import only_mine'"), "seen");
    }

    void anExistingEnvironmentGetsOnlyWhatItLacks() {
        Python mine{"3.11.7", "/mine/bin/python", "conda", true, "venv"};
        mine.packages = {{"numpy", "1.26.4"}, {"setuptools", "69"}, {"wheel", "0.42"}};
        const Plan plan = planWithPython("2.14.1", mine.path, "existing");
        const Step python = step("python", plan, withPython(mine));
        QCOMPARE(python.actions.size(), 1);
        QVERIFY(runs(python, "/mine/bin/python -m pip install") && runs(python, "packaging"));

        mine.packages["packaging"] = "24.0";
        QVERIFY(step("python", plan, withPython(mine)).actions.isEmpty());
    }

    void pipGetsTheArchivesAndItsOwnVariables() {
        Plan plan{.tensorflow = "2.14.1"};
        plan.build = {.environment = {{"PIP_NO_INDEX", "1"}, {"CFLAGS", "-g"}}, .distdir = "/archives"};
        const Run pip = runWith(step("python", plan, newMachine()), "numpy");
        QVERIFY(pip.command.contains("--find-links=/archives"));
        QCOMPARE(pip.environment.keys(), (QStringList{"PIP_DISABLE_PIP_VERSION_CHECK", "PIP_NO_INDEX",
                                                      "PIP_PREFER_BINARY", "PYTHONNOUSERSITE"}));
    }

    void theWheelGoesIntoTheUsersEnvironmentAsItIs() {
        Python mine{"3.7.12", "/mine/bin/python", "conda", true, "venv", {{"tensorflow-gpu", "1.14.0"}}};
        const Step install =
            step("install", {.tensorflow = "1.14.0", .installInto = "/mine"}, withPython(mine));
        QVERIFY(actionsOf<EmptyFolder>(install).isEmpty());
        const QList<Run> commands = actionsOf<Run>(install);
        QCOMPARE(commands.size(), 1);
        QCOMPARE(commands[0].command.first(), "/mine/bin/python");
        QCOMPARE(commands[0].wheelFrom, "/build/candidate");
        QVERIFY(commands[0].command.contains("--require=protobuf>=3.9.2,<3.20"));
        QVERIFY(commands[0].command.filter("--pip=").isEmpty());
    }

    // Bazel compiles everything again when the environment of its actions changes.
    void fewerJobsChangeNothingButTheCommand() {
        Plan plan{.tensorflow = "2.14.1", .build = {.jobs = 4}};
        const Machine machine = newMachine();
        const Step configure = step("configure", plan, machine);
        const Run before = runWith(step("compile", plan, machine), "--jobs=4");
        plan.build.jobs = 1;
        const Run after = runWith(step("compile", plan, machine), "--jobs=1");
        QCOMPARE(stepCommands(step("configure", plan, machine)), stepCommands(configure));
        QCOMPARE(after.environment, before.environment);
        QCOMPARE(after.pathPrefix, before.pathPrefix);
    }

    void theSharedCacheIsUsedUnlessThePlanHasNoneOrAnother() {
        const auto caches = [this](const Plan& plan) {
            return runWith(step("compile", plan, newMachine()), "bazel build")
                .command.filter("--disk_cache=")
                .size();
        };
        QCOMPARE(caches({.tensorflow = "2.14.1"}), 1);
        QCOMPARE(caches({.tensorflow = "2.14.1", .build = {.diskCache = false}}), 0);
        QCOMPARE(caches({.tensorflow = "2.14.1", .remote = {"http://127.0.0.1"}}), 0);
    }
};

QTEST_GUILESS_MAIN(ToolchainTest)
#include "toolchain_test.moc"
