#include "ui/log/source_window.h"

#include "base/background.h"
#include "base/error.h"
#include "ui/log/log_view.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/relabelling.h"

#include <QFileDialog>
#include <QShortcut>

namespace wheelwright {
namespace {

constexpr const char* chosenRoot = "sourceFolder"; // a property of the view, so it lasts as long as the log

void showSource(QWidget* parent, const QString& path, qint64 line) {
    auto view = std::make_unique<LogView>("source");
    view->openSource(path);

    auto* window = new QWidget(parent->window(), Qt::Window); // not owned by the page, which may be recreated
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(QFileInfo(path).fileName());
    QPushButton* close = makeButton({}, "close-source");
    retranslateWith(close, [close] { close->setText(Tr::tr("&Close")); });
    new QShortcut(QKeySequence::Cancel, window, window, &QWidget::close);
    QObject::connect(close, &QPushButton::clicked, window, &QWidget::close);
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(view.get());
    auto* foot = makeRow({makeLabel(path, Tone::Quiet, "source-path"), close});
    foot->setStretch(0, 1);
    layout->addLayout(foot);
    window->resize(parent->window()->size() * 0.85);
    window->show();
    view.release()->revealLine(std::max<qint64>(0, line - 1));
}

void askForRoot(QWidget* parent, const QString& logPath, const SourcePlace& place) {
    QMessageBox* box = showProblem(parent, Tr::tr("There is no file %1.").arg(place.file));
    const QPushButton* choose = box->addButton(Tr::tr("Choose the &source folder…"), QMessageBox::ActionRole);
    const auto ask = [parent, logPath, place] {
        const QString folder = QFileDialog::getExistingDirectory(parent);
        if (folder.isEmpty())
            return;
        parent->setProperty(chosenRoot, folder);
        openSourceWindow(parent, logPath, place);
    };
    QObject::connect(choose, &QPushButton::clicked, parent, ask, Qt::QueuedConnection);
}

} // namespace

void openSourceWindow(QWidget* parent, const QString& logPath, const SourcePlace& place) {
    inBackground(
        parent,
        [chosen = parent->property(chosenRoot).toStringList(), logPath, file = place.file] {
            return findSource(file, chosen + sourceRoots(logPath));
        },
        [parent, logPath, place](const QString& path) {
            if (path.isEmpty())
                askForRoot(parent, logPath, place);
            else
                runOrShowError(parent, [&] { showSource(parent, path, place.line); });
        });
}

} // namespace wheelwright
