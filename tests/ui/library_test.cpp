#include "handover/library_use.h"
#include "record/stored_report.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QtWidgets>

using namespace wheelwright;

// One library is built from the small workspace with real Bazel, and the other tests use its archive.
class LibraryTest : public QObject {
    Q_OBJECT

    SmallBuild m_build;
    Artifact m_library;

    QString path(const QString& name) const { return m_build.sandbox.path(name); }

    // Returns a copy of the archive, which `command` has changed from within its top folder.
    QString changedArchive(const QString& name, const QString& command) const {
        makeFolder(path(name));
        runCommand({"bash", "-ec", "tar -xf \"$0\"; (cd *; " + command + "); tar -czf ../$1.tar.gz *",
                    m_library.path, name},
                   path(name));
        return path(name + ".tar.gz");
    }

    CommandResult verify(const QString& archive) const {
        return runCommand({"python3", m_build.folders.scripts() + "/verify_library.py", archive});
    }

private slots:

    void initTestCase() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The target is an x86-64 CPU.");
        m_build.folders.build = buildsFolder() + "/small";
        m_build.useReadyEnvironment();
        m_build.plan.package = "tflite-c";
        m_build.plan.target.cpu = "nehalem";
        const CommandResult result = m_build.build();
        VERIFY_STATUS(result, 0);
        VERIFY_CONTAINS(result.out, "The program gives the right answer: 2.0 -> 6.0.");
        VERIFY_CONTAINS(result.out, "Under qemu, as the target's CPU, the example program");
        VERIFY_CONTAINS(result.out, "pkg-config --cflags --libs tensorflowlite_c");
        m_library = m_build.state().wheel.value_or(Artifact());
    }

    void theBuildInstallsNothingAndReportsALibrary() {
        QCOMPARE(m_build.stepsOfLastAttempt().last(), "audit");
        VERIFY_LACKS(contentOf(m_build.folders.journal()), "no-trial");
        QVERIFY(!contentOf(m_build.folders.log()).contains("pip install"));
        QVERIFY(!QFileInfo::exists(m_build.folders.verifyEnvironment()));
        QCOMPARE(m_library.path, m_build.folders.wheels() + "/tflite-c-2.14.1+nehalem-linux_x86_64.tar.gz");
        const QJsonObject report = readReport(m_build.folders).original;
        QCOMPARE(report["wheel"]["kind"].toString(), "library");
        QCOMPARE(report["wheel"]["sha256"].toString(), sha256OfFile(m_library.path));
        QCOMPARE(report["audit"]["verdict"].toString(), "fits");
    }

    void theArchiveWorksWhereverItIsUnpacked() {
        const CommandResult used = followUsage(m_library, path("elsewhere"));
        VERIFY_STATUS(used, 0);
        QCOMPARE(used.out.count("2.0 -> 6.0"), 2);
        const QString listing = runCommand({"tar", "-tvf", m_library.path}).out;
        for (const char* member :
             {"/lib/libsmall_framework.so -> libsmall_framework.so.2", "/share/tflite-c/licenses/LICENSE",
              "/include/tensorflow/lite/c/generated/version.h",
              "/include/tensorflow/lite/core/c/c_api_types.h"})
            VERIFY_CONTAINS(listing, member);
        QVERIFY(!runCommand({"tar", "-xOf", m_library.path}).out.contains(m_build.sandbox.path()));
    }

    void verificationFindsFaults() {
        const QString header = "tensorflow/lite/core/c/c_api_types.h";
        const QString lacking = changedArchive("lacking", "mkdir ../../system; cp -r include ../../system; "
                                                          "rm include/" +
                                                              header);
        const CommandResult missing = verify(lacking);
        VERIFY_STATUS(missing, 1);
        VERIFY_CONTAINS(missing.out, header + ": No such file");

        qputenv("CPATH", QFile::encodeName(path("system/include")));
        const CommandResult borrowed = verify(lacking);
        qunsetenv("CPATH");
        VERIFY_STATUS(borrowed, 1);
        VERIFY_CONTAINS(borrowed.out, "The archive lacks a header");

        const CommandResult wrong = verify(changedArchive(
            "wrong", "echo 'void matmul() {}' | cc -shared -fPIC -x c - -o lib/libsmall_framework.so.2"));
        VERIFY_STATUS(wrong, 1);
        VERIFY_CONTAINS(wrong.out, "2.0 -> 0.0");
    }

    void theAuditTakesAnArchive() {
        const QString cpu = m_build.sandbox.write("cpuinfo", "flags : fpu cx8 cmov mmx fxsr sse sse2 lm\n");
        const QString avx = changedArchive("avx", R"(echo 'void matmul() { __asm__("vzeroall"); }' | )"
                                                  "cc -shared -fPIC -x c - -o lib/libsmall_framework.so.2");
        const CommandResult crash = runWheelwright({"audit", avx, "--cpuinfo", cpu});
        VERIFY_STATUS(crash, 1);
        VERIFY_CONTAINS(crash.out, "illegal instruction, vzeroall (AVX), in libsmall_framework.so.2: matmul");

        const CommandResult empty = runWheelwright({"audit", changedArchive("empty", "rm -r lib")});
        VERIFY_STATUS(empty, 2);
        VERIFY_CONTAINS(empty.err, "holds no library");
        const QString cut =
            m_build.sandbox.write("cut.tar.gz", readFile(m_library.path, mebibyte).left(3000));
        VERIFY_STATUS(runWheelwright({"audit", cut}), 2);
    }

    void itIsSavedAndPacked() {
        const QString folder = m_build.folders.build;
        const CommandResult saved = runWheelwright({"save", folder, "-o", path("saved")});
        VERIFY_STATUS(saved, 0);
        VERIFY_CONTAINS(saved.out, "tar -xf " + path("saved"));
        QCOMPARE(QDir(path("saved")).entryList(QDir::Files),
                 (QStringList{stemOf(m_library) + ".report.json", stemOf(m_library) + ".tar.gz"}));
        VERIFY_CONTAINS(runWheelwright({"save", folder, "--manylinux", "-o", path("saved")}).err,
                        "only a wheel");

        makeFolder(path("a server"));
        VERIFY_STATUS(runWheelwright({"pack", folder, "-o", path("a server")}), 0);
        const CommandResult installed =
            runCommand({"sh", "-c", "tar -xf *.tar && sh */install.sh opt"}, path("a server"));
        VERIFY_STATUS(installed, 0);
        VERIFY_CONTAINS(installed.out, "2.0 -> 6.0");
        QVERIFY(QFileInfo::exists(path("a server/opt/" + stemOf(m_library) + "/lib/libtensorflowlite_c.so")));
    }

    void theResultPageShowsHowToUseIt() {
        WizardDriver driver;
        driver.window().openPath(m_build.folders.build);
        driver.waitForPage(Wizard::Result);
        QCOMPARE(driver.window().currentPage()->title(), "The library is built, and it runs");
        QCOMPARE(driver.as<QPlainTextEdit>("install-commands")->toPlainText(), libraryUsage(m_library));
        for (const char* name : {"built-for-python", "save-manylinux", "other-python"})
            QVERIFY2(!driver.find(name), name);
        driver.screenshot("library-result");
        driver.click("verify-again");
        waitFor("the verification", [&] { return driver.find("verified-again") != nullptr; });
        VERIFY_CONTAINS(driver.text("verified-program"), "gives the right answer: 2.0 -> 6.0");
        driver.screenshot("library-verified");

        driver.window().openPath(m_library.path);
        waitFor("the audit", [&] { return driver.find("evidence-not-run") != nullptr; });
        keepScreenshot(*driver.widget("evidence-not-run")->window(), "library-audit");
    }

    void anotherPackageInTheSameFolderKeepsTheArchive() {
        m_build.useStandInBazel();
        m_build.plan.package = "tensorflow";
        QFile::remove(m_build.source + "/bazel-bin");
        VERIFY_STATUS(m_build.build(), 0);
        QCOMPARE(sha256OfFile(m_library.path), m_library.sha256);
        VERIFY_CONTAINS(contentOf(m_build.folders.wheels() + '/' + stemOf(m_library) + ".report.json"),
                        m_library.sha256);
    }
};

QTEST_MAIN(LibraryTest)
#include "library_test.moc"
