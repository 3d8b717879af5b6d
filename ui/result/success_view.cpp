#include "ui/result/success_view.h"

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

#include <QFileInfo>
#include <QFormLayout>

namespace wheelwright {
namespace {

QFormLayout* wheelFacts(const BuildState& state, const Folders& folders) {
    const Wheel& wheel = *state.wheel;
    auto* facts = new QFormLayout;
    facts->setHorizontalSpacing(18);
    QLabel* name = makeLabel(QFileInfo(wheel.path).fileName(), Tone::Plain, "wheel-name");
    facts->addRow(Tr::tr("Wheel"), name);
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
    inBackground(name, hits, [facts](const QString& text) {
        if (!text.isEmpty())
            facts->addRow(Tr::tr("Cache"), makeLabel(text, Tone::Plain, "cache-hits"));
    });
    return facts;
}

QWidget* usage(const BuildState& state) {
    QString install = shellWords({"python", "-m", "pip", "install", state.wheel->path});
    auto* commands = new CodeView("Bash", "install-commands");
    commands->setAccessibleName(Tr::tr("How to use it"));
    commands->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    commands->setCode("# " + Tr::tr("It is installed for this Python already:") + '\n' +
                      shellWord(installedPython(state)) + "\n\n# " +
                      Tr::tr("To install it in another environment with the same version of Python:") + '\n' +
                      install);
    commands->setFixedHeight(commands->fontMetrics().lineSpacing() * 8);
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(commands);
    layout->addLayout(makeRow(
        {makeCopyButton(Tr::tr("Copy the pip command"), "copy-install", [install] { return install; }),
         nullptr}));
    return view;
}

} // namespace

QWidget* makeSuccessView(const BuildState& state, const Folders& folders, const VerifiedAgain& told) {
    auto* verification = new VerificationView(state, folders, told);
    auto* speed = new SpeedView(state, folders);
    inBackground(
        speed, [folders] { return reportIfAny(folders); },
        [verification, speed](const QJsonObject& report) {
            verification->showFrom(report);
            speed->showFrom(report);
        });

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(0, 0, 6, 0);
    const auto addSection = [layout](const QString& heading, QWidget* section) {
        layout->addSpacing(10);
        layout->addWidget(makeHeading(heading));
        layout->addWidget(section);
    };
    layout->addLayout(wheelFacts(state, folders));
    layout->addSpacing(10);
    if (const QString missing = missingProofText(state, proofOf(state, state.verifications));
        !missing.isEmpty())
        layout->addWidget(makeLabel(missing, Tone::Caution, "not-run"));
    if (!state.audit.isEmpty())
        layout->addWidget(makeVerdictView(state.audit));
    layout->addLayout(makeRow({makeAuditButton(state, folders), nullptr}));
    addSection(Tr::tr("How to use it"), usage(state));
    addSection(Tr::tr("What was verified"), verification);
    addSection(Tr::tr("Did it help?"), speed);
    layout->addStretch();
    return makeScrollArea(layout);
}

} // namespace wheelwright
