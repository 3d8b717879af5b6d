#include "ui/log/log_window.h"

#include "base/error.h"
#include "record/build_folder.h"
#include "report/bundle.h"
#include "ui/log/log_review.h"
#include "ui/report/timings_view.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/drops.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/relabelling.h"
#include "ui/widgets/tab_order.h"

#include <QDir>
#include <QScreen>
#include <QShortcut>
#include <QTabWidget>
#include <QVBoxLayout>

namespace wheelwright {
namespace {

QWidget* withTimings(LogReview* review, const QString& folder) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("log-tabs");
    tabs->setDocumentMode(true);
    auto* timings = new QVBoxLayout(new QWidget);
    timings->setContentsMargins({});
    tabs->addTab(review, {});
    tabs->addTab(timings->parentWidget(), {});
    const auto reveal = [tabs, review](qint64 offset) {
        tabs->setCurrentWidget(review);
        review->view()->reveal(offset);
    };
    // The tab is filled when it is first shown, so it does not delay the log's first screen.
    const auto fill = [tabs, timings, folder, reveal] {
        if (tabs->currentWidget() == timings->parentWidget() && timings->count() == 0)
            timings->addWidget(makeTimingsView(folder, reveal));
    };
    QObject::connect(tabs, &QTabWidget::currentChanged, timings, fill);
    retranslateWith(tabs, [tabs, timings, fill] {
        tabs->setTabText(0, Tr::tr("&Log"));
        tabs->setTabText(1, Tr::tr("Where the &time went"));
        clearLayout(timings);
        fill();
    });
    return tabs;
}

class LogWindow : public QWidget {
public:
    LogWindow(QWidget* parent, QWidget* content) : QWidget(parent, Qt::Window) {
        setObjectName("log-window");
        setAttribute(Qt::WA_DeleteOnClose);
        setAcceptDrops(true);
        setLayout(makeRow({content}));
        new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
        resize(QSize(1200, 820).boundedTo(screen()->availableSize() * 0.92));
    }

protected:
    bool focusNextPrevChild(bool next) override {
        return moveFocusAsLaidOut({this}, next) || QWidget::focusNextPrevChild(next);
    }

    void dragEnterEvent(QDragEnterEvent* event) override { takeDroppedPaths(*event); }

    void dropEvent(QDropEvent* event) override {
        // Owned by the first window, so that closing one log leaves the others.
        QWidget* owner = parentWidget() ? parentWidget() : this;
        for (const QString& path : takeDroppedPaths(*event).mid(0, 10))
            runOrShowError(this, [&] { openLogWindow(owner, path); });
    }
};

void showReview(QWidget* parent, const QString& path, const QString& title) {
    const bool isBuild = QFileInfo(path).isDir();
    if (isBuild && !isBuildFolder(path))
        throw Error(Tr::tr("%1 is not a build folder.").arg(path));
    auto* review = new LogReview(path);
    auto* window = new LogWindow(parent, isBuild ? withTimings(review, path) : review);
    window->setWindowTitle(title);
    review->setFocus();
    window->show();
}

} // namespace

void openLogWindow(QWidget* parent, const QString& path) {
    const QFileInfo file(QDir::cleanPath(path));
    const QString title = file.fileName();
    if (const Folders around{file.absolutePath()};
        file.absoluteFilePath() == around.log() && isBuildFolder(around.build))
        return showReview(parent, around.build, QDir(around.build).dirName());
    if (!file.isFile() || !isBundle(path))
        return showReview(parent, file.absoluteFilePath(), title);

    runInBackgroundOrShowError(
        parent, [path] { return openBundle(path); },
        [parent, title](const QString& folder) { showReview(parent, folder, title); });
}

} // namespace wheelwright
