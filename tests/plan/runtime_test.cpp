#include "base/files.h"
#include "cpu/old_server.h"
#include "machine/probes.h"
#include "plan/plan_file.h"
#include "resolve/pinning.h"
#include "resolve/target_edits.h"
#include "steps/script.h"
#include "support/fake_machine.h"
#include "support/planned.h"
#include "support/run_command.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

Machine withLibstdcxx(const QString& version) {
    Machine machine = soundMachine();
    machine.system.libstdcxx = version;
    return machine;
}

QStringList bazelArguments(const Planned& build) {
    return build.runs("compile").last().command;
}

} // namespace

// Which glibc and libstdc++ a wheel is linked against, and what it keeps of this machine.
class RuntimeTest : public QObject {
    Q_OBJECT

private slots:

    void theBazelThatMisreadsGccsGoldIsToldItsName() {
        VERIFY_CONTAINS(Planned(planFor("2.1"), soundMachine()).commands("compile"),
                        " --linkopt=-fuse-ld=gold");
        VERIFY_LACKS(Planned(planFor("2.4"), soundMachine()).commands("compile"), "-fuse-ld");
    }

    void anOldBazelFindsTheFetchedLinkerBeforeTheSystems() {
        const QString link = "x86_64-conda-linux-gnu-ld.gold /home/ada/tools/gcc-7-x86_64/bin/ld.gold";
        VERIFY_CONTAINS(Planned(planFor("1.10"), soundMachine()).commands("toolchain"), link);
    }

