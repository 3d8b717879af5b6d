#include "guide/sites.h"

#include <QFileInfo>

namespace wheelwright {
namespace {

Download withBazelVersion(Download download, const QString& version) {
    for (QString* text : {&download.url, &download.file, &download.sharedFile})
        text->replace(treeBazelVersion(), version);
    return download;
}

bool isAtHand(const Download& download) {
    return QFileInfo::exists(download.file) ||
           (!download.localFolder.isEmpty() &&
            (QFileInfo::exists(download.sharedFile) ||
             QFileInfo::exists(download.localFolder + '/' + download.url.section('/', -1))));
}

} // namespace

QList<QUrl> downloadSites(const QList<Step>& steps, const Setup& setup, const Guide& guide,
                          const NetworkSettings& network) {
    if (!setup.plan.build.kit.isEmpty())
        return {};
    QList<QUrl> sites;
    const auto add = [&sites](const QUrl& url) {
        const QUrl site =
            url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
        if (isSafeToDownload(site) && !sites.contains(site))
            sites << site;
    };
    for (const Step& step : steps) {
        for (const Action& action : step.actions) {
            if (const auto* planned = std::get_if<Download>(&action)) {
                if (const Download download = withBazelVersion(*planned, setup.bazel.version);
                    !isAtHand(download))
                    add(network.locate(download.url));
            } else if (const auto* clone = std::get_if<Clone>(&action)) {
                add(QUrl(clone->clone.command.last()));
            }
        }
    }
    for (const Guide::Site* site : applying(guide.sites, setup.facts))
        add(network.locate(expand(site->url, setup.facts)));
    return sites;
}

} // namespace wheelwright
