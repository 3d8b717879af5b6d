#pragma once

#include "base/control.h"
#include "net/network_settings.h"
#include "steps/actions.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>

namespace wheelwright {

// Nothing where neither the settings nor the environment name one. Throws an Error for a faulty one.
std::optional<QNetworkProxy> proxyFor(const QUrl& url, const NetworkSettings& settings);

class Downloader {
public:
    using Progress = std::function<void(qint64 received, qint64 total)>;

    Downloader(NetworkSettings settings, const Control& control);

    // The file appears only when it is whole and has its checksum. Until then it is FILE.part, from
    // which a later call goes on. One that is there already is checked by its content. For a file in the
    // folder of archives, FILE is a link to it.
    void fetch(const Download& download, const Progress& progress);

private:
    using Receiver = std::function<void(QNetworkReply&)>; // called as data arrives

    // Returns when the answer has ended, well or badly.
    std::unique_ptr<QNetworkReply> get(const QUrl& url, qint64 from, const Receiver& receive = {});
    void linkTo(const QString& local, const Download& download);
    // Returns the SHA-256 of what has arrived.
    QString transferChecked(const Download& download, const QString& part, const Progress& progress);
    QString publishedChecksum(const Download& download);
    void transfer(const QUrl& url, const QString& partPath, const Progress& progress);

    NetworkSettings m_settings;
    const Control& m_control;
    QNetworkAccessManager m_network;
};

} // namespace wheelwright
