// Build folders in ordinary use: naming and listing them, their clocks, and freeing their room.
#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "base/settings.h"
#include "record/build_folder.h"
#include "record/source_manifest.h"
#include "runner/folder_lock.h"
#include "runner/shared_cache.h"
#include "runner/storage.h"
#include "support/planned.h"
#include "support/small_build.h"

#include <QJsonDocument>

using namespace wheelwright;

namespace {

void append(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    file.write(bytes);
}

QByteArray eventLine(const QString& kind, qint64 time, QJsonObject fields = {}) {
    fields["event"] = kind;
    fields["time"] = time;
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray started(qint64 time) {
    return eventLine("started", time,
                     {{"package", "tensorflow"}, {"tensorflow", "2.1.0"}, {"steps", QJsonArray{"compile"}}}) +
           eventLine("step-started", time, {{"id", "compile"}});
}

Folders addBuild(const QString& name, const QByteArray& journal, const QString& plan = {}) {
    Folders folders{buildsFolder() + '/' + name};
    makeFolder(folders.build);
    writeFile(folders.plan(), "tensorflow = '2.14.1'\n" + plan.toUtf8());
    writeFile(folders.journal(), journal);
    return folders;
}

StorageItem itemOf(const QString& build, const QString& id) {
    for (const StorageItem& item : measureStorage()) {
        if (item.build == build && item.id == id)
            return item;
    }
    return {};
}

void setTimes(const QString& path, const QDateTime& written, const QDateTime& read) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(written, QFile::FileModificationTime) &&
            file.setFileTime(read, QFile::FileAccessTime));
}

} // namespace

class FoldersTest : public QObject {
    Q_OBJECT

private slots:

    void anUnfinishedKitIsListedAndKeptWhileItIsBeingMade() {
        const Sandbox sandbox;
        const QString work = unfinishedKitsFolder() + "/1234";
        makeFolder(work);
        writeFile(work + "/archive", "downloaded");
        const StorageItem kits = itemOf({}, "kits");
        QVERIFY(kits.size > 0);
        {
            FolderLock making(work);
            QVERIFY(making.tryLock());
            QVERIFY_THROWS_EXCEPTION(Error, freeStorage(kits));
            QVERIFY(QFileInfo::exists(work + "/archive"));
        }
        freeStorage(kits);
        QVERIFY(itemOf({}, "kits").id.isEmpty());
    }

    void buildsOfOneMomentGetFoldersOfTheirOwn() {
        const Sandbox sandbox;
        QSet<QString> names;
        for (int build = 0; build < 20; ++build)
            names << newBuildFolder(planFor("2.14.1"));
        QVERIFY(names.size() >= 19);
    }

