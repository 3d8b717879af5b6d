#include "runner/bazel_mirror.h"

#include "base/error.h"
#include "base/files.h"
#include "base/version.h"
#include "bazel/downloads.h"
#include "steps/offline.h"
#include "steps/tool_steps.h"

#include <QFileInfo>

namespace wheelwright {
namespace {

// Bazel can be told to rewrite its addresses from 4.1, but it cannot be given a password without a file that
// holds it. In the other cases Bazel says which archives it lacks, and we download them for it.
class BazelMirror {
public:
    BazelMirror(Run analyse, const Setup& setup, const NetworkSettings& network, Performer& performer)
        : m_analyse(std::move(analyse)), m_setup(setup), m_root(network.locate("https://").toEncoded()),
          m_performer(performer), m_rewrites(inRange(setup.bazel.version, ">=4.1")) {
        if (m_rewrites) {
            const QString config = setup.folders.graph() + "/downloader.cfg";
            m_performer(WriteFile{config, "rewrite (.*) " + QString(m_root).replace('$', "%24") + "$1\n"});
            m_analyse.command << "--experimental_downloader_config=" + config;
        }
        if (!m_rewrites || !network.mirror.user.isEmpty()) {
            // An archive may name further ones, so this takes several rounds.
            while (supplyWhatBazelLacks()) {
            }
        }
    }

    const Run& analyse() const { return m_analyse; }

    // Why each archive that the mirror did not give is missing.
    const QStringList& failures() const { return m_failures; }

private:
    QList<QStringList> archivesThatBazelLacks() const {
        Run probe = m_analyse;
        if (!m_rewrites)
            cutOffNetwork(probe);
        QList<QStringList> archives;
        LineSplitter lines([&](const QString& line, qint64) { archives << failedAddressesIn(line); });
        const auto process = m_performer.unlogged(probe);
        QObject::connect(process.get(), &Process::printed,
                         [&](const QByteArray& bytes) { lines.feed(bytes); });
        if (process->run() == 0)
            return {};
        archives.removeAll(QStringList());
        return archives;
    }

    bool supplyWhatBazelLacks() {
        bool hasSupplied = false;
        for (const QStringList& addresses : archivesThatBazelLacks()) {
            if (!m_tried.contains(addresses)) {
                m_tried << addresses;
                hasSupplied = supply(addresses) || hasSupplied;
            }
        }
        return hasSupplied;
    }

    bool supply(const QStringList& addresses) {
        QString failure;
        for (const QString& address : addresses) {
            const QString url =
                address.startsWith(m_root) ? "https://" + address.mid(m_root.size()) : address;
            // In the build's own folder, since Bazel keeps what passes its checksum, and nothing else should
            // stay.
            Folders folders = m_setup.folders;
            folders.downloads = folders.requirements() + "/mirrored";
            const Download download = downloadFrom({{}, {}, url}, {}, folders);
            QFile::remove(download.file);
            try {
                m_performer(download);
                offer(download.file);
                return true;
            } catch (const Error& error) {
                failure = error.message();
            }
        }
        m_failures << failure;
        return false;
    }

    void offer(const QString& file) {
        if (inRange(m_setup.bazel.version, ">=0.16")) {
            m_analyse.command << "--distdir=" + QFileInfo(file).path();
            return;
        }
        const QString option = repositoryCacheOption(m_setup);
        if (m_analyse.command.filter(option).isEmpty())
            m_analyse.command << option + m_setup.folders.downloads + "/repository-cache";
        const QString entry = m_analyse.command.filter(option).last().section('=', 1) +
                              "/content_addressable/sha256/" + sha256OfFile(file);
        makeFolder(entry);
        copyFile(file, entry + "/file");
    }

    Run m_analyse;
    const Setup& m_setup;
    QString m_root; // the mirror's address, with a slash at its end
    Performer& m_performer;
    bool m_rewrites;
    QList<QStringList> m_tried;
    QStringList m_failures;
};

} // namespace

void fetchDependencies(FetchAll fetch, const Setup& setup, const NetworkSettings& network,
                       Performer& performer) {
    const auto analyse = std::ranges::find_if(fetch.runs, [&](const Run& run) {
        return run.command.first() == setup.folders.programs() + "/bazel";
    });
    if (network.mirror.address.isEmpty() || analyse == fetch.runs.end())
        return performer(fetch);
    const BazelMirror mirror(*analyse, setup, network, performer);
    *analyse = mirror.analyse();
    if (mirror.failures().isEmpty())
        return performer(fetch);

    // Bazel would now go to the original addresses. The other runs still say what they lack.
    fetch.runs.erase(analyse);
    QStringList failures = mirror.failures();
    try {
        performer(fetch);
    } catch (const Error& error) {
        failures << error.message();
    }
    throw Error(failures.join('\n'));
}

} // namespace wheelwright
