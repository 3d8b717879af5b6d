#include "ui/report/export_dialog.h"

#include "base/translations.h"
#include "report/export.h"
#include "ui/task.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/highlighting.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QProgressBar>
#include <QRadioButton>

namespace wheelwright {
namespace {

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(wheelwright::ExportDialog)

public:
    ExportDialog(QWidget* parent, QString source, const ExportScope& scope)
        : QDialog(parent), m_source(std::move(source)), m_scopes{{}, scope.selection, scope.filtered} {
        setObjectName("export-dialog");
        setWindowTitle(tr("Export the log"));
        setAttribute(Qt::WA_DeleteOnClose);
        layOut();
        connectParts();
        setExporting(false);
        refreshPreview();
        resize(820, 560);
    }

    // Esc cancels a running export. Otherwise it closes the dialog.
    void reject() override {
        if (!m_export.isRunning())
            return QDialog::reject();
        m_export.cancel();
        setExporting(false);
        setTextOrHide(m_status, tr("Cancelled."), Tone::Quiet);
    }

protected:
    void closeEvent(QCloseEvent* /*event*/) override { QDialog::reject(); }

private:
    struct FormatChoice {
        QString name;
        QString help;
        QString suffix;
    };

    static QList<FormatChoice> formatChoices() {
        return {
            {tr("&Text"), tr("Plain text without colour codes."), "log"},
            {"&HTML", tr("One highlighted page, with the summary and the diagnosis."), "html"},
            {"&Markdown", tr("Fits a GitHub issue: machine, plan, cause and the lines that matter."), "md"},
            {tr("&Bundle"), tr("A zip of the plan, machine, script and log that TF Wheelwright can open."),
             "zip"}};
    }

    static QRadioButton* addChoice(QButtonGroup& group, const QString& text, const QString& name) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setChecked(group.buttons().isEmpty());
        group.addButton(button, static_cast<int>(group.buttons().size()));
        return button;
    }

    // Hints do not wrap, because a form reserves space for every line that a label might wrap to.
    static QLabel* hint(const QString& text) {
        QLabel* label = makeLabel(text, Tone::Quiet);
        label->setWordWrap(false);
        label->setMinimumWidth(0);
        return label;
    }

    void layOut() {
        auto* formats = new QGridLayout;
        for (const FormatChoice& choice : formatChoices()) {
            const int row = static_cast<int>(m_format.buttons().size());
            QRadioButton* button = addChoice(m_format, choice.name, "export-" + exportFormatIds()[row]);
            button->setAccessibleDescription(choice.help);
            formats->addWidget(button, row, 0);
            formats->addWidget(hint(choice.help), row, 1);
        }
        formats->setColumnStretch(1, 1);
        formats->setHorizontalSpacing(16);
        auto* form = new QFormLayout(m_options);
        form->setContentsMargins({});
        form->setSpacing(12);
        form->addRow(tr("Format"), formats);
        form->addRow(tr("Lines"),
                     makeRow({addChoice(m_scope, tr("&All"), "export-all"),
                              addChoice(m_scope, tr("S&election"), "export-selection"),
                              addChoice(m_scope, tr("&Filtered view"), "export-filtered"), nullptr}));
        for (const int id : {1, 2})
            m_scope.button(id)->setEnabled(!m_scopes[id].isEmpty());
        m_anonymous->setObjectName("export-anonymous");
        form->addRow(tr("Privacy"), m_anonymous);
        form->addRow(QString(), hint(tr("Passwords, tokens and keys are always removed.")));
        m_english->setObjectName("export-english");
        form->addRow(tr("Language"), m_english);
        form->setRowVisible(m_english, currentLanguage() != "en");

        m_preview->setAccessibleName(tr("Preview"));
        m_preview->setTabChangesFocus(true);
        m_progress->setObjectName("export-progress");
        m_progress->setAccessibleName(windowTitle());
        m_progress->setMaximum(decltype(m_export)::steps);
        m_save->setDefault(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_options);
        layout->addSpacing(6);
        layout->addWidget(m_previewTitle);
        layout->addWidget(m_preview, 1);
        layout->addWidget(m_progress);
        layout->addWidget(m_status);
        layout->addLayout(makeRow({m_copy, nullptr, m_save, m_close}));
    }

