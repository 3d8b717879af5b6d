#include "base/files.h"
#include "base/version.h"
#include "plan/plan_file.h"
#include "resolve/pinning.h"
#include "resolve/readiness.h"
#include "steps/script.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

using State = Readiness::State;

// With the toolkit that the release was tested with, and a GCC old enough for CUDA 8.
Machine gpuMachineFor(const QString& version) {
    const FactTable& release = *builtInCatalog().nearestRelease(version);
    Machine machine = soundMachine();
    addCuda(machine, release["cuda"], release["cudnn"]);
    machine.compilers << Compiler{"gcc", "5.5.0", "/usr/bin/gcc-5", "/usr/bin/g++-5", "-march=native"};
    return machine;
}

Machine machineOf(const QString& arch, const QString& jdk) {
    Machine machine = soundMachine();
    machine.cpu = {arch, {}, {}, 16};
    machine.system.jdk = jdk;
    machine.compilers[0].native = "-mcpu=native";
    return machine;
}

QString allCommands(const Planned& planned) {
    QString text;
    for (const Step& step : planned.allSteps)
        text += stepCommands(step);
    return text;
}

Readiness readinessOf(const QString& minor, const Machine& machine, const QString& package = "tensorflow") {
    for (const Readiness& one : assessReleases(package, machine, builtInCatalog(), exampleFolders())) {
        if (inRange(one.version, minor))
            return one;
    }
    return {};
}

QStringList recommendedFor(const Machine& machine) {
    QStringList minors;
    for (const Readiness& one : assessReleases("tensorflow", machine, builtInCatalog(), exampleFolders())) {
        if (one.recommended)
            minors << versionPrefix(one.version, 2);
    }
    return minors;
}

void addEveryRelease() {
    QTest::addColumn<QString>("version");
    for (const FactTable& release : builtInCatalog().releases)
        QTest::newRow(qPrintable(release.id)) << release["latest"];
}

} // namespace

class ReleasesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:

    void borrowsNoPackagesUnaskedFromAnEnvironmentWithTensorFlow() {
        Machine machine = soundMachine();
        Python& python = machine.pythons.first();
        python.packages = {{"numpy", "1.26.4"}, {"wheel", "0.42"}, {"setuptools", "69"}, {"packaging", "24"}};
        Plan plan = planFor("2.14");
        QCOMPARE(Planned(plan, machine).setup.python.environmentKind, "shared");
        python.packages["tensorflow-cpu"] = "2.12.0";
        QCOMPARE(Planned(plan, machine).setup.python.environmentKind, "isolated");
        plan.tools.python = python.path;
        QCOMPARE(Planned(plan, machine).setup.python.environmentKind, "shared");
    }

    void everyMinorReleaseHasARecipe() {
        QStringList expected;
        for (int minor = 2; minor <= 15; ++minor)
            expected << "1." + QString::number(minor);
        for (int minor = 0; minor <= 21; ++minor)
            expected << "2." + QString::number(minor);
        QStringList ids;
        for (const FactTable& release : builtInCatalog().releases)
            ids << release.id;
        QCOMPARE(ids.mid(0, expected.size()), expected);
    }

    void soundMachinesGetNoBlocker_data() { addEveryRelease(); }

    void soundMachinesGetNoBlocker() {
        QFETCH(QString, version);
        const Plan plan = planFor(version);
        const Planned cpu(plan, soundMachine());
        QCOMPARE(cpu.blockers(), QStringList());
        QCOMPARE(cpu.severity("compiler-version"), "none");
        const Planned gpu(plan, gpuMachineFor(version));
        QCOMPARE(gpu.blockers(), QStringList());
        QCOMPARE(gpu.configured("TF_NEED_CUDA"), "1");
        const QString jdk = inRange(version, "<=1.13") ? "8" : inRange(version, "<=2.19") ? "11" : "21";
        QCOMPARE(Planned(plan, machineOf("aarch64", jdk)).blockers(), QStringList());
        QCOMPARE(Planned(plan, machineOf("ppc64le", jdk)).blockers(), QStringList());
    }

    void aPinnedPlanMakesTheSameBuild_data() { addEveryRelease(); }

    void aPinnedPlanMakesTheSameBuild() {
        QFETCH(QString, version);
        for (const Machine& machine : {soundMachine(), gpuMachineFor(version)}) {
            const Planned first(planFor(version), machine);
            const Plan pinned = pinnedPlan(first.setup);
            const QString path = m_sandbox.write("plan.toml", planToToml(pinned, builtInCatalog()).toUtf8());
            const Plan loaded = loadPlan(path, builtInCatalog());
            QVERIFY(loaded == pinned);

            Machine busier = machine;
            busier.memory.available /= 2;
            const Planned second(loaded, busier);
            QVERIFY(!second.allSteps.isEmpty());
            QCOMPARE(allCommands(second).split('\n'), allCommands(first).split('\n'));
            QCOMPARE(second.severity("unused-answers"), "none");
        }
    }

    void theScriptIsValidBash_data() { addEveryRelease(); }

    void theScriptIsValidBash() {
        QFETCH(QString, version);
        for (const Machine& machine : {soundMachine(), gpuMachineFor(version)}) {
            const QString script = buildScript(planFor(version), machine, builtInCatalog());
            VERIFY_CONTAINS(script, "//tensorflow/tools/pip_package:");
            QVERIFY(!script.contains(QChar(QChar::Null)));
            const ProgramOutput check =
                LocalHost().run("/bin/bash", {"-n", m_sandbox.write("build.sh", script.toUtf8())});
            QVERIFY2(check.succeeded, qPrintable(check.text));
        }
    }

    void commandsAfterConfigure_data() {
        QTest::addColumn<QString>("compile");
        QTest::addColumn<QString>("assemble");
        QTest::addColumn<QString>("wheelFolder");
        const QString start = "/home/ada/build/bin/bazel build --color=no --curses=no --config=opt "
                              "--verbose_failures --jobs=16 ";
        const QString resources = "--local_ram_resources=60416 --local_cpu_resources=16 ";
        const QString script = "tensorflow/tools/pip_package/build_pip_package /home/ada/build/staging";
        const QString target =
            "--override_repository=wheelwright=/home/ada/build/graph/aspect //tensorflow/tools/pip_package:";
        const QString once =
            "--distinct_host_configuration=false --force_pic --noincompatible_py3_is_default "
            "--noincompatible_py2_outputs_are_suffixed --noincompatible_allow_python_version_transitions ";
        QTest::newRow("1.15") << start + resources +
                                     "--config=v1 --cxxopt=-D_GLIBCXX_USE_CXX11_ABI=0 "
                                     "--host_cxxopt=-D_GLIBCXX_USE_CXX11_ABI=0 " +
                                     once + target + "build_pip_package"
                              << "bazel-bin/" + script << "/home/ada/build/staging";
        QTest::newRow("2.14")
            << start + resources +
                   "--linkopt=-Wl,--undefined-version --host_linkopt=-Wl,--undefined-version --force_pic " +
                   target + "build_pip_package"
            << "bazel-bin/" + script << "/home/ada/build/staging";
        QTest::newRow("2.21")
            << start +
                   "--local_resources=memory=60416 --local_resources=cpu=16 "
                   "--repo_env=HERMETIC_PYTHON_VERSION=3.11 --copt=-Wno-gnu-offsetof-extensions "
                   "--host_copt=-Wno-gnu-offsetof-extensions --repo_env=WHEEL_NAME=tensorflow "
                   "--repo_env=ML_WHEEL_TYPE=release --force_pic " +
                   target + "wheel"
            << ""
            << "/home/ada/build/source/bazel-bin/tensorflow/tools/pip_package/wheel_house";
    }

    void commandsAfterConfigure() {
        Machine machine = soundMachine();
        machine.compilers.prepend({"gcc", "13.2.0", "/usr/bin/gcc-13", "/usr/bin/g++-13", "-march=native"});
        Plan plan = planFor(QTest::currentDataTag());
        plan.build.diskCache = false;
        const Planned planned(plan, machine);
        QStringList ids;
        for (const Step& step : planned.allSteps)
            ids << stepId(step.kind);
        QCOMPARE(ids.mid(ids.indexOf("configure")), (QStringList{"configure", "download", "trial", "compile",
                                                                 "wheel", "verify", "audit", "install"}));
        // A fetched compiler's link flags have a test of their own.
        QTEST(planned.runs("compile").last().command.join(' ').remove(
                  QRegularExpression(R"( --\w*linkopt=\S+-runtime/\S+)")),
              "compile");
        QStringList packaging = planned.commands("wheel").split('\n');
        QFETCH(const QString, wheelFolder);
        VERIFY_CONTAINS(packaging.takeLast(),
                        "finish_wheel.py --private /home/ada/tools --private /home/ada/build " + wheelFolder +
                            " /home/ada/build/staging/finished");
        QTEST(packaging.join('\n'), "assemble");
        VERIFY_CONTAINS(planned.commands("install"),
                        "/home/ada/build/venv/bin/python /home/ada/build/scripts/install_wheel.py");
        VERIFY_CONTAINS(planned.commands("verify"),
                        "verify_tensorflow.py --version " + planned.setup.plan.tensorflow);
    }

    void aNewerTagUsesTheNearestRecipe() {
        const QString newest = builtInCatalog().releases.last().id;
        Machine machine = soundMachine();
        machine.bazels << Bazel{"7.7.1", "/usr/bin/bazel", "/usr/bin/bazel"};
        const Planned planned(planFor("9.1.0-rc0"), machine);
        QCOMPARE(planned.blockers(), QStringList());
        QCOMPARE(planned.severity("nearest-recipe"), "warning");
        VERIFY_CONTAINS(planned.finding("nearest-recipe").message.text(), newest);
        VERIFY_CONTAINS(planned.downloads().value(0), "v9.1.0-rc0");
        VERIFY_CONTAINS(allCommands(planned), "/home/ada/build/source/.bazelversion");
        QCOMPARE(Planned(planFor(newest), machine).severity("nearest-recipe"), "none");
    }

    void bazeliskIsToldWhichVersionToBe() {
        Machine machine = soundMachine();
        machine.bazels << Bazel{{}, "/usr/bin/bazel", "/usr/bin/bazel", true};
        const Planned planned(planFor("2.14", "tools.bazel = '/usr/bin/bazel'"), machine);
        QCOMPARE(planned.blockers(), QStringList());
        QCOMPARE(planned.configured("USE_BAZEL_VERSION"), "6.1.0");
    }

    void readinessSaysWhatEachReleaseNeeds() {
        Machine machine = soundMachine();
        machine.bazels << Bazel{"6.5.0", "/usr/bin/bazel", "/usr/bin/bazel"};
        QCOMPARE(readinessOf("2.14", machine).state, State::Ready);
        VERIFY_CONTAINS(readinessOf("2.14", machine).stockWheel, "pip install tensorflow==2.14.1");
        QCOMPARE(readinessOf("1.15", machine).state, State::FetchesTools);
        QCOMPARE(readinessOf("1.15", machine).detail, "Will fetch Bazel 0.26.1, Python 3.7, and GCC 9.5.0");
        QCOMPARE(readinessOf("1.15", machine, "tflite-runtime").state, State::Cannot);
        machine.system.programs.remove("patchelf");
        machine.cpu.flags = {"sse2"};
        QCOMPARE(readinessOf("2.14", machine).state, State::NeedsPackages);
        QCOMPARE(readinessOf("2.14", machine).stockWheel, "");
    }

    void recommendsTheNewestThatUsesTheMachine() {
        Machine machine = soundMachine();
        QCOMPARE(recommendedFor(machine), QStringList{builtInCatalog().releases.last().id});
        addCuda(machine, "10.1", "7.6.5");
        machine.graphics.driver = "440.64";
        QCOMPARE(recommendedFor(machine), QStringList{"2.7"});
        machine.disk.free = gibibyte;
        QCOMPARE(recommendedFor(machine), QStringList());
    }

    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }
};

QTEST_GUILESS_MAIN(ReleasesTest)
#include "releases_test.moc"
