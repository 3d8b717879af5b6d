#include "support/nginx_cache.h"

#include "base/error.h"
#include "base/files.h"
#include "support/run_command.h"
#include "support/sandbox.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <QTcpServer>

#include <array>

namespace wheelwright {
namespace {

constexpr auto nginxConfiguration = R"(daemon off; master_process off; pid nginx.pid; events {}
http {
  log_format short '$request_method $uri $status $host';
  access_log access.log short;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
  ssl_certificate certificate.pem; ssl_certificate_key key.pem;
  ssl_client_certificate certificate.pem; ssl_verify_client on;
  server {
    listen 127.0.0.1:%1; listen 127.0.0.1:%2 ssl;
    root data; dav_methods PUT; create_full_put_path on; client_max_body_size 1g;
    auth_basic cache; auth_basic_user_file users;
    location /read-only { dav_methods off; }
    location /open { auth_basic off; }
    location /keyed { auth_basic off; if ($http_x_api_key != %5) { return 403; } }
    location /website { return 200 'Welcome'; }
    location /moved { return 307 /open; }
  }
  map $http_x_api_key $grpc_status { %5 0; default 16; }
  server {
    listen 127.0.0.1:%3 http2; listen 127.0.0.1:%4 ssl http2;
    root data; default_type application/grpc; add_trailer grpc-status $grpc_status;
    error_page 405 =200 $uri;
  }
})";

} // namespace

NginxCache::NginxCache() {
    const QString nginx = QStandardPaths::findExecutable(
        "nginx", {"/usr/sbin", "/usr/bin", TESTS_FOLDER "/../build/tools/bin"});
    const CommandResult made =
        runCommand({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                    "-nodes", "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-keyout",
                    privateKey(), "-out", certificate()});
    if (nginx.isEmpty() || made.status != 0)
        throw Error("The tests need nginx and openssl. Run scripts/setup --tests. " + made.err);

    QString configuration = nginxConfiguration;
    std::array<QTcpServer, 4> freePorts;
    for (const char* scheme : {"http", "https", "grpc", "grpcs"}) {
        QTcpServer& holder = freePorts.at(m_ports.size());
        holder.listen(QHostAddress::LocalHost);
        m_ports[scheme] = holder.serverPort();
        configuration = configuration.arg(holder.serverPort());
    }
    for (QTcpServer& holder : freePorts)
        holder.close();
    writeFile(m_folder.filePath("nginx.conf"), configuration.arg(key).toUtf8());
    writeFile(m_folder.filePath("users"),
              QByteArray(user) + ":{SHA}" +
                  QCryptographicHash::hash(QByteArray(password), QCryptographicHash::Sha1).toBase64());
    makeFolder(m_folder.filePath("data"));

    m_process.start(nginx, {"-p", m_folder.path(), "-c", "nginx.conf", "-e", "error.log"});
    eventually([&] {
        return QFile::exists(m_folder.filePath("nginx.pid")) || m_process.state() == QProcess::NotRunning;
    });
    if (m_process.state() != QProcess::Running)
        throw Error("nginx: " + contentOf(m_folder.filePath("error.log")));
}

NginxCache::~NginxCache() {
    m_process.kill();
    m_process.waitForFinished();
}

QString NginxCache::url(const QString& scheme, const QString& path) const {
    return scheme + "://localhost:" + QString::number(m_ports[scheme]) + path;
}

void NginxCache::setCapabilities(const QByteArray& message) const {
    const QString service = m_folder.filePath("data/build.bazel.remote.execution.v2.Capabilities");
    makeFolder(service);
    writeFile(service + "/GetCapabilities",
              QByteArray(4, '\0') + static_cast<char>(message.size()) + message);
}

QStringList NginxCache::requests() const {
    return contentOf(m_folder.filePath("access.log")).split('\n', Qt::SkipEmptyParts);
}

} // namespace wheelwright
