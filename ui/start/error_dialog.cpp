#include "ui/start/error_dialog.h"

#include "base/files.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/card.h"

#include <QFileDialog>
#include <QScreen>
#include <QTemporaryDir>

namespace wheelwright {

ErrorDialog::ErrorDialog(std::shared_ptr<const Guide> guide, QWidget* parent)
    : QDialog(parent), m_guide(std::move(guide)), m_cause(makeHeading({})),
      m_remedy(makeLabel({}, Tone::Plain, "error-remedy")),
      m_review(makeButton(tr("Re&view the log"), "error-review")),
      m_build(makeMainButton({}, "error-build")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Explain an error"));
    resize(QSize(820, 520).boundedTo(screen()->availableSize() * 0.92));
    QLabel* request =
        makeLabel(tr("Paste the error of a build, or of TensorFlow itself, with the lines around it."));
    m_text->setObjectName("error-text");
    m_text->setAccessibleName(request->text());
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_cause->setObjectName("error-cause");
    auto* answer = new QVBoxLayout;
    answer->addWidget(m_cause);
    answer->addWidget(m_remedy);
    m_answer = makeCard(answer);
    QPushButton* open = makeButton(tr("Open a &log…"), "error-open");
    QPushButton* close = makeButton(tr("&Close"), "error-close");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(request);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_answer);
    layout->addLayout(makeRow({open, m_review, nullptr, close, m_build}));
    showAnswer({});

    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(m_text, &QPlainTextEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(&m_typing, &QTimer::timeout, this, &ErrorDialog::readText);
    connect(open, &QPushButton::clicked, this, &ErrorDialog::readLog);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_review, &QPushButton::clicked, this, [this] {
        accept();
        emit logChosen(m_log);
    });
    connect(m_build, &QPushButton::clicked, this, [this] {
        accept();
        emit goalChosen(m_goal);
    });
    m_diagnosing.onResult = [this](const LogDiagnosis& result) { present(result); };
    m_diagnosing.onProblem = [this](const QString& problem) { showAnswer(problem); };
    m_text->setFocus();
}

void ErrorDialog::readText() {
    m_log.clear();
    m_diagnosing.cancel();
    showAnswer({});
    if (m_text->toPlainText().trimmed().isEmpty())
        return;
    m_diagnosing.start([text = m_text->toPlainText()](const DiagnosisProgress& progress) {
        const QTemporaryDir folder; // which only the user can enter, since a log may hold secrets
        if (!folder.isValid())
            throw Error(folder.errorString());
        writeFile(folder.filePath("pasted.log"), text.toUtf8() + '\n');
        return diagnoseLog(folder.filePath("pasted.log"), 0, progress);
    });
}

void ErrorDialog::readLog() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a log"));
    if (path.isEmpty())
        return;
    m_log = path;
    showAnswer(tr("Reading the log…"));
    m_diagnosing.start([path](const DiagnosisProgress& progress) { return diagnoseLog(path, 0, progress); });
}

void ErrorDialog::present(const LogDiagnosis& result) {
    if (result.diagnoses.isEmpty() && result.outcome == Outcome::Succeeded)
        return showAnswer(tr("This build succeeded."));
    if (result.diagnoses.isEmpty())
        showAnswer(
            tr("The cause is not recognised."),
            tr("The whole log may tell more. A build made with the wizard gets tools that suit its release, "
               "which avoids the most common failures."));
    else
        showAnswer(result.diagnoses.first().cause, result.diagnoses.first().remedy);
    m_goal = m_guide->cureFor(result.diagnoses.value(0).id);
    m_build->setText(m_goal == Goal::OtherMachine ? tr("Build for that machine")
                     : m_goal == Goal::Gpu        ? tr("Build for my GPU")
                                                  : tr("Build with the wizard"));
    m_build->show();
}

void ErrorDialog::showAnswer(const QString& cause, const QString& remedy) {
    m_cause->setText(cause);
    setTextOrHide(m_remedy, remedy);
    m_answer->setVisible(!cause.isEmpty());
    m_review->setVisible(!m_log.isEmpty());
    m_build->hide();
}

} // namespace wheelwright
