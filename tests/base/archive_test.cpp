#include "base/archive.h"
#include "base/error.h"
#include "base/files.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

#include <numeric>

using namespace wheelwright;

namespace {

constexpr qsizetype block = 512;

enum Kind : char { File = '0', HardLink = '1', Link = '2', Folder = '5', Pipe = '6' };

// Written by hand, since tar itself would not store some of these entries.
QByteArray header(const QByteArray& name, Kind kind, qint64 size = 0, const QByteArray& target = {},
                  int mode = 0755) {
    QByteArray bytes(block, '\0');
    const auto put = [&](qsizetype at, const QByteArray& text) { bytes.replace(at, text.size(), text); };
    put(0, name);
    put(100, QByteArray::number(mode, 8));
    put(124, QByteArray::number(size, 8));
    put(148, "        ");
    bytes[156] = kind;
    put(157, target);
    put(257, QByteArrayLiteral("ustar\00000"));
    const int sum =
        std::accumulate(bytes.cbegin(), bytes.cend(), 0, [](int total, uchar byte) { return total + byte; });
    put(148, QByteArray::number(sum, 8).rightJustified(6, '0'));
    return bytes;
}

QByteArray file(const QByteArray& name, const QByteArray& content = "new") {
    return header(name, File, content.size()) + content + QByteArray(-content.size() & (block - 1), '\0');
}

QByteArray ended(const QByteArray& entries) {
    return entries + QByteArray(2 * block, '\0');
}

QStringList namesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System);
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:

    void unwrapsASingleTopFolderAndReplacesWhatWasThere() {
        const Sandbox sandbox;
        sandbox.write("out/stale", "old");
        const QByteArray tar = file("top/configure") + file("top/한글 name") +
                               header("top/link", Link, 0, "configure") +
                               header("top/same", HardLink, 0, "top/configure");
        extractArchive(sandbox.write("a.tar", ended(tar)), sandbox.path("out"));
        QCOMPARE(namesIn(sandbox.path("out")), (QStringList{"configure", "link", "same", "한글 name"}));
        QVERIFY(QFileInfo(sandbox.path("out/configure")).isExecutable());
        QVERIFY(QFileInfo(sandbox.path("out/link")).isSymLink());
        QCOMPARE(contentOf(sandbox.path("out/same")), "new");
        QVERIFY(!QFileInfo::exists(sandbox.path("out.part")));
    }

    void keepsSeveralTopEntriesOfAZip() {
        const Sandbox sandbox;
        sandbox.write("in/src/main.cc", "code");
        sandbox.write("in/.bazelrc", "flags");
        VERIFY_STATUS(runCommand({"zip", "-qr", "../a.zip", "."}, sandbox.path("in")), 0);
        extractArchive(sandbox.path("a.zip"), sandbox.path("out"));
        QCOMPARE(namesIn(sandbox.path("out")), (QStringList{".bazelrc", "src"}));
        QCOMPARE(readArchiveMember(sandbox.path("a.zip"), QRegularExpression(R"(\.cc$)")), "code");
        QCOMPARE(readArchiveMember(sandbox.path("a.zip"), QRegularExpression("absent")), "");
    }

    void unpacksBelowALink() {
        const Sandbox sandbox;
        makeFolder(sandbox.path("disk"));
        QVERIFY(QFile::link(sandbox.path("disk"), sandbox.path("builds")));
        extractArchive(sandbox.write("a.tar", ended(file("one"))), sandbox.path("builds/out"));
        QCOMPARE(contentOf(sandbox.path("disk/out/one")), "new");
    }

    void makesReadOnlyFoldersWritableSoThatTheyCanBeReplaced() {
        const Sandbox sandbox;
        const QByteArray tar = header("top/locked", Folder, 0, {}, 0555) + file("top/locked/one");
        extractArchive(sandbox.write("a.tar", ended(tar)), sandbox.path("out"));
        QVERIFY(QFile::permissions(sandbox.path("out/locked")).testFlag(QFile::WriteOwner));
    }

    void aRefusedArchiveChangesNothing_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("cause");
        QTest::newRow("..") << "dots"
                            << "points outside";
        QTest::newRow("absolute path") << "absolute"
                                       << "points outside";
        QTest::newRow("through a link") << "link"
                                        << "symlink";
        QTest::newRow("hard link outside") << "hard"
                                           << "points outside";
        QTest::newRow("hard link through a link") << "hard through link"
                                                  << "symlink";
        QTest::newRow("special file") << "pipe"
                                      << "not a file";
        QTest::newRow("too large") << "large"
                                   << "limit of 20";
        QTest::newRow("cut short") << "cut"
                                   << "runcated";
        QTest::newRow("not an archive") << "text"
                                        << "format";
    }

    void aRefusedArchiveChangesNothing() {
        QFETCH(QString, kind);
        QFETCH(QString, cause);
        const Sandbox sandbox;
        const QString outside = sandbox.write("outside/file", "old");
        const QString inside = sandbox.write("out/file", "old");
        const QByteArray door = header("door", Link, 0, "../outside");
        const QMap<QString, QByteArray> archives{
            {"dots", ended(file("file") + file("a/../../outside/file"))},
            {"absolute", ended(file(outside.toUtf8()))},
            {"link", ended(door + file("door/file"))},
            {"hard", ended(header("same", HardLink, 0, "../outside/file"))},
            {"hard through link", ended(door + header("same", HardLink, 0, "door/file"))},
            {"pipe", ended(header("pipe", Pipe))},
            {"large", ended(file("file") + header("large", File, 21 * gibibyte))},
            {"cut", file("file", QByteArray(5000, 'x')).left(2000)},
            {"text", "<html>Not found</html>"}};
        const QString archive = sandbox.write("a.tar", archives[kind]);

        const QString error = errorFrom([&] { extractArchive(archive, sandbox.path("out")); });
        VERIFY_CONTAINS(error, "Cannot unpack " + archive);
        VERIFY_CONTAINS(error, cause);
        QCOMPARE(contentOf(outside) + contentOf(inside), "oldold");
        QCOMPARE(namesIn(sandbox.path()), (QStringList{"a.tar", "home", "out", "outside"}));
    }

    void everyFormatIsCheckedAgainstItsChecksum_data() {
        QTest::addColumn<QString>("pack");
        QTest::addColumn<int>("changed"); // the changed byte's offset; from the end if negative
        // Random bytes are stored as they are, so only the checksum shows the change.
        for (const char* pack : {"tar cz top", "tar cJ top", "tar cj top", "tar c --zstd top",
                                 "tar cz top | gzip", "zip -qr0 a.zip top; cat a.zip"})
            QTest::newRow(pack) << pack << 150'000;
        QTest::newRow("gzip's trailer") << "tar czb 4096 top" << -6;
        QTest::newRow("xz's trailer") << "tar cJb 4096 top" << -6;
        QTest::newRow("tar's second header") << "tar c top" << 520;
    }

    void everyFormatIsCheckedAgainstItsChecksum() {
        QFETCH(QString, pack);
        QFETCH(int, changed);
        const Sandbox sandbox;
        QByteArray content(400'000, '\0');
        QRandomGenerator random(1);
        std::ranges::generate(content, [&] { return static_cast<char>(random()); });
        sandbox.write("top/file", content);
        VERIFY_STATUS(runCommand({"bash", "-ec", '(' + pack + ") >packed"}, sandbox.path()), 0);
        extractArchive(sandbox.path("packed"), sandbox.path("out"));

        QByteArray packed = readFile(sandbox.path("packed"), mebibyte);
        packed[changed < 0 ? packed.size() + changed : changed] ^= 2;
        QVERIFY_THROWS_EXCEPTION(DamagedArchive,
                                 extractArchive(sandbox.write("packed", packed), sandbox.path("out")));
        QVERIFY(readFile(sandbox.path("out/file"), mebibyte) == content);
    }

    void aWriteOrOpenFailureIsNotReportedAsDamage() {
        const Sandbox sandbox;
        const QString unwritable =
            sandbox.write("a.tar", ended(file("file") + header("same", HardLink, 0, "absent")));
        for (const QString& archive : {unwritable, sandbox.path("absent")}) {
            try {
                extractArchive(archive, sandbox.path("out"));
                QFAIL("It was unpacked.");
            } catch (const Error& error) {
                QVERIFY2(!dynamic_cast<const DamagedArchive*>(&error), error.what());
            }
        }
    }

    void aFileReplacesALinkInsteadOfWritingThroughIt() {
        const Sandbox sandbox;
        const QString outside = sandbox.write("outside", "old");
        const QByteArray tar = header("file", Link, 0, "../outside") + file("file");
        extractArchive(sandbox.write("a.tar", ended(tar)), sandbox.path("out"));
        QCOMPARE(contentOf(outside), "old");
        QCOMPARE(contentOf(sandbox.path("out/file")), "new");
    }

    void refusesTooManyEntries() {
        const Sandbox sandbox;
        VERIFY_STATUS(runCommand({"gzip", sandbox.write("thousand", file("empty", "").repeated(1000))}), 0);
        const QString archive =
            sandbox.write("a.tgz", readFile(sandbox.path("thousand.gz"), mebibyte).repeated(501));
        VERIFY_CONTAINS(errorFrom([&] { readArchiveMember(archive, QRegularExpression("absent")); }),
                        "more entries than the limit");
    }

    void cancellingLosesNothing() {
        const Sandbox sandbox;
        const QString inside = sandbox.write("out/file", "old");
        const QString archive = sandbox.write("a.tar", ended(file("file") + file("other")));
        int entries = 0;
        const auto cancelSecond = [&] {
            if (++entries == 2)
                throw Error("cancelled");
        };
        QCOMPARE(errorFrom([&] { extractArchive(archive, sandbox.path("out"), cancelSecond); }), "cancelled");
        QCOMPARE(contentOf(inside), "old");
        QVERIFY(!QFileInfo::exists(sandbox.path("out.part")));
    }
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"
