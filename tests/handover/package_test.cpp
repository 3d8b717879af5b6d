// Taking a finished build's wheel away, through the real program, pip and shell.
#include "base/files.h"
#include "record/stored_report.h"
#include "support/small_build.h"

#include <QStandardPaths>

using namespace wheelwright;

namespace {

// Before any sandbox has narrowed PATH.
QString installedAuditwheel() {
    static const QString program = QStandardPaths::findExecutable("auditwheel");
    return program;
}

// `files` are Python's statements that write into the open wheel `z`.
void makeWheel(const QString& folder, const QString& name, const QString& files = "pass") {
    makeFolder(folder);
    const QString script = R"(import os, sys, zipfile
name, version, tag = sys.argv[1].split("-", 2)
with zipfile.ZipFile(sys.argv[1] + ".whl", "w") as z:
    info = f"{name}-{version}.dist-info/"
    z.writestr(info + "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    z.writestr(info + "WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n")
    z.writestr(info + "RECORD", "")
    )" + files;
    VERIFY_STATUS(runCommand({"/usr/bin/python3", "-c", script, name}, folder), 0);
}

QString pythonSays(const QString& python, const QString& code) {
    return runCommand({python, "-c", code}, "/").all().trimmed();
}

QString memberOf(const QString& wheel, const QString& name) {
    const QString script =
        "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read(sys.argv[2]).decode().strip('\\0'))";
    return runCommand({"/usr/bin/python3", "-c", script, wheel, name}).all().trimmed();
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_build->sandbox.path(name); }

    CommandResult pack() const {
        return runWheelwright({"pack", m_build->folders.build, "-o", path("package.tar")});
    }

    // With nothing of this machine's but its plain tools.
    CommandResult install(const QStringList& arguments) const {
        return runCommand(QStringList{"env", "-i", "PATH=/usr/bin:/bin", "PIP_INDEX_URL=http://127.0.0.1:9",
                                      "sh", m_unpacked + "/install.sh"} +
                              arguments,
                          path("other machine"));
    }

    CommandResult gatherFor(const QString& glibc, const QString& requirement) const {
        const QString work = path("gather-" + glibc + requirement);
        makeFolder(work);
        const QString script = TESTS_FOLDER "/../resources/scripts/gather_wheels.py";
        return runCommand({"/usr/bin/python3", "-B", script, "--name=tensorflow",
                           "--wheels=" + path("choice"), "--glibc=" + glibc, "--require=" + requirement,
                           "--verified-with=fast==2.0", "--into=" + work + "/got", m_wheel});
    }

    std::unique_ptr<SmallBuild> m_build;
    QString m_wheel;
    QString m_unpacked;

private slots:

