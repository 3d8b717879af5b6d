#include "base/environment.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

// Bash reads both patterns too. A prefix is used only if no variable with that prefix can hold a secret.
constexpr auto toolNames =
    "PATH|HOME|USER|LOGNAME|TZ|TMPDIR|TMP|TEMP|XDG_(CACHE|CONFIG|DATA)_HOME|XDG_(CONFIG|DATA)_DIRS"
    // Compilers and libraries, as environment modules, conda and Nix set them up.
    "|CC|CXX|(C|CXX|CPP|LD)FLAGS|LD_LIBRARY_PATH|LD_RUN_PATH|LIBRARY_PATH|CPATH|(C|CPLUS)_INCLUDE_PATH"
    "|COMPILER_PATH|GCC_EXEC_PREFIX|PKG_CONFIG_PATH|SOURCE_DATE_EPOCH|CCACHE_(DIR|CONFIGPATH|DISABLE)"
    "|NIX_(CC|BINTOOLS|CFLAGS|LDFLAGS|LD|HARDENING)(_.*)?"
    "|JAVA_HOME|BAZEL_(SH|CXXOPTS|CONLYOPTS|LINKOPTS|LINKLIBS)|BAZELISK_HOME"
    "|PYENV_(ROOT|VERSION)|ASDF_(DIR|DATA_DIR|[A-Z]+_VERSION)|CONDA_PREFIX|OMP_NUM_THREADS|QEMU_LD_PREFIX"
    "|CUDA_(HOME|PATH|DEVICE_ORDER|CACHE_PATH)|NVCC_(PREPEND|APPEND)_FLAGS|(ROCM|HIP)_PATH"
    "|(CUDA|NVIDIA|HIP|ROCR)_VISIBLE_DEVICES|HSA_OVERRIDE_GFX_VERSION"
    // How Podman and Docker find their storage, their daemon and the user's systemd.
    "|XDG_RUNTIME_DIR|DBUS_SESSION_BUS_ADDRESS|STORAGE_(DRIVER|OPTS)|CONTAINERS_([A-Z]+_)?CONF(_OVERRIDE)?"
    "|CONTAINER_(HOST|CONNECTION)|BUILDAH_ISOLATION|DOCKER_(HOST|CONTEXT|CONFIG|CERT_PATH|TLS_VERIFY)";

constexpr auto networkNames =
    "(http|https|ftp|all|no)_proxy|(HTTP|HTTPS|FTP|ALL|NO)_PROXY"
    "|SSL_CERT_(FILE|DIR)|NIX_SSL_CERT_FILE|(CURL|REQUESTS)_CA_BUNDLE|NETRC|KRB5CCNAME|REGISTRY_AUTH_FILE"
    "|PIP_.*|CONDARC|MAMBARC|(CONDA|MAMBA)_(SSL_.*|CHANNEL_ALIAS|PKGS_DIRS|OVERRIDE_.*)|BAZELISK_.*"
    "|GIT_(SSH.*|SSL_.*|CONFIG_.*|ASKPASS|PROXY_COMMAND|EXEC_PATH)|SSH_(AUTH_SOCK|ASKPASS.*)"
    // A credential helper may ask in a window.
    "|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY";

QMap<QString, QString> variablesMatching(const char* names, const QProcessEnvironment& inherited) {
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(QString(names)));
    QMap<QString, QString> variables;
    for (const QString& name : inherited.keys().filter(pattern))
        variables[name] = inherited.value(name);
    return variables;
}

} // namespace

QProcessEnvironment toolEnvironment(const QProcessEnvironment& inherited) {
    QProcessEnvironment environment;
    const QMap<QString, QString> kept = variablesMatching(toolNames, inherited);
    for (const auto& [name, value] : kept.asKeyValueRange())
        environment.insert(name, value);
    environment.insert("LC_ALL", "C.UTF-8");
    return environment;
}

QMap<QString, QString> networkVariables(const QProcessEnvironment& inherited) {
    return variablesMatching(networkNames, inherited);
}

QStringList variablesNamedIn(const QStringList& flags) {
    // Variables that start with TF_ are left out: they are the answers to configure and our own passwords.
    static const QRegularExpression named(R"(^--(?:repo|action|host_action)_env[=\n](?!TF_)([A-Za-z_]\w*)$)",
                                          QRegularExpression::MultilineOption);
    QStringList names;
    for (const auto& match : named.globalMatch(flags.join('\n')))
        names << match.captured(1);
    return names;
}

QString environmentFilter(const QStringList& flags) {
    const QStringList names =
        QStringList{toolNames, networkNames, "LC_ALL|PYTHONUNBUFFERED"} + variablesNamedIn(flags);
    return "# The tools get only the variables that they need. A container has only its image's.\n"
           "needed='^(" +
           names.join('|') +
           ")$'\n"
           "[ -n \"${IN_WHEELWRIGHT_CONTAINER-}\" ] || for name in $(compgen -e); do\n"
           "    [[ $name =~ $needed ]] || export -n \"${name?}\"\n"
           "done\n";
}

} // namespace wheelwright
