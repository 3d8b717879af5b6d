#include "ui/review/kit_dialog.h"

#include "log/lines.h"
#include "net/network_settings.h"
#include "plan/plan_file.h"
#include "resolve/kit.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"

#include <QApplication>
#include <QFormLayout>
#include <QTemporaryFile>

namespace wheelwright {

KitDialog::KitDialog(const Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_status(makeLabel({}, Tone::Plain, "kit-status")),
      m_detail(makeLabel({}, Tone::Quiet, "kit-detail")),
      m_make(makeMainButton(tr("&Make the kit"), "kit-make")), m_stop(makeButton(tr("&Stop"), "kit-stop")) {
    setWindowTitle(tr("Make an offline kit"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_detail->setWordWrap(false);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bar->setObjectName("kit-progress");
    m_bar->setAccessibleName(windowTitle());
    m_bar->setFormat("%v / %m");
    m_problems->setObjectName("kit-problems");
    m_problems->setAccessibleName(tr("Problems"));
    m_problems->setReadOnly(true);
    m_folder->setPath(QDir::homePath() + '/' + session.plan().package + '-' + session.plan().tensorflow +
                      "-kit");
    QPushButton* close = makeButton(tr("Close"), "kit-close");
    auto* form = new QFormLayout;
    addNamedRow(form, tr("Kit &folder"), m_folder);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(
        makeLabel(tr("A kit is a folder with everything that this build downloads: the source, the "
                     "tools and all dependencies. Copy it to a machine with no network, and "
                     "build from it there.")));
    layout->addWidget(makeLabel(tr("If that machine differs from this one, describe it on the Machine page "
                                   "first. It needs this program, and any tool that you chose by its path."),
                                Tone::Quiet));
    layout->addLayout(form);
    for (QWidget* part : QWidgetList{m_status, m_bar, m_detail})
        layout->addWidget(part);
    layout->addWidget(m_problems, 1);
    layout->addStretch();
    layout->addLayout(makeRow({nullptr, m_make, m_stop, close}));
    resize(fontMetrics().averageCharWidth() * 96, fontMetrics().height() * 21);

    connect(m_make, &QPushButton::clicked, this, &KitDialog::start);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_isStopping = true;
        m_stop->setEnabled(false);
        m_process->terminate();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    setRunning(false);
    const QStringList obstacles = kitObstacles(session.preflight().setup);
    setTextOrHide(m_status, obstacles.join('\n'), Tone::Bad);
    m_make->setEnabled(obstacles.isEmpty());
    connect(m_folder, &PathEdit::edited, this, [this, obstacles](const QString& path) {
        m_make->setEnabled(obstacles.isEmpty() && !path.isEmpty());
        m_make->show();
    });
    showProblems({});
}

// The process is not our child, so that the window need not wait while it ends its tools.
KitDialog::~KitDialog() {
    if (m_process)
        m_process->terminate();
}

void KitDialog::start() {
    m_isStopping = false;
    showProblems({});
    m_process = new QProcess(qApp);
    auto* plan = new QTemporaryFile(m_process);
    if (!plan->open() || plan->write(planToToml(m_session.plan(), *m_session.catalog()).toUtf8()) < 0 ||
        !plan->flush()) {
        m_process->deleteLater();
        return showProblems(plan->errorString());
    }
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const Endpoint& endpoint : {NetworkSettings().proxy, NetworkSettings().mirror}) {
        if (const QString password = m_session.passwordInMemory(endpoint.passwordVariable());
            !password.isEmpty())
            environment.insert(endpoint.passwordVariable(), password);
    }
    m_process->setProcessEnvironment(environment);
    m_process->setStandardInputFile(QProcess::nullDevice());
    connect(m_process, &QProcess::readyReadStandardOutput, this, &KitDialog::readProgress);
    connect(m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        finish(code == 0 && status == QProcess::NormalExit);
    });
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish(false);
            showProblems(m_process->errorString());
        }
    });
    setTextOrHide(m_status, tr("Checking…"), Tone::Plain);
    m_bar->setRange(0, 0);
    m_detail->clear();
    setRunning(true);
    m_process->start(m_session.runnerProgram(), {"kit", plan->fileName(), "--output=" + m_folder->path()});
}

void KitDialog::readProgress() {
    static const QRegularExpression stage(R"(\A==> \[(\d+)/(\d+)\] (.+))");
    while (m_process->canReadLine()) {
        const QString line = cleanLine(m_process->readLine().trimmed());
        if (const auto match = stage.match(line); match.hasMatch()) {
            m_bar->setRange(0, match.captured(2).toInt());
            m_bar->setValue(match.captured(1).toInt());
            m_status->setText(match.captured(3));
            m_detail->clear();
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            m_detail->setText(fontMetrics().elidedText(line, Qt::ElideRight, m_detail->width()));
        }
    }
}

void KitDialog::finish(bool succeeded) {
    setRunning(false);
    m_make->setVisible(!succeeded);
    if (succeeded) {
        setTextOrHide(
            m_status,
            tr("The kit is complete, and has passed a test with no network. Copy the whole folder to "
               "the other machine, and open its plan.toml there."),
            Tone::Good);
    } else if (m_isStopping) {
        setTextOrHide(m_status, tr("Stopped. What was downloaded is kept for the next attempt."),
                      Tone::Plain);
    } else {
        setTextOrHide(m_status, tr("The kit could not be made."), Tone::Bad);
        showProblems(QString::fromUtf8(m_process->readAllStandardError()).trimmed());
    }
}

void KitDialog::showProblems(const QString& text) {
    m_problems->setPlainText(text);
    m_problems->setVisible(!text.isEmpty());
}

void KitDialog::setRunning(bool running) {
    m_folder->setEnabled(!running);
    m_make->setVisible(!running);
    m_stop->setEnabled(true);
    for (QWidget* part : QWidgetList{m_stop, m_bar, m_detail})
        part->setVisible(running);
}

} // namespace wheelwright