    void choosesACompilerThatSuitsTheTarget_data() {
        QTest::addColumn<QString>("tensorflow");
        QTest::addColumn<QString>("tables");
        QTest::addColumn<QString>("here");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& tensorflow, const QString& tables, const QString& expected,
                            const QString& here = "3.4.30") {
            QTest::addRow("%s %s on %s", qPrintable(tensorflow), qPrintable(tables.simplified()),
                          qPrintable(here))
                << tensorflow << tables << here << expected;
        };
        row("2.14", "", "installed 12 shared");
        row("2.14", "target = { glibc = '2.36', libstdcxx = '3.4.30' }", "installed 12 shared");
        row("2.14", "target.libstdcxx = 'glibcxx_3.4.29'", "fetched 11 shared");
        row("2.14", "target.glibc = '2.31'", "fetched 10 shared");
        row("2.14", "target.glibc = '2.35'", "fetched 16 shared");
        row("2.14", "target.glibc = '2.17'", "fetched 16 static");
        row("1.14", "target.cpu = 'nocona'", "fetched 8 shared");
        row("1.14", "target = { glibc = '2.17', libstdcxx = '3.4.24' }", "fetched 7 shared");
        row("1.14", "target.libstdcxx = '3.4.19'", "fetched 8 static");
        row("1.14", "", "fetched 8 rpath", "3.4.19");
        row("1.14", "target.cpu = 'nocona'", "fetched 8 static", "3.4.19");
        row("2.21", "target.glibc = '2.31'", "installed 12 ");
    }

    void choosesACompilerThatSuitsTheTarget() {
        QFETCH(const QString, tensorflow);
        QFETCH(const QString, tables);
        QFETCH(const QString, here);
        const Planned build(planFor(tensorflow, tables), withLibstdcxx(here));
        const CompilerChoice& compiler = build.setup.compiler;
        const QString linkage = build.setup.fact("compiler.linkage");
        QTEST((compiler.fetched ? "fetched " : "installed ") + compiler.version.section('.', 0, 0) + ' ' +
                  linkage,
              "expected");
        QCOMPARE(build.severity("target-glibc") + build.severity("target-libstdcxx"), "nonenone");
        QCOMPARE(build.commands("compile").contains("-Wl,-rpath"), linkage == "rpath");
        QCOMPARE(Planned(pinnedPlan(build.setup), build.machine).commands("compile"),
                 build.commands("compile"));
    }

    void saysBeforehandWhatTheTargetWouldRefuse() {
        const auto planned = [](const QString& tables) {
            return Planned(planFor("2.14", tables), withLibstdcxx("3.4.30"));
        };
        const Planned named = planned("target.libstdcxx = '3.4.28'\ntools.compiler = '/usr/bin/gcc'");
        VERIFY_CONTAINS(named.finding("target-libstdcxx").message.text(),
                        "GLIBCXX_3.4.30, so a target with 3.4.28");
        QCOMPARE(Planned(named.fixed("target-libstdcxx"), named.machine).severity("target-libstdcxx"),
                 "none");
        QCOMPARE(planned("target.glibc = '2.12'").blockers(), QStringList{"target-glibc"});
        QCOMPARE(planned("target.cpu = 'core2'").severity("target-libraries-unknown"), "note");
        VERIFY_CONTAINS(planned("target.libstdcxx = '6.0.19'").finding("target-cpu").message.text(),
                        "not a GLIBCXX version");
    }

    void theTargetsLibrariesChangeOnlyHowItLinks() {
        const auto apartFromLinking = [](const QString& libstdcxx) {
            const Planned build(planFor("1.14", "target.libstdcxx = '" + libstdcxx + '\''),
                                withLibstdcxx("3.4.30"));
            Run run = build.runs("compile").last();
            run.command.removeIf([](const QString& word) { return word.contains("linkopt="); });
            return run.command + run.pathPrefix + run.environment.values();
        };
        QCOMPARE(apartFromLinking("3.4.19"), apartFromLinking("3.4.30"));
    }

    // The system's GCC plays a fetched one that an earlier build left, with conda-forge's rpath in its specs.
    void aLibraryHoldsNoPathOfTheToolsFolder() {
        const Sandbox sandbox;
        const Folders folders{sandbox.path("build"), sandbox.path("downloads"), sandbox.path("tools")};
        const QString prefix = sandbox.path("tools/gcc-12-x86_64");
        QString specs = runCommand({"gcc", "-dumpspecs"}, sandbox.path()).out;
        specs.replace("*link_libgcc:\n", "*link_libgcc:\n%{!static:-rpath " + prefix + "/lib} ");
        sandbox.write("tools/gcc-12-x86_64/lib/specs", specs.toUtf8());
        sandbox.write("tools/gcc-12-x86_64/.complete", "");
        sandbox.writeProgram("tools/gcc-12-x86_64/bin/x86_64-conda-linux-gnu-gcc",
                             "exec gcc -B" + prefix.toUtf8() + "/lib/ \"$@\"");
        sandbox.writeProgram("micromamba",
                             "mkdir -p \"$6/lib\"; echo \"$*\" >>" + sandbox.path("created").toUtf8());
        const QString source =
            sandbox.write("a.cc", "#include <string>\nstd::string f(char* s) { return s; }");

        const auto dynamicSection = [&](const QString& target, bool withFlags) {
            Machine machine = withLibstdcxx("3.4.30");
            machine.system.programs["micromamba"] = sandbox.path("micromamba");
            machine.pythons = {{"3.11.2", "/opt/bin/python", "conda", true, "venv"}};
            const Setup setup =
                resolve(planFor("2.14", "tools.compiler = 'fetch'\nconfigure.TF_NEED_CLANG = false\n"
                                        "configure.CC_OPT_FLAGS = '-O1'\n" +
                                            target),
                        machine, builtInCatalog(), folders);
            QString script = contentOf(":/resources/scripts/script_prelude.sh");
            QStringList link{setup.compiler.path, "-shared", "-fPIC", source, "-o", "liba.so", "-lstdc++"};
            for (const Step& step : steps(setup, machine)) {
                if (step.kind == StepKind::Toolchain)
                    script += stepCommands(step);
            }
            for (const Flag* flag : applying(builtInCatalog().flags, setup.facts)) {
                for (const QString& word : expand(flag->build, setup.facts).filter("--linkopt="))
                    link += withFlags ? QStringList{word.section('=', 1)} : QStringList();
            }
            return runCommand(QStringList{"bash", "-ec", script + R"("$@"; readelf -d liba.so)", "-"} + link,
                              sandbox.path())
                .all();
        };
        VERIFY_CONTAINS(dynamicSection("", false), prefix + "/lib]");
        const QString shared = dynamicSection("", true);
        VERIFY_CONTAINS(shared, "[libstdc++.so.6]");
        VERIFY_LACKS(shared, sandbox.path());
        const QString linkedStatically = dynamicSection("target.libstdcxx = '3.4.19'", true);
        VERIFY_CONTAINS(linkedStatically, "[libc.so.6]");
        VERIFY_LACKS(linkedStatically, "libstdc++");
        VERIFY_LACKS(linkedStatically, sandbox.path());
        QCOMPARE(contentOf(sandbox.path("created")).count("libstdcxx-ng=12"), 1);
    }

    void theRuntimeComesAfterTheStaticArchive() {
        const Planned build(planFor("1.14", "target.glibc = '2.17'"), withLibstdcxx("3.4.30"));
        const QString runtime = "/home/ada/tools/gcc-8-x86_64-runtime";
        QCOMPARE(bazelArguments(build).filter("--linkopt=-L"),
                 (QStringList{"--linkopt=-L" + runtime + "/static", "--linkopt=-L" + runtime + "/lib"}));
    }

    void readsTheVersionsBesideTheFlags_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString flags = oldServer;
        const QString ldd = "ldd (GNU libc) 2.17\nCopyright (C) 2012 Free Software Foundation, Inc.\n";
        const QString list = "GLIBCXX_3.4\nGLIBCXX_3.4.19\nGLIBCXX_3.4.9\nGLIBCXX_DEBUG_MESSAGE_LENGTH\n";
        QTest::addRow("below") << flags + '\n' + list + ldd << "2.17 3.4.19";
        QTest::addRow("above, as Windows saves it")
            << QString(QChar(QChar::ByteOrderMark) + ldd + list + flags).replace('\n', "\r\n")
            << "2.17 3.4.19";
        QTest::addRow("Debian") << "$ ldd --version\nldd (Debian GLIBC 2.31-13+deb11u5) 2.31\n" + flags
                                << "2.31 ";
        QTest::addRow("getconf") << flags + "\nglibc 2.28"
                                 << "2.28 ";
        QTest::addRow("two machines") << flags + '\n' + list + ldd + flags + "\nGLIBCXX_3.4.30\nglibc 2.36"
                                      << "2.17 3.4.19";
        QTest::addRow("what it lacks") << flags + "\nImportError: version `GLIBCXX_3.4.30' not found"
                                       << " ";
    }

    void readsTheVersionsBesideTheFlags() {
        QFETCH(const QString, text);
        const CpuDescription read = readCpuDescription(text);
        QTEST(read.glibc + ' ' + read.libstdcxx, "expected");
        QCOMPARE(read.flags, readCpuDescription(oldServer).flags);
    }

    void theVersionPassesFromDetectionToThePlan() {
        FakeMachine fake;
        fake.processor("x86_64", 1, oldServer.simplified());
        fake.file("/lib64/libstdc++.so.6.0.19");
        fake.link("/lib64/libstdc++.so.6", "/lib64/libstdc++.so.6.0.19");
        fake.printing("/sbin/ldconfig", "\tlibstdc++.so.6 (libc6) => /lib/libstdc++.so.6\n"
                                        "\tlibstdc++.so.6 (libc6,x86-64) => /lib64/libstdc++.so.6");
        const CpuDescription described = readCpuDescription(QJsonDocument(toJson(fake.detect())).toJson());
        Plan plan = planFor("1.14");
        plan.target =
            withMachine({.flags = described.flags, .libstdcxx = "3.4.25"}, described, soundMachine());
        const Sandbox sandbox;
        const QString file = sandbox.write("plan.toml", planToToml(plan, builtInCatalog()).toUtf8());
        QCOMPARE(loadPlan(file, builtInCatalog()).target.libstdcxx, "3.4.19");
    }

    void findsTheVersionsOfThisMachine() {
        const LocalHost host;
        const QString version = probeSystem(host).libstdcxx;
        const QString library = host.run("/usr/bin/gcc", {"-print-file-name=libstdc++.so"}).text.trimmed();
        const QByteArray content = readFile(library, 64 * mebibyte);
        QVERIFY(content.contains("GLIBCXX_" + version.toUtf8() + '\0'));
        QVERIFY(!content.contains("GLIBCXX_3.4." + QByteArray::number(version.section('.', 2).toInt() + 1)));
        QCOMPARE(inspectCompiler(host, "/usr/bin/gcc").value_or(Compiler()).libstdcxx, version);
    }
};

QTEST_GUILESS_MAIN(RuntimeTest)
#include "runtime_test.moc"
