#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace wheelwright {

// The real nginx on 127.0.0.1, as an HTTP cache for Bazel. Its files lie outside any Sandbox.
// Over gRPC it only tells its capabilities, in bytes that the test gives it.
class NginxCache {
public:
    static constexpr auto user = "me";
    static constexpr auto password = "열쇠 s3cret:@'x";
    static constexpr auto keyHeader = "x-api-key";
    static constexpr auto key = "k3y-s3cret";

    NginxCache();
    NginxCache(const NginxCache&) = delete;
    NginxCache& operator=(const NginxCache&) = delete;
    ~NginxCache();

    // The host is "localhost", as in the certificate. Over HTTP /cache wants the password, /read-only too,
    // /keyed the key and /open nothing. gRPC wants the key. TLS wants the certificate from the client too.
    QString url(const QString& scheme, const QString& path = {}) const;

    QString certificate() const { return m_folder.filePath("certificate.pem"); }

    QString privateKey() const { return m_folder.filePath("key.pem"); }

    void setCapabilities(const QByteArray& message) const;

    // A line a request: "METHOD PATH STATUS HOST".
    QStringList requests() const;

private:
    QTemporaryDir m_folder;
    QMap<QString, int> m_ports; // by scheme
    QProcess m_process;
};

} // namespace wheelwright
