// Machines that share a server exchange objects only if their compilers and headers are the same.
#include "base/files.h"
#include "support/nginx_cache.h"
#include "support/traced_build.h"

#include <QTest>

using namespace wheelwright;

class SharingTest : public QObject {
    Q_OBJECT

private slots:

    // Each build has a new folder, and stands for a machine with its tools at the same paths.
    void aRemoteCacheServesOnlyTheSameCompilerAndHeaders() {
        const NginxCache nginx;
        TracedBuild build;
        build.plan.remote.cache = nginx.url("http", "/open");
        const auto buildOn = [&](const QString& machine, int compiler, int header) {
            build.setCompiler(compiler);
            build.setHeader(header);
            build.folders.build = build.sandbox.path(machine);
            const CommandResult result = build.build();
            return result.status == 0 ? build.installedMark() : result.all().right(900);
        };
        QCOMPARE(buildOn("first", 1, 1), "1111");
        QCOMPARE(buildOn("other-header", 1, 2), "1212");
        QCOMPARE(buildOn("other-compiler", 2, 1), "2121");
        const QStringList compiled = build.compiled();
        QCOMPARE(buildOn("same-as-first", 1, 1), "1111");
        QCOMPARE(build.compiled(), compiled);
    }

    void theExecutorCompilesOnlyWithTheSameFiles_data() {
        QTest::addColumn<QString>("worker");
        QTest::addColumn<QString>("difference");
        const auto row = [](const char* name, const char* worker, const char* difference) {
            QTest::newRow(name) << QString(worker).replace("; ", "\n") << difference;
        };
        row("the same", "program 1 1 /gcc; program 2 2 /bin/ld; library 3 3 /crti.o; header 4 4 /a.h", "");
        row("fewer headers", "program 1 1 /gcc", "");
        row("other linkers", "program 1 1 /gcc; program 9 9 /bin/ld.lld; library 9 9 /crti.o", "");
        row("another compiler", "program 9 1 /gcc; header 4 4 /a.h", "/gcc");
        row("no such compiler", "", "/gcc");
        row("another header", "program 1 1 /gcc; header 9 4 /a.h", "/a.h");
        row("one more header", "program 1 1 /gcc; header 5 5 /my headers/b.h", "/my headers/b.h");
    }

    // A stand-in for Bazel plays the worker. real_executor_test has a real one.
    void theExecutorCompilesOnlyWithTheSameFiles() {
        QFETCH(QString, worker);
        QFETCH(QString, difference);
        const Sandbox sandbox;
        for (const QString name : {"shared_bazel.sh", "list_system.sh"})
            sandbox.write(name, readFile(":/resources/scripts/" + name, mebibyte));
        sandbox.write("state/system", "program id\npython id\nprogram 1 1 /gcc\nprogram 2 2 /bin/ld\n"
                                      "library 3 3 /crti.o\nheader 4 4 /a.h\n");
        sandbox.write("worker", worker.toUtf8() + '\n');
        const QString bazel = sandbox.writeProgram("bazel", R"(case "$*" in
*worker:list) install -D worker output/execroot/w/bazel-out/k8/bin/external/wheelwright/worker/system ;;
*) echo "$*" ;;
esac)");
        const QStringList remote{"--remote_executor=grpc://a.invalid", "--strategy=CppCompile=remote,local"};
        const CommandResult result =
            runCommand(QStringList{"bash", "shared_bazel.sh", bazel, "output", "state", "//wheel", "/gcc",
                                   "--", "build"} +
                           remote + QStringList{"--spawn_strategy=standalone", "//wheel"},
                       sandbox.path());
        VERIFY_STATUS(result, 0);
        const QString server = difference.isEmpty() ? remote.join(' ') : "--remote_cache=grpc://a.invalid";
        VERIFY_CONTAINS(result.out, server + " --spawn_strategy=standalone //wheel\n");
        QCOMPARE(contentOf(sandbox.path("state/worker.differences")).trimmed(), difference);
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "sharing_test.moc"