    void connectParts() {
        for (QButtonGroup* group : {&m_format, &m_scope}) {
            connect(group, &QButtonGroup::idToggled, this, [this](int, bool isChosen) {
                if (isChosen)
                    refreshPreview();
            });
        }
        connect(m_anonymous, &QCheckBox::toggled, this, &ExportDialog::refreshPreview);
        connect(m_english, &QCheckBox::toggled, this, &ExportDialog::refreshPreview);
        connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
        connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
        connect(m_copy, &QPushButton::clicked, this, [this] {
            QApplication::clipboard()->setText(m_markdown);
            setTextOrHide(m_status, tr("Copied."), Tone::Good);
        });
        m_previewing.onResult = [this](const ExportPreview& preview) { showPreview(preview); };
        m_previewing.onProblem = [this](const QString& problem) { m_preview->setPlaceholderText(problem); };
        m_export.onProgress = [this](int step) { m_progress->setValue(step); };
        m_export.onResult = [this](const QString& path) {
            setExporting(false);
            setTextOrHide(m_status, tr("Saved as %1.").arg(path), Tone::Good);
        };
        m_export.onProblem = [this](const QString& problem) {
            setExporting(false);
            setTextOrHide(m_status, problem, Tone::Bad);
        };
    }

    ExportFormat format() const { return static_cast<ExportFormat>(m_format.checkedId()); }

    // Returns a function to call in the background, because looking up the user's name can be slow.
    std::function<ExportRequest()> request() const {
        return
            [chosen =
                 ExportRequest{m_source, format(), m_scopes[m_scope.checkedId()], {}, m_english->isChecked()},
             isAnonymous = m_anonymous->isChecked()] {
                ExportRequest whole = chosen;
                if (isAnonymous)
                    whole.hidden = PersonalNames::ofThisMachine();
                return whole;
            };
    }

    void refreshPreview() {
        const bool isMarkdown = format() == ExportFormat::Markdown;
        m_status->hide();
        m_english->setEnabled(isMarkdown || format() == ExportFormat::Html);
        m_copy->setVisible(isMarkdown);
        m_copy->setEnabled(false);
        m_previewTitle->setText(isMarkdown ? tr("Preview") : tr("Lines in which something is hidden"));
        m_preview->clear();
        m_preview->setPlaceholderText(tr("Reading the log…"));
        m_previewing.start([request = request()](const ExportProgress& progress) {
            return previewExport(request(), progress);
        });
    }

    void showPreview(const ExportPreview& preview) {
        m_markdown = preview.text;
        m_copy->setEnabled(true);
        m_preview->setPlaceholderText(tr("None"));
        m_preview->setCode(preview.text);
        if (!preview.isComplete)
            m_previewTitle->setText(tr("Lines in which something is hidden, from the first part of the log"));
    }

    void save() {
        const QString suffix = formatChoices()[m_format.checkedId()].suffix;
        const QFileInfo source(QDir::cleanPath(m_source));
        const QString stem = source.isDir() ? source.fileName() : source.completeBaseName() + "-export";
        QFileDialog picker(this, windowTitle(), QDir::home().filePath(stem + '.' + suffix));
        picker.setAcceptMode(QFileDialog::AcceptSave);
        picker.setDefaultSuffix(suffix);
        if (picker.exec() != QDialog::Accepted)
            return;
        setExporting(true);
        m_export.start(
            [request = request(), path = picker.selectedFiles().value(0)](const ExportProgress& progress) {
                exportToFile(request(), path, progress);
                return path;
            });
    }

    void setExporting(bool isExporting) {
        m_status->hide();
        m_options->setEnabled(!isExporting);
        m_save->setEnabled(!isExporting);
        m_close->setText(isExporting ? tr("&Cancel") : tr("&Close"));
        m_progress->setValue(0);
        m_progress->setVisible(isExporting);
    }

    QString m_source;
    QList<LogRanges> m_scopes; // by the id of the button
    QString m_markdown;
    QButtonGroup m_format;
    QButtonGroup m_scope;
    QWidget* m_options = new QWidget;
    QCheckBox* m_anonymous = new QCheckBox(tr("Hide the &user name, the host and the home folder"));
    QCheckBox* m_english = new QCheckBox(tr("Write it in E&nglish"));
    QLabel* m_previewTitle = makeHeading({});
    CodeView* m_preview = new CodeView({}, "export-preview");
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_status = makeLabel({}, Tone::Plain, "export-status");
    QPushButton* m_copy = makeButton(tr("C&opy"), "export-copy");
    QPushButton* m_save = makeButton(tr("&Save…"), "export-save");
    QPushButton* m_close = makeButton({}, "export-close");
    CancellableTask<ExportPreview> m_previewing;
    CancellableTask<QString> m_export;
};

} // namespace

void openExportDialog(QWidget* parent, const QString& logOrFolder, const ExportScope& scope) {
    (new ExportDialog(parent, logOrFolder, scope))->open();
}

} // namespace wheelwright
