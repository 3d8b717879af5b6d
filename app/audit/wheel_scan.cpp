#include "audit/wheel_scan.h"

#include "artifact/members.h"
#include "artifact/metadata.h"
#include "audit/unpacked_library.h"
#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "base/units.h"
#include "base/version.h"
#include "machine/host.h"

#include <QException>
#include <QThread>

#include <algorithm>
#include <future>
#include <mutex>

namespace wheelwright {
namespace {

// Each reader holds one unpacked library.
constexpr int mostReaders = 4;
constexpr qint64 librarySizeLimit = 4 * gibibyte;

void keepNewer(QString& version, const QString& other) {
    if (!other.isEmpty() && (version.isEmpty() || isNewer(other, version)))
        version = other;
}

void addNeeds(WheelNeeds& needs, const LinkNeeds& link, const QSet<QString>& brought) {
    static const QRegularExpression numbered(R"(^(GLIBC|GLIBCXX|CXXABI)_(\d[\d.]*)$)");
    static const QRegularExpression nvidia(R"(^lib(cudart|cudnn)\.so\.(\d[\d.]*)$)");
    const QMap<QString, QString*> versions{{"GLIBC", &needs.glibc},
                                           {"GLIBCXX", &needs.glibcxx},
                                           {"CXXABI", &needs.cxxabi},
                                           {"cudart", &needs.cuda},
                                           {"cudnn", &needs.cudnn}};
    const auto note = [&](const QRegularExpressionMatch& match) {
        if (match.hasMatch())
            keepNewer(*versions[match.captured(1)], match.captured(2));
    };
    for (const auto& [library, version] : link.versions) {
        if (!brought.contains(library))
            note(numbered.match(version == "GLIBC_ABI_DT_RELR" ? "GLIBC_2.36" : version));
    }
    for (const QString& library : link.libraries) {
        note(nvidia.match(library));
        if (!brought.contains(library.section('/', -1)))
            needs.libraries << library;
    }
    needs.folders += link.folders.filter(QRegularExpression("^/"));
}

void gatherNeeds(WheelScan& scan) {
    QSet<QString> brought;
    for (const LibraryScan& library : std::as_const(scan.libraries))
        brought << library.path.section('/', -1) << library.needs.ownName;
    WheelNeeds& needs = scan.needs;
    for (const LibraryScan& library : std::as_const(scan.libraries)) {
        if (library.arch == scan.target.arch)
            addNeeds(needs, library.needs, brought);
    }
    for (QStringList* names : {&needs.libraries, &needs.folders, &needs.programs}) {
        names->removeDuplicates();
        names->sort();
    }
    const ProgramOutput known = LocalHost().run("/sbin/ldconfig", {"-p"});
    for (const QString& library : std::as_const(needs.libraries)) {
        if (known.succeeded && !known.text.contains('\t' + library + " ("))
            needs.notHere << library;
    }
}

// A linker script has such a name too, and is never loaded.
bool isNamedLikeALibrary(const QString& name, QByteArrayView start) {
    static const QRegularExpression ending(R"(\.so(\.\d+)*$)");
    static const QRegularExpression script(R"(\b(GROUP|INPUT) *\()");
    return name.contains(ending) && !QString::fromLatin1(start).contains(script);
}

// Since 1.14 TensorFlow opens CUDA's libraries as it runs, so only this file tells of them.
void addBuildInfo(WheelNeeds& needs, const QByteArray& content) {
    static const QRegularExpression version(
        R"((cuda|cudnn)_version(?:_number)?['"]?\s*[=,:]\s*['"](\d[\d.]*))");
    for (const auto& match : version.globalMatch(QString::fromUtf8(content)))
        keepNewer(match.captured(1) == "cuda" ? needs.cuda : needs.cudnn, match.captured(2));
}

// Bazel writes the path of its Python near the start of each launcher.
QStringList toolsNamedIn(QByteArrayView start) {
    static const QRegularExpression path(
        R"((?<![-+.\w/])(/[-+.\w]+)*/tf-wheelwright/tools(/[-+.\w]+)*/bin/[-+.\w]+)");
    const QByteArray bytes = QByteArray::fromRawData(start.data(), start.size());
    if (!bytes.contains("/tf-wheelwright/tools/") || bytes.contains('\0'))
        return {};
    QStringList programs;
    for (const auto& match : path.globalMatch(QString::fromUtf8(bytes)))
        programs << match.captured();
    return programs;
}

// A member is inflated by one thread, so each of several goes through the wheel and takes those that
// no other has.
class Scanner {
public:
    Scanner(const QString& path, WheelScan& scan, WorkProgress& progress)
        : m_path(path), m_scan(scan), m_progress(progress),
          m_decoder(scan.knowledge, ~scan.knowledge.maskOf(scan.target.flags)) {}

    void readShare() {
        try {
            MemberReader member(m_path);
            QByteArray block(mebibyte, Qt::Uninitialized);
            for (int index = 0; !m_failed && member.next(); ++index) {
                if (int expected = index; m_taken.compare_exchange_strong(expected, index + 1))
                    readMember(member, block);
            }
        } catch (...) {
            m_failed = true;
            throw;
        }
    }

private:
    QByteArrayView nextBlock(MemberReader& member, QByteArray& block) {
        m_progress.checkpoint();
        const qint64 count = member.read(block.data(), block.size());
        m_progress.done += count;
        return {block.constData(), count};
    }

    void readMember(MemberReader& member, QByteArray& block) {
        QByteArrayView bytes = nextBlock(member, block);
        if (member.name().endsWith("/platform/build_info.py")) {
            const std::lock_guard lock(m_mutex);
            addBuildInfo(m_scan.needs, bytes.toByteArray());
        }
        if (!ElfFile::beginsLikeOne(bytes)) {
            if (!member.isLink() && isNamedLikeALibrary(member.name(), bytes))
                add({member.name()});
            if (const QStringList programs = toolsNamedIn(bytes); !programs.isEmpty()) {
                const std::lock_guard lock(m_mutex);
                m_scan.needs.programs += programs;
            }
            while (!bytes.isEmpty()) // to its end, for its checksum
                bytes = nextBlock(member, block);
            return;
        }
        if (member.size() > librarySizeLimit)
            throw Error(Message::tr("%1 is larger than the limit of %2.")
                            .arg(member.name(), sizeText(librarySizeLimit)));
        UnpackedLibrary unpacked(member.name(), member.size());
        for (; !bytes.isEmpty(); bytes = nextBlock(member, block))
            unpacked.append(bytes);
        if (const auto library =
                scanLibrary(member.name(), unpacked.content(), m_decoder, m_scan.knowledge, m_progress))
            add(*library);
    }

    void add(const LibraryScan& library) {
        const std::lock_guard lock(m_mutex);
        m_scan.libraries << library;
    }

    QString m_path;
    WheelScan& m_scan;
    WorkProgress& m_progress;
    const X86Decoder m_decoder;
    std::atomic<int> m_taken = 0;
    std::atomic<bool> m_failed = false;
    std::mutex m_mutex;
};

void readLibraries(const QString& path, WheelScan& scan, WorkProgress& progress) {
    const auto outOfMemory = [&] {
        return Error(Message::tr("There is not enough memory to read %1.").arg(path));
    };
    try {
        Scanner scanner(path, scan, progress);
        // A tar archive is one compressed stream, so each reader would have to inflate all of it.
        std::vector<std::future<void>> readers(
            scan.wheel.isLibrary() ? 1 : std::min(QThread::idealThreadCount(), mostReaders));
        for (auto& reader : readers)
            reader = std::async(std::launch::async, &Scanner::readShare, &scanner);
        for (auto& reader : readers)
            reader.get();
    } catch (const std::bad_alloc&) {
        throw outOfMemory();
    } catch (const QUnhandledException&) { // how a decoding thread passes on the same
        throw outOfMemory();
    } catch (const std::system_error&) { // There was no room for another thread.
        throw outOfMemory();
    }
}

} // namespace

GpuCode WheelScan::gpuCode() const {
    GpuCode all;
    for (const LibraryScan& library : libraries) {
        all.sass.insert(library.gpuCode.sass.begin(), library.gpuCode.sass.end());
        all.ptx.insert(library.gpuCode.ptx.begin(), library.gpuCode.ptx.end());
    }
    return all;
}

WheelScan outlineOfScan(const QString& path, const CpuDescription& target) {
    return {
        .wheel = readWheelMetadata(path), .target = target, .knowledge = AuditKnowledge::load(dataFolder())};
}

WheelScan scanWheel(const QString& path, const CpuDescription& target, WorkProgress& progress) {
    qint64 unpacked = 0;
    for (MemberReader member(path); member.next();)
        unpacked += member.size();
    progress.total = unpacked;

    WheelScan scan = outlineOfScan(path, target);
    readLibraries(path, scan, progress);
    if (scan.wheel.isLibrary() && scan.libraries.isEmpty())
        throw Error(Message::tr("%1 holds no library.").arg(path));
    std::ranges::sort(scan.libraries, {}, &LibraryScan::path);
    gatherNeeds(scan);
    return scan;
}

} // namespace wheelwright
