#include "ui/image_fetch.h"

#include "base/error.h"
#include "log/lines.h"
#include "net/secrets.h"
#include "runner/image_getter.h"

namespace wheelwright {

ImageFetch::ImageFetch() {
    m_engine.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_engine, &QProcess::stateChanged, this, &ImageFetch::changed);
    connect(&m_engine, &QProcess::readyRead, this, [this] {
        while (m_engine.canReadLine()) {
            if (const QString line = cleanLine(m_engine.readLine().trimmed()); !line.isEmpty())
                setLastLine(line.left(400), false);
        }
    });
    connect(&m_engine, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            setLastLine(m_engine.errorString(), true);
    });
    connect(&m_engine, &QProcess::finished, this, [this](int status) {
        setLastLine(m_lastLine, status != 0);
        emit ended();
    });
}

ImageFetch::~ImageFetch() {
    m_engine.disconnect(); // QProcess kills the engine in its destructor, and would emit signals then
}

void ImageFetch::start(const Preflight& preflight, const QMap<QString, QString>& passwords) {
    Endpoint proxy;
    try {
        proxy = NetworkSettings::load().proxy;
    } catch (const Error& error) {
        return setLastLine(error.message(), true);
    }
    const QString held = passwords.value(proxy.passwordVariable());
    m_awaitsKeychain = !proxy.address.isEmpty() && !proxy.user.isEmpty() && held.isEmpty();
    setLastLine({}, false);
    if (!m_awaitsKeychain)
        return run(preflight, held);
    readPassword(proxy, this, [this, preflight, proxy](const QString& password) {
        if (!std::exchange(m_awaitsKeychain, false))
            return;
        if (password.isEmpty())
            setLastLine(whyNoPassword(proxy).text(), true);
        else
            run(preflight, password);
    });
}

void ImageFetch::cancel() {
    m_awaitsKeychain = false;
    m_engine.terminate();
    emit changed();
}

void ImageFetch::run(const Preflight& preflight, const QString& proxyPassword) {
    try {
        startGettingImage(m_engine, preflight, proxyPassword);
    } catch (const Error& error) {
        setLastLine(error.message(), true);
    }
}

void ImageFetch::setLastLine(const QString& line, bool hasFailed) {
    m_lastLine = line;
    m_hasFailed = hasFailed;
    emit changed();
}

} // namespace wheelwright
