#include "ui/result/success_view.h"

#include "artifact/library.h"
#include "base/background.h"
#include "base/error.h"
#include "base/shell.h"
#include "base/units.h"
#include "record/proof.h"
#include "report/cache_hits.h"
#include "runner/wheel_report.h"
#include "ui/audit/audit_views.h"
#include "ui/result/build_report.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/highlighting.h"
#include "ui/widgets/icons.h"

#include <QFileInfo>
#include <QFormLayout>

namespace wheelwright {
namespace {

// The answer to "did it work, and for what?", which needs no scrolling.
class ResultCard : public QFrame {
public:
    ResultCard(const BuildState& state, QWidget* actions) : m_state(state) {
        setFrameShape(QFrame::StyledPanel);
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
        m_proof->setObjectName("proof");
        auto* purpose = new QGridLayout;
        purpose->setHorizontalSpacing(18);
        purpose->setColumnStretch(1, 1);
        const auto addRow = [purpose](int row, const QString& title, QLabel* value) {
            auto* label = new QLabel(title);
            setTone(label, Tone::Quiet);
            purpose->addWidget(label, row, 0, Qt::AlignTop);
            purpose->addWidget(value, row, 1);
        };
        addRow(0, Tr::tr("Built for"), makeLabel(targetText(state), Tone::Plain, "built-for"));
        const bool isLibrary = state.wheel->isLibrary();
        if (!isLibrary)
            addRow(1, "Python", makeLabel(pythonText(state), Tone::Plain, "built-for-python"));
        addRow(2, isLibrary ? Tr::tr("Archive") : Tr::tr("Wheel"),
               makeLabel(QFileInfo(state.wheel->path).fileName(), Tone::Plain, "wheel-name"));

        auto* text = new QVBoxLayout;
        text->setSpacing(8);
        text->addWidget(m_proof);
        text->addLayout(purpose);
        if (proofOf(state, state.verifications) != Proof::Ran)
            text->addWidget(makeLabel(
                Tr::tr("To verify it on the machine that it is for, make a package and install that there."),
                Tone::Caution, "not-run"));
        text->addWidget(actions);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(16, 14, 16, 14);
        layout->setSpacing(14);
        layout->addWidget(m_icon, 0, Qt::AlignTop);
        layout->addLayout(text, 1);
        showProof(state.verifications);
    }

    void showProof(const QList<Verification>& checks) {
        const bool isProven = proofOf(m_state, checks) == Proof::Ran && !m_state.hasVerdict(Verdict::Suspect);
        const char* icon = std::ranges::any_of(checks, isFault) ? "failed" : isProven ? "done" : "warning";
        m_icon->setPixmap(namedIcon(icon).pixmap(44));
        m_proof->setText(proofText(m_state, checks));
    }

private:
    BuildState m_state;
    QLabel* m_icon = new QLabel;
    QLabel* m_proof = makeHeading({});
};

QWidget* wheelFacts(const BuildState& state, const Folders& folders) {
    const Artifact& wheel = *state.wheel;
    auto* view = new QWidget;
    auto* facts = new QFormLayout(view);
    facts->setContentsMargins({});
    facts->setHorizontalSpacing(18);
    facts->addRow(Tr::tr("Folder"), makeLabel(QFileInfo(wheel.path).path()));
    facts->addRow(Tr::tr("Size"), makeLabel(sizeText(wheel.size)));
    facts->addRow("SHA-256", makeLabel(wheel.sha256, Tone::Plain, "checksum"));
    facts->addRow(Tr::tr("Build time"), makeLabel(durationText(state.elapsed())));
    const StepState* compile = state.step(StepKind::Compile);
    const auto hits = [log = folders.log(), offset = compile ? compile->logOffset : 0] {
        try {
            const auto count = lastCacheHits(log, offset);
            return count ? cacheHitsText(*count) : QString();
        } catch (const Error&) {
            return QString();
        }
    };
    inBackground(view, hits, [facts](const QString& text) {
        if (!text.isEmpty())
            facts->addRow(Tr::tr("Cache"), makeLabel(text, Tone::Plain, "cache-hits"));
    });
    return view;
}

QWidget* commandsView(const QString& code, int lines, QPushButton* copy) {
    auto* commands = new CodeView("Bash", "install-commands");
    commands->setAccessibleName(Tr::tr("How to use it"));
    commands->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    commands->setCode(code);
    commands->setFixedHeight(commands->fontMetrics().lineSpacing() * lines + 12);
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(commands);
    layout->addLayout(makeRow({copy, nullptr}));
    return view;
}

QWidget* usage(const BuildState& state) {
    if (state.wheel->isLibrary()) {
        QString code = libraryUsage(*state.wheel);
        return commandsView(
            code, 10, makeCopyButton(Tr::tr("Copy the commands"), "copy-install", [code] { return code; }));
    }
    QString install = shellWords({"python", "-m", "pip", "install", state.wheel->path});
    return commandsView(
        "# " + Tr::tr("It is installed for this Python already:") + '\n' + shellWord(installedPython(state)) +
            "\n\n# " + Tr::tr("To install it in another environment with the same version of Python:") +
            '\n' + install,
        7, makeCopyButton(Tr::tr("Copy the pip command"), "copy-install", [install] { return install; }));
}

} // namespace

QWidget* makeSuccessView(const BuildState& state, const Folders& folders, HandoverView* handover,
                         const VerifiedAgain& told) {
    auto* card = new ResultCard(state, handover);
    auto* verification =
        new VerificationView(state, folders, [card, told](const QList<Verification>& checks) {
            card->showProof(checks);
            told(checks);
        });
    // The comparison times two Python environments.
    auto* speed = state.wheel->isLibrary() ? nullptr : new SpeedView(state, folders);
    inBackground(
        verification, [folders] { return reportIfAny(folders.wheels()); },
        [verification, speed](const std::optional<StoredReport>& report) {
            if (report && report->verifiedAgain)
                verification->showResult(*report->verifiedAgain);
            if (speed && report && report->speed)
                speed->showResult(*report->speed);
        });

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(0, 0, 6, 0);
    const auto addSection = [layout](const QString& heading, QWidget* section) {
        layout->addSpacing(10);
        layout->addWidget(makeHeading(heading));
        layout->addWidget(section);
    };
    layout->addWidget(card);
    addSection(Tr::tr("How to use it"), usage(state));
    addSection(Tr::tr("What was verified"), verification);
    layout->addSpacing(10);
    if (state.audit)
        layout->addWidget(makeVerdictView(*state.audit));
    layout->addLayout(makeRow({makeAuditButton(state, folders), nullptr}));
    if (speed)
        addSection(Tr::tr("Did it help?"), speed);
    addSection(Tr::tr("Details"), wheelFacts(state, folders));
    layout->addStretch();
    return makeScrollArea(layout);
}

} // namespace wheelwright
