#include "ui/result/build_report.h"

#include "base/background.h"
#include "base/error.h"
#include "runner/wheel_report.h"
#include "ui/audit/audit_window.h"
#include "ui/widgets/basics.h"

namespace wheelwright {

QPushButton* makeAuditButton(const BuildState& state, const Folders& folders) {
    QPushButton* button = makeButton(Tr::tr("&Audit in detail…"), "audit-details");
    // The window runs the wheel on this machine, not in the build's container.
    const QString python = state.audit.contains("container_python") ? QString()
                           : state.status == Status::Succeeded      ? installedPython(state)
                                                               : folders.verifyEnvironment() + "/bin/python";
    const auto open = [button, python, wheel = *state.wheel](const QJsonObject& report) {
        // After a failed rebuild, the report is still that of the earlier wheel.
        if (report["wheel"]["sha256"] == wheel.sha256)
            openAuditWindow(button->window(), wheel.path, report["audit"].toObject(), python);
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
