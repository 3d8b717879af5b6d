#include "ui/log/log_window.h"

#include "base/error.h"
#include "base/files.h"
#include "ui/log/log_view.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>

namespace wheelwright {

void exportLog(QWidget* parent, const QString& path) {
    const QString target =
        QFileDialog::getSaveFileName(parent, Tr::tr("Export the log"), QDir::home().filePath("build.log"));
    if (!target.isEmpty())
        attemptInBackground(parent, [path, target] { copyFile(path, target); });
}

void openLogWindow(QWidget* parent, const QString& path) {
    auto view = std::make_unique<LogView>("opened-log");
    view->open(path);

    auto* window = new QWidget(parent, Qt::Window);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(QFileInfo(path).fileName());
    QPushButton* exportButton = makeButton(Tr::tr("&Export the log…"), "export-log");
    QPushButton* close = makeButton(Tr::tr("&Close"), "close");
    QObject::connect(exportButton, &QPushButton::clicked, window,
                     [window, path] { exportLog(window, path); });
    QObject::connect(close, &QPushButton::clicked, window, &QWidget::close);
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(view.release());
    layout->addLayout(makeRow({exportButton, nullptr, close}));
    window->resize(parent->window()->size());
    window->show();
}

} // namespace wheelwright
