#include "ui/result/build_report.h"

#include "base/background.h"
#include "base/error.h"
#include "runner/wheel_report.h"
#include "ui/audit/audit_window.h"
#include "ui/widgets/basics.h"

namespace wheelwright {

QPushButton* makeAuditButton(const BuildState& state, const Folders& folders) {
    QPushButton* button = makeButton(Tr::tr("&Audit in detail…"), "audit-details");
    // The window runs the wheel on this machine, not in the build's container. Any Python can run a library's
    // example.
    const QString python = state.needsContainer() || state.wheel->isLibrary() ? QString()
                           : state.status == Status::Succeeded                ? installedPython(state)
                                                               : folders.verifyEnvironment() + "/bin/python";
    const auto open = [button, python, wheel = *state.wheel](const std::optional<StoredReport>& report) {
        // After a failed rebuild, the report is still that of the earlier wheel.
        if (report && report->wheel.sha256 == wheel.sha256)
            openAuditWindow(button->window(), wheel.path, report->audit, python);
        else
            openAuditWindow(button->window(), wheel.path);
    };
    QObject::connect(button, &QPushButton::clicked, button, [=] {
        inBackground(
            button, [folders] { return reportIfAny(folders.wheels()); }, open);
    });
    return button;
}

} // namespace wheelwright
