#include "runner/process.h"

#include "artifact/wheel.h"
#include "base/environment.h"
#include "base/error.h"
#include "base/secret_names.h"
#include "base/shell.h"
#include "report/scrubber.h"
#include "runner/guard.h"

#include <QStandardPaths>
#include <QTimer>

#include <csignal>
#include <cstring>
#include <sys/prctl.h>
#include <unistd.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

// A short name for messages, such as "bazel build" or "python -m pip".
QString shortName(const QStringList& command) {
    QStringList words{command.first().section('/', -1)};
    for (const QString& word : command.mid(1, 2)) {
        if (word.startsWith("--"))
            break;
        words << word.section('/', -1);
    }
    return words.join(' ');
}

// A line break can only be inside single quotes.
QString onOneLine(const QStringList& words) {
    return words.join(' ').replace('\n', R"('$'\n'')");
}

// As the plan has them: the container and the inherited variables are left out.
QString surroundingsOf(const Run& run) {
    const Scrubber scrubber;
    QStringList words{shellWord(run.folder)};
    if (!run.environment.isEmpty() || !run.pathPrefix.isEmpty())
        words << "with";
    for (const auto& [name, value] : run.environment.asKeyValueRange())
        words << name + '=' + shellWord(scrubber.variable(name, value));
    if (!run.pathPrefix.isEmpty())
        words << "PATH=" + shellWord(run.pathPrefix.join(':')) + ":\"$PATH\"";
    return onOneLine(words);
}

QString commandLineOf(const Run& run) {
    const Scrubber scrubber;
    QStringList words;
    QString before;
    for (const QString& argument : run.command)
        words << shellWord(scrubber.argument(argument, std::exchange(before, argument)));
    if (!run.wheelFrom.isEmpty())
        words << shellWord(run.wheelFrom) + "/*.whl";
    if (!run.outputFile.isEmpty())
        words << '>' + shellWord(run.outputFile);
    return onOneLine(words);
}

// A container's first process. It hands a signal on to the program's whole group, as we do outside.
constexpr auto containerInit = R"(PATH=$0$PATH
set -m; "$@" & set +m
program=$!
trap 'kill -INT -- -$program' INT TERM
while wait $program; status=$?; kill -0 $program 2>/dev/null; do :; done
exit $status)";

// A plan may hold credentials in a value that is not marked as secret.
bool mayBeSecret(const QString& name, const QString& value) {
    return isSecretName(name) || value.contains('@') || value.contains('?');
}

// The engine is given the `secret` variables, and its arguments only name them.
Run inContainer(const Run& run, QStringList command, QMap<QString, QString> secret) {
    const QString image = command.takeLast();
    command << "--workdir=" + run.folder << "--env=PYTHONUNBUFFERED=1";
    for (const auto& [name, value] : run.environment.asKeyValueRange()) {
        if (secret.contains(name) || mayBeSecret(name, value))
            secret[name] = value;
        else
            command << "--env=" + name + '=' + value;
    }
    for (const QString& name : secret.keys())
        command << "--env=" + name;
    command << image << "-c" << containerInit << (run.pathPrefix + QStringList{""}).join(':');
    Run engine = run;
    engine.command = command + run.command;
    engine.environment = secret;
    engine.pathPrefix.clear();
    return engine;
}

QMap<QString, QString> inheritedFor(const Run& run, bool isInContainer) {
    QMap<QString, QString> variables = run.usesNetwork ? networkVariables() : QMap<QString, QString>();
    // The others name files and sockets that a container does not have.
    for (const QString& name : variables.keys()) {
        if (isInContainer && !name.endsWith("_proxy", Qt::CaseInsensitive))
            variables.remove(name);
    }
    const auto inherited = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variablesNamedIn(run.command)) {
        if (inherited.contains(name) && !toolEnvironment().contains(name))
            variables[name] = inherited.value(name);
    }
    return variables;
}

} // namespace

Process::Process(Run run, const QMap<QString, QString>& extraEnvironment, const Control& control,
                 const QStringList& container)
    : m_run(std::move(run)), m_control(control), m_name(shortName(m_run.command)),
      m_surroundings(surroundingsOf(m_run)), m_commandLine(commandLineOf(m_run)) {
    QMap<QString, QString> added = inheritedFor(m_run, !container.isEmpty());
    added.insert(extraEnvironment);
    if (!container.isEmpty())
        m_run = inContainer(m_run, container, added);
    added.insert(m_run.environment);
    auto environment = toolEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    for (const auto& [name, value] : added.asKeyValueRange())
        environment.insert(name, value);
    environment.insert("PATH", (m_run.pathPrefix + QStringList{environment.value("PATH")}).join(':'));
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(m_run.folder);
    if (const QString& file = m_run.outputFile; file.isEmpty()) {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
    } else {
        m_process.setStandardOutputFile(file);
        m_process.setReadChannel(QProcess::StandardError);
    }
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setChildProcessModifier([this] {
        if (m_input >= 0)
            dup2(m_input, STDIN_FILENO);
        setsid(); // a group to signal, and no terminal at which to ask for a password
        // A killed runner cancels its Bazel. This comes once a thread, and a third SIGINT would make
        // Bazel kill its server and leave the compilers running.
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    connect(&m_process, &QProcess::readyRead, this, [this] { emit printed(m_process.readAll()); });
    connect(&control, &Control::stopRequested, this, &Process::interrupt);
}

QString Process::findProgram() const {
    const QString& name = m_run.command.first();
    if (name.contains('/'))
        return name.startsWith('/') ? name : m_run.folder + '/' + name;
    QString path =
        QStandardPaths::findExecutable(name, m_process.processEnvironment().value("PATH").split(':'));
    if (path.isEmpty())
        throw Error(Message::tr("The program %1 is not installed, or is not on PATH.").arg(name));
    return path;
}

int Process::run() {
    m_control.checkpoint();
    emit starting(m_surroundings, m_commandLine);
    const QString program = findProgram();
    QStringList arguments = m_run.command.mid(1);
    if (!m_run.wheelFrom.isEmpty())
        arguments << newestWheelIn(m_run.wheelFrom);

    QEventLoop loop;
    connect(&m_process, &QProcess::finished, &loop, &QEventLoop::quit);
    m_process.start(program, arguments);
    if (!m_process.waitForStarted(-1))
        throw Error(Message::tr("Cannot start %1: %2").arg(program, m_process.errorString()));
    const GuardedSession session(static_cast<pid_t>(m_process.processId()));
    loop.exec();

    m_control.checkpoint();
    if (m_abortReason)
        throw Error(*m_abortReason);
    if (m_process.exitStatus() == QProcess::CrashExit)
        throw Error(Message::tr("%1 was ended by a signal: %2.")
                        .arg(m_run.command.first(), strsignal(m_process.exitCode())));
    return m_process.exitCode();
}

void Process::runOrThrow() {
    if (const int status = run(); status != 0)
        throw Error(Message::tr("%1 ended with status %2.").arg(m_name, QString::number(status)));
}

void Process::abort(const Message& reason) {
    if (!m_abortReason) {
        m_abortReason = reason;
        interrupt();
    }
}

// SIGINT lets Bazel save what it has finished. It goes to the group, as some launchers do not exec.
void Process::interrupt() {
    signalGroup(SIGINT);
    QTimer::singleShot(15s, this, [this] { signalGroup(SIGKILL); });
}

void Process::signalGroup(int signal) {
    if (const auto pid = static_cast<pid_t>(m_process.processId()); pid > 0)
        kill(-pid, signal);
}

} // namespace wheelwright