    void initTestCase() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The target is an x86-64 CPU.");
        installedAuditwheel();
        m_build = std::make_unique<SmallBuild>();
        qunsetenv("PIP_FIND_LINKS");
        m_build->useReadyEnvironment();
        m_build->useStandInBazel();
        m_build->edit("tensorflow/tools/pip_package/build_pip_package.sh", "'Version: 2.14.1'",
                      "'Version: 2.14.1' 'Requires-Dist: needed'");
        m_build->edit(
            "tensorflow/tools/pip_package/build_pip_package.sh", "\"$python\" -m wheel",
            "echo \"PYTHON_BINARY = '$python'\" >\"$tree/tensorflow/launcher\"\n\"$python\" -m wheel");
        m_build->plan.target.cpu = "nehalem";
        m_build->plan.build.distdir = path("archives");
        makeWheel(path("archives"), "needed-1.0-py3-none-any", "z.writestr('needed.py', 'version = 1')");
        const CommandResult built = m_build->build();
        VERIFY_STATUS(built, 0);
        VERIFY_CONTAINS(built.out, "Built for: Another machine · Intel Nehalem");
        VERIFY_CONTAINS(built.out, "tf-wheelwright pack");
        m_wheel = m_build->state().wheel->path;
    }

    void theWheelIsNamedAfterItsTargetAndStillValid() {
        QCOMPARE(QFileInfo(m_wheel).fileName(), "tensorflow-2.14.1+nehalem-py3-none-linux_x86_64.whl");
        // This checks every file against RECORD.
        VERIFY_STATUS(
            runCommand({"/usr/bin/python3", "-m", "wheel", "unpack", "-d", path("unpacked"), m_wheel}), 0);
        const CommandResult pinned = runCommand(
            {m_build->plan.installInto + "/bin/python", "-m", "pip", "install", "tensorflow==2.14.1"});
        VERIFY_STATUS(pinned, 0);
        VERIFY_CONTAINS(pinned.out, "(2.14.1+nehalem)");
    }

    void itsLauncherLooksForPythonInThePath() {
        QCOMPARE(memberOf(m_wheel, "tensorflow/launcher"), "PYTHON_BINARY = 'python'");
    }

    void onlyTheBuildsProgramsLoseTheirPaths() {
        makeWheel(path("unfinished"), "probe-1.0-py3-none-any",
                  "z.writestr('script', '#!/my tools/python-2.7/bin/python2.7\\n'"
                  "'/usr/bin/python3 /usr/bin/python3.9 /opt/usr/bin/python3\\n'"
                  "'=/my tools/gcc/bin/g++ /my tools/cuda/lib /my tools2/bin/sh /my tools/bin/sub/file');"
                  "z.writestr('binary', '\\0/my tools/bin/python')");
        makeFolder(path("finished"));
        const QString script = TESTS_FOLDER "/../resources/scripts/finish_wheel.py";
        VERIFY_STATUS(runCommand({"/usr/bin/python3", "-B", script, "--private", "/my tools",
                                  path("unfinished"), path("finished")}),
                      0);
        const QString wheel = path("finished/probe-1.0-py3-none-any.whl");
        QCOMPARE(memberOf(wheel, "script"),
                 "#!/usr/bin/env python2.7\npython3 /usr/bin/python3.9 /opt/usr/bin/python3\n"
                 "=g++ /my tools/cuda/lib /my tools2/bin/sh /my tools/bin/sub/file");
        QCOMPARE(memberOf(wheel, "binary"), "/my tools/bin/python");
        VERIFY_STATUS(runCommand({"/usr/bin/python3", "-m", "wheel", "unpack", "-d", path("probe"), wheel}),
                      0);
    }

    void theExportedScriptNamesItTheSame() {
        const QString script =
            m_build->sandbox.write("build.sh", runWheelwright({"script", m_build->savePlan()}).out.toUtf8());
        VERIFY_STATUS(runCommand({"bash", script, path("scripted")}), 0);
        QCOMPARE(QDir(path("scripted/wheel")).entryList({"*.whl"}),
                 QStringList{QFileInfo(m_wheel).fileName()});
    }

    void savingKeepsAnotherWheelOfTheSameName() {
        const QString saved = m_build->sandbox.write("saved/" + QFileInfo(m_wheel).fileName(), "mine");
        VERIFY_STATUS(runWheelwright({"save", m_build->folders.build, "-o", path("saved")}), 0);
        QCOMPARE(sha256OfFile(saved), sha256OfFile(m_wheel));
        VERIFY_CONTAINS(contentOf(saved.chopped(4) + ".report.json"), sha256OfFile(m_wheel));
        QCOMPARE(runCommand({"sh", "-c", "cat saved/previous/*/*.whl"}, path({})).out, "mine");

        VERIFY_STATUS(runWheelwright({"save", m_build->folders.build, "-o", m_build->folders.wheels()}), 2);
        VERIFY_STATUS(runWheelwright({"pack", m_build->folders.build, "-o", m_wheel}), 2);
        VERIFY_CONTAINS(runWheelwright({"save", path("saved"), "-o", path("x")}).err, "not a build folder");
    }

    void aPackageThatWouldLackSomethingIsRefused() {
        const CommandResult result = pack(); // the build borrowed NumPy from the system
        VERIFY_STATUS(result, 2);
        VERIFY_CONTAINS(result.err, "No matching distribution found for numpy");
        QCOMPARE(QDir(path({})).entryList({"package*"}), QStringList());
        QCOMPARE(QDir(m_build->folders.build).entryList({"staging-*"}), QStringList());
    }

    void aPackageInstallsAndVerifiesWithoutTheBuild() {
        const QString numpy = pythonSays("/usr/bin/python3", "import numpy; print(numpy.__version__)");
        makeWheel(path("archives"), "numpy-" + numpy + "-py3-none-linux_x86_64", R"(import numpy, pathlib
    top = pathlib.Path(numpy.__file__).parent
    for file in top.rglob("*"):
        if file.suffix in (".py", ".so") and "tests" not in file.parts:
            z.write(file, file.relative_to(top.parent)))");
        const CommandResult packed = pack();
        VERIFY_STATUS(packed, 0);
        VERIFY_CONTAINS(packed.out, "tar -xf package.tar && sh tensorflow-2.14.1+nehalem-py3/install.sh");
        makeFolder(path("other machine"));
        VERIFY_STATUS(runCommand({"tar", "-xf", path("package.tar")}, path("other machine")), 0);
        m_unpacked = path("other machine/tensorflow-2.14.1+nehalem-py3");
        QCOMPARE(readReportIn(m_unpacked).original["built_for"].toObject().value("cpu"), "Intel Nehalem");

        movePath(m_build->folders.build, path("hidden"));
        const CommandResult installed = install({});
        movePath(path("hidden"), m_build->folders.build);
        VERIFY_STATUS(installed, 0);
        VERIFY_CONTAINS(installed.out, "VERIFIED matmul: /device:CPU:0");
        VERIFY_LACKS(installed.all(), "127.0.0.1");
        QCOMPARE(pythonSays(path("other machine/venv/bin/python"),
                            "import needed, numpy, pip, sys; print(numpy.__file__.startswith(sys.prefix))"),
                 "True");
    }

    void theInstallerSaysWhatIsWrongAndLosesNothing() {
        VERIFY_CONTAINS(install({"--python", "/bin/true", "new"}).err, "This wheel needs Python 3.");
        const QString mine = m_build->sandbox.write("other machine/papers/mine.txt", "mine");
        VERIFY_CONTAINS(install({"papers"}).err, "is not a Python environment");
        QCOMPARE(contentOf(mine), "mine");
        writeFile(m_unpacked + "/requirements/needed-1.0-py3-none-any.whl", "cut sho");
        const CommandResult damaged = install({"new"});
        VERIFY_STATUS(damaged, 1);
        VERIFY_CONTAINS(damaged.err, "needed-1.0-py3-none-any.whl is missing or damaged");
        QVERIFY(!QFileInfo::exists(path("other machine/new")));
    }

    void requirementsSuitTheTargetsGlibc() {
        makeWheel(path("choice"), "needed-1.0-py3-none-any");
        makeWheel(path("choice"), "fast-1.0-py3-none-manylinux2014_x86_64");
        makeWheel(path("choice"), "fast-2.0-py3-none-manylinux_2_28_x86_64");
        makeWheel(path("choice"), "fast-3.0-py3-none-any");
        makeWheel(path("choice"), "local-1.0-py3-none-linux_x86_64",
                  R"(z.writestr("a.so", "\0GLIBC_2.29\0"))");
        const auto got = [this](const QString& work) {
            return QDir(path(work + "/got")).entryList({"fast*"});
        };
        VERIFY_STATUS(gatherFor("2.31", "fast"), 0);
        QCOMPARE(got("gather-2.31fast"), QStringList{"fast-2.0-py3-none-manylinux_2_28_x86_64.whl"});
        VERIFY_STATUS(gatherFor("2.17", "fast<3"), 0);
        QCOMPARE(got("gather-2.17fast<3"), QStringList{"fast-1.0-py3-none-manylinux2014_x86_64.whl"});
        VERIFY_STATUS(gatherFor("2.31", "local"), 0);
        VERIFY_CONTAINS(gatherFor("2.28", "local").err, "is here, but needs GLIBC_2.29");
    }

    void aManylinuxWheelIsVerifiedBeforeItIsSaved() {
        if (installedAuditwheel().isEmpty())
            QSKIP("This needs auditwheel 6.3 or later on PATH, and Debian 12 has no package of it.");
        const QStringList save{"env",
                               "PATH=/usr/bin:/bin:" + QFileInfo(installedAuditwheel()).path(),
                               WHEELWRIGHT_PROGRAM,
                               "save",
                               m_build->folders.build,
                               "--manylinux",
                               "-o"};
        const CommandResult result = runCommand(save + QStringList{path("manylinux")});
        VERIFY_STATUS(result, 0);
        VERIFY_CONTAINS(result.out, "Verified again");
        const QString wheel = newestWheelIn(path("manylinux"));
        VERIFY_CONTAINS(wheel, "tensorflow-2.14.1+nehalem-py3-none-manylinux");
        VERIFY_CONTAINS(contentOf(wheel.chopped(4) + ".report.json"), "repaired_from");

        writeFile(m_build->folders.wheels() + "/verify/run.sh", "echo It no longer loads.; exit 1\n");
        const CommandResult refused = runCommand(save + QStringList{path("refused")});
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.err, "so it was not saved: It no longer loads.");
        QVERIFY(QDir(path("refused")).isEmpty());
    }

    void aWheelThatHasChangedIsNotHandedOver() {
        writeFile(m_wheel, "damaged");
        VERIFY_CONTAINS(pack().err, "has changed since it was verified");
    }

    void cleanupTestCase() { m_build.reset(); }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "package_test.moc"
