#include "ui/log/log_window.h"

#include "base/background.h"
#include "base/error.h"
#include "engine/build_folder.h"
#include "report/bundle.h"
#include "ui/log/log_review.h"
#include "ui/report/export_dialog.h"
#include "ui/report/timings_view.h"
#include "ui/widgets/messages.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QTabWidget>
#include <QVBoxLayout>

namespace wheelwright {
namespace {

class LogDrops : public QObject {
public:
    explicit LogDrops(QWidget* window) : QObject(window), m_window(window) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile))
            return false;
        drop->setDropAction(Qt::CopyAction); // after a move, the file manager would delete the log
        drop->accept();
        // Owned by the first window, so that closing one log leaves the others.
        QWidget* owner = m_window->parentWidget() ? m_window->parentWidget() : m_window;
        for (const QUrl& url : event->type() == QEvent::Drop ? urls.mid(0, 10) : QList<QUrl>())
            attempt(m_window, [&] { openLogWindow(owner, url.toLocalFile()); });
        return true;
    }

private:
    QWidget* m_window;
};

QWidget* withTimings(LogReview* review, const QString& folder) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("log-tabs");
    tabs->setDocumentMode(true);
    auto* timings = new QVBoxLayout(new QWidget);
    tabs->addTab(review, Tr::tr("&Log"));
    tabs->addTab(timings->parentWidget(), Tr::tr("Where the &time went"));
    const auto reveal = [tabs, review](qint64 offset) {
        tabs->setCurrentWidget(review);
        review->view()->reveal(offset);
    };
    // Only when it is wanted, so that the log's first screen does not wait for it.
    QObject::connect(tabs, &QTabWidget::currentChanged, timings, [timings, folder, reveal] {
        if (timings->isEmpty())
            timings->addWidget(makeTimingsView(folder, reveal));
    });
    return tabs;
}

void showReview(QWidget* parent, const QString& path, const QString& title) {
    const bool isBuild = QFileInfo(path).isDir();
    if (isBuild && !isBuildFolder(path))
        throw Error(Tr::tr("%1 is not a build folder.").arg(path));
    auto* review = new LogReview(path);

    auto* window = new QWidget(parent, Qt::Window);
    window->setObjectName("log-window");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(title);
    auto* layout = new QVBoxLayout(window);
    layout->setContentsMargins({});
    layout->addWidget(isBuild ? withTimings(review, path) : review);
    new QShortcut(QKeySequence::Close, window, window, &QWidget::close);
    window->setAcceptDrops(true);
    window->installEventFilter(new LogDrops(window));
    window->resize(QSize(1200, 820).boundedTo(window->screen()->availableSize() * 0.92));
    review->setFocus();
    window->show();
}

} // namespace

void exportLog(QWidget* parent, const QString& path) {
    openExportDialog(parent, path, {});
}

void openLogWindow(QWidget* parent, const QString& path) {
    const QFileInfo file(QDir::cleanPath(path));
    const QString title = file.fileName();
    if (const Folders around{file.absolutePath()};
        file.absoluteFilePath() == around.log() && isBuildFolder(around.build))
        return showReview(parent, around.build, QDir(around.build).dirName());
    if (!file.isFile() || !isBundle(path))
        return showReview(parent, file.absoluteFilePath(), title);

    using Unpacked = std::pair<QString, QString>; // the folder, or else the problem
    inBackground(
        parent,
        [path]() -> Unpacked {
            try {
                return {openBundle(path), {}};
            } catch (const Error& error) {
                return {{}, error.message()};
            }
        },
        [parent, title](const Unpacked& unpacked) {
            if (unpacked.second.isEmpty())
                attempt(parent, [&] { showReview(parent, unpacked.first, title); });
            else
                showProblem(parent, unpacked.second);
        });
}

} // namespace wheelwright
