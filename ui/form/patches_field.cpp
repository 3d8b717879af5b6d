#include "base/error.h"
#include "ui/form/field.h"
#include "ui/widgets/basics.h"

#include <QFileDialog>

namespace wheelwright {
namespace {

QWidget* makePatchRow(Session& session, const QString& path) {
    QPushButton* remove = makeButton(Tr::tr("Remove"), "remove-patch");
    remove->setAccessibleDescription(path);
    QObject::connect(remove, &QPushButton::clicked, remove, [&session, path] {
        session.edit([&](Plan& plan) { plan.patchFiles.removeAll(path); });
    });
    QHBoxLayout* row = makeRow({makeLabel(path), remove});
    row->setStretch(0, 1);
    auto* widget = new QWidget;
    widget->setLayout(row);
    return widget;
}

} // namespace

Field::Description patchFilesField(Session& session) {
    QPushButton* add = makeButton(Tr::tr("Add a patch file…"), "add-patch");
    QObject::connect(add, &QPushButton::clicked, add, [&session, add] {
        const QStringList paths =
            QFileDialog::getOpenFileNames(add, {}, {}, Tr::tr("Patches (*.patch *.diff);;All files (*)"));
        session.edit([&](Plan& plan) {
            plan.patchFiles << paths;
            plan.patchFiles.removeDuplicates();
        });
    });
    auto* files = new QVBoxLayout;
    auto* rows = new QVBoxLayout(new QWidget);
    rows->setContentsMargins({});
    rows->addLayout(makeRow({add, nullptr}));
    rows->addLayout(files);
    rows->parentWidget()->setFocusProxy(add);
    const auto present = [&session, files,
                          shown = std::make_shared<QStringList>()](const Preflight& preflight) {
        const QStringList& paths = preflight.setup.plan.patchFiles;
        if (std::exchange(*shown, paths) != paths) {
            clearLayout(files);
            for (const QString& path : paths)
                files->addWidget(makePatchRow(session, path));
        }
        return Field::State{true, !paths.isEmpty()};
    };
    return {"patches.files",
            "features",
            Tr::tr("Your own patches"),
            Tr::tr("These patches are applied to the source in this order before the build. Create them with "
                   "git diff."),
            false,
            rows->parentWidget(),
            present,
            [](Plan& plan) { plan.patchFiles.clear(); }};
}

} // namespace wheelwright