    void ofTwoBuildsInOneFolderTheWinnersPlanIsKept() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("while [ ! -e " + build.sandbox.path("gate").toUtf8() +
                              " ]; do sleep 0.1; done");
        std::array<QProcess, 2> runners;
        for (int number : {0, 1}) {
            build.plan.build.flags = {"--copt=-DMARK=" + QString::number(number)};
            copyFile(build.savePlan(), build.sandbox.path(QString::number(number)));
        }
        for (int number : {0, 1})
            runners[number].start(WHEELWRIGHT_PROGRAM, {"build", build.sandbox.path(QString::number(number)),
                                                        "--folder", build.folders.build});
        const auto hasEnded = [&](int number) { return runners[number].state() == QProcess::NotRunning; };
        QVERIFY(eventually([&] { return hasEnded(0) || hasEnded(1); }));
        const int winner = hasEnded(0) ? 1 : 0;
        VERIFY_CONTAINS(runners[1 - winner].readAllStandardError(), "already running");
        VERIFY_CONTAINS(contentOf(build.folders.plan()), "MARK=" + QString::number(winner));
        runners[winner].terminate();
        resultOf(runners[winner]);
    }

    void aSemicolonInThePathIsRefusedBeforeAnyWork() {
        SmallBuild build;
        build.useStandInBazel();
        const CommandResult result =
            runWheelwright({"build", build.savePlan(), "--folder", build.sandbox.path("a;b")});
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "cannot handle");
        QVERIFY(!QFile::exists(build.sandbox.path("a;b")));
    }

    void settingTheClockChangesNoDuration() {
        const Sandbox sandbox;
        constexpr qint64 hour = 3'600'000;
        const auto elapsed = [](const QByteArray& middle) {
            return readBuild(addBuild("b", started(9 * hour) + middle).build)->state.elapsed();
        };
        const auto at = [](const QString& kind, qint64 time, qint64 uptime) {
            return eventLine(kind, time, {{"uptime", uptime}});
        };
        QCOMPARE(elapsed(at("work", 9 * hour, 1000) + at("work", 2 * hour, 3000) +
                         at("step-done", 20 * hour, 8000)),
                 7000);
        // An older journal has only dates, so just the moment of the change is lost.
        QCOMPARE(elapsed(eventLine("work", 9 * hour + 500) + eventLine("work", 2 * hour) +
                         eventLine("step-done", 2 * hour + 200)),
                 700);
    }

    void aBuildAfterTheClockWasSetBackIsFollowedAndListedFirst() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("while [ ! -e " + build.sandbox.path("gate").toUtf8() +
                              " ]; do sleep 0.1; done; exit 1");
        const qint64 tomorrow = QDateTime::currentDateTime().addDays(1).toMSecsSinceEpoch();
        const QByteArray ended = started(tomorrow) + eventLine("ended", tomorrow, {{"status", "stopped"}});
        addBuild("earlier", ended);
        build.folders = addBuild("again", ended);

        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(eventually([&] { return monitor.state().hasEnded() || monitor.state().runningStep(); }));
        QCOMPARE(monitor.state().status, Status::Running);
        build.sandbox.write("gate", {});
        QVERIFY(eventually([&] { return monitor.state().hasEnded() && !BuildLock::isHeld(build.folders); }));
        QCOMPARE(monitor.state().attempts, 2);
        QCOMPARE(glanceAtBuilds().value(0).folder, build.folders.build);
    }

    void aGlanceSkipsTheMiddleOfEndedJournalsAndFollowsRunningOnes() {
        const Sandbox sandbox;
        const QByteArray middle = eventLine("actions", 50, {{"work", 1}, {"work_total", 30}}).repeated(3000);
        addBuild("failed",
                 started(3) + middle +
                     eventLine("ended", 60, {{"status", "failed"}, {"message", QString(40'000, 'x')}}));
        addBuild("killed", started(2) + middle + "{\"event\":\"ende");
        const Folders running = addBuild("running", started(1) + middle);
        std::optional<BuildLock> lock(running);

        QList<BuildSummary> builds = glanceAtBuilds();
        QCOMPARE(builds.size(), 3);
        QCOMPARE(builds[0].state.status, Status::Running);
        QCOMPARE(builds[0].state.pace.size(), 3000);
        QCOMPARE(builds[1].state.status, Status::Failed);
        QCOMPARE(builds[1].state.tensorflow, "2.14.1");
        QCOMPARE(builds[1].state.startedAt, 3);
        QCOMPARE(builds[2].state.status, Status::Interrupted);
        QVERIFY(builds[1].state.pace.size() + builds[2].state.pace.size() < 1000);

        builds[0].state.question = "kept, since only the new lines are read";
        append(running.journal(), middle);
        builds = glanceAtBuilds(builds);
        QCOMPARE(builds[0].state.pace.size(), 6000);
        QVERIFY(!builds[0].state.question.isEmpty());
        lock.reset();
        QCOMPARE(glanceAtBuilds(builds).last().state.status, Status::Interrupted);
    }

    void aManifestTellsEditsFromNewTimes() {
        const Sandbox sandbox;
        for (const char* name : {"same", "edited", "deleted", "run", "d/bazel-kept"})
            sandbox.write(QString("s/") + name, "one");
        QVERIFY(QFile::link("same", sandbox.path("s/link")));
        writeSourceManifest(sandbox.path("manifest"), scanSource(sandbox.path("s"), {"origin"}));
        const SourceManifest before = readSourceManifest(sandbox.path("manifest")).value_or(SourceManifest());
        QCOMPARE(before.origin, "origin");
        QCOMPARE(before.files.size(), 6);

        const QDateTime written = QFileInfo(sandbox.path("s/edited")).lastModified();
        setTimes(sandbox.write("s/edited", "two"), written, written);
        for (const char* name : {"same", "added", ".git/HEAD", "d/__pycache__/a.pyc"})
            sandbox.write(QString("s/") + name, "one");
        makeExecutable(sandbox.path("s/run"));
        QVERIFY(QFile::remove(sandbox.path("s/deleted")) && QFile::remove(sandbox.path("s/link")));
        QVERIFY(QFile::link("run", sandbox.path("s/link")) &&
                QFile::link("/usr", sandbox.path("s/bazel-bin")));
        QCOMPARE(changedFiles(before, scanSource(sandbox.path("s"), before)),
                 (QStringList{"added", "deleted", "edited", "link", "run"}));
        QVERIFY(!readSourceManifest(sandbox.write("manifest", "{\"format\":1,\"fi")));
    }

    void onlyAnUneditedSourceIsAWorkFile() {
        const Sandbox sandbox;
        const Folders folders = addBuild("b", started(1));
        for (const QString& folder : {folders.source(), folders.graph(), folders.verifyEnvironment()})
            makeFolder(folder);
        writeFile(folders.source() + "/a.cc", "one");
        writeFile(folders.graph() + "/a", "one");
        VERIFY_CONTAINS(itemOf(folders.build, "source").warnings.join(' '), "may hold edits");

        writeSourceManifest(folders.sourceManifest(), scanSource(folders.source()));
        const StorageItem whileUnedited = itemOf(folders.build, "work");
        QVERIFY(whileUnedited.paths.contains(folders.source()) && whileUnedited.warnings.isEmpty());
        writeFile(folders.source() + "/a.cc", "two");
        VERIFY_CONTAINS(errorFrom([&] { freeStorage(whileUnedited); }), "nothing was deleted");

        freeStorage(itemOf(folders.build, "work"));
        QVERIFY(!QFile::exists(folders.graph()) && !QFile::exists(folders.verifyEnvironment()));
        QCOMPARE(contentOf(folders.source() + "/a.cc"), "two");
        VERIFY_CONTAINS(itemOf(folders.build, "build").warnings.join(' '), "source/a.cc");
        VERIFY_CONTAINS(itemOf(folders.build, "source").warnings.join(' '), "source/a.cc");
        freeStorage(itemOf(folders.build, "source"));
        QVERIFY(!QFile::exists(folders.source()));
    }

    void whatAnotherBuildUsesIsNamed() {
        const Sandbox sandbox;
        const Folders owner = addBuild("owner", started(1));
        const QString shared = owner.tools + "/environments/e/bin";
        for (const QString& folder : {owner.source(), shared})
            makeFolder(folder);
        writeFile(owner.source() + "/a.cc", "one");
        writeSourceManifest(owner.sourceManifest(), scanSource(owner.source()));
        QVERIFY(QFile::link("/bin/sh", shared + "/python") &&
                QFile::link(owner.source(), sandbox.path("tree")));
        const Folders user = addBuild(
            "user", started(2),
            QString("source.folder = '%1'\ntools.python = '%2/python'\n").arg(sandbox.path("tree"), shared));

        for (const StorageItem& item :
             {itemOf(owner.build, "source"), itemOf(owner.build, "build"), itemOf({}, "environments")})
            VERIFY_CONTAINS(item.warnings.join(' '), user.build + " uses");
        const BuildLock running(user);
        VERIFY_CONTAINS(errorFrom([&] { freeStorage(itemOf(owner.build, "source")); }), "is running");
    }

    void additionsToTheWheelAndItsEnvironmentAreNamed() {
        SmallBuild build;
        build.useStandInBazel();
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(itemOf(build.folders.build, "build").warnings, QStringList());
        for (const char* name :
             {"wheel/notes.txt", "wheel/previous/a.whl", "venv/bin/mine", "venv/lib/new/a", "venv/lib/new/b"})
            build.sandbox.write(QString("build/") + name, "mine");
        VERIFY_CONTAINS(itemOf(build.folders.build, "build").warnings.join(' '),
                        ": venv/bin/mine, venv/lib/new, wheel/notes.txt, wheel/previous.");
    }

    void theCacheLosesWhatWasUsedLongestAgoButNotDuringABuild() {
        const Sandbox sandbox;
        const QString cache = "home/cache/tf-wheelwright/actions/part/cas/";
        const auto add = [&](const QString& name, int writtenDaysAgo, int readDaysAgo) {
            const QDateTime now = QDateTime::currentDateTime();
            setTimes(sandbox.write(cache + name, QByteArray(mebibyte, 'x')), now.addDays(-writtenDaysAgo),
                     now.addDays(-readDaysAgo));
        };
        add("read", 9, 1);
        add("touched", 2, 9);
        add("old", 5, 5);
        add("oldest", 8, 8);
        {
            const SharedCacheUse use;
            trimSharedCache(1);
        }
        QCOMPARE(QDir(sandbox.path(cache)).entryList(QDir::Files).size(), 4);
        trimSharedCache(5 * mebibyte / 2);
        QCOMPARE(QDir(sandbox.path(cache)).entryList(QDir::Files), (QStringList{"read", "touched"}));
    }

    void aBuildEndsByTrimmingTheCacheToTheLimitInTheSettings() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("exit 1");
        // Names of one file count apart, which fills the cache without filling the disk.
        const QString cache = build.folders.actionCache;
        build.sandbox.write("large", QByteArray(8 * mebibyte, 'x'));
        makeFolder(cache);
        VERIFY_STATUS(runCommand({"bash", "-c", "for n in {1..150}; do ln \"$0\" $n; done",
                                  build.sandbox.path("large")},
                                 cache),
                      0);
        QCOMPARE(cacheLimitGb(), usualCacheLimitGb);

        makeFolder(configFolder());
        writeFile(settingsFile(), "[Cache]\r\nLimit_GB = lots\r\n");
        VERIFY_CONTAINS(build.build().err, "“lots”");
        QCOMPARE(QDir(cache).entryList(QDir::Files).size(), 150);
        setCacheLimitGb(1);
        VERIFY_STATUS(build.resume(), 1);
        const qsizetype left = QDir(cache).entryList(QDir::Files).size();
        QVERIFY2(left > 120 && left <= 128, qPrintable(QString::number(left)));
    }

    void aFaultyRuleOfTheUsersDoesNotStopRecoveryFromLackOfMemory() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.plan.build.jobs = 2;
        build.useStandInBazel("case \"$*\" in *--jobs=1*) ;; *) echo 'gcc: fatal error: Killed signal "
                              "terminated program cc1plus'; exit 1;; esac");
        build.sandbox.write("home/data/tf-wheelwright/recipes/diagnoses/mine.toml",
                            "format = 1\n[[diagnosis]]\nmach = ['a']\n");
        VERIFY_STATUS(build.build(), 0);
        QCOMPARE(contentOf(build.folders.journal()).count(R"("event":"jobs")"), 1);
    }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
