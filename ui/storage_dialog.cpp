#include "ui/storage_dialog.h"

#include "base/units.h"
#include "runner/shared_cache.h"
#include "runner/storage.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QSpinBox>

namespace wheelwright {

namespace {

class StorageDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(StorageDialog)

public:
    explicit StorageDialog(QWidget* parent) : QDialog(parent) {
        setObjectName("storage-dialog");
        setWindowTitle(tr("Storage"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_table->setAccessibleName(windowTitle());
        m_table->header()->setStretchLastSection(false);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        m_table->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(m_free, QDialogButtonBox::ActionRole);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_table);
        layout->addWidget(m_note);
        layout->addWidget(m_warnings);
        layout->addLayout(limitRow());
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
        connect(m_table, &QTreeWidget::currentItemChanged, this, [this] { showChoice(); });
        connect(m_free, &QPushButton::clicked, this, [this] {
            const StorageItem item = chosen();
            if (confirm(this, (QStringList{item.title, item.loss} + item.warnings).join("\n\n"),
                        tr("Delete")))
                deleteItem(item);
        });
        resize(680, 460);
        measure();
    }

private:
    QLayout* limitRow() {
        auto* limit = new QSpinBox;
        auto* label = new QLabel(tr("&Limit for the cache of compiled files"));
        label->setBuddy(limit);
        limit->setObjectName("cache-limit");
        limit->setRange(1, largestCacheLimitGb);
        limit->setSuffix(" GiB");
        limit->setValue(usualCacheLimitGb);
        limit->setKeyboardTracking(false);
        limit->setToolTip(tr(
            "If the cache is over this limit when a build ends, the least recently used files are deleted."));
        runOrShowError(parentWidget(), [limit] { limit->setValue(cacheLimitGb()); });
        connect(limit, &QSpinBox::valueChanged, this,
                [this](int value) { runOrShowError(this, [value] { setCacheLimitGb(value); }); });
        return makeRow({label, limit, nullptr});
    }

    StorageItem chosen() const { return m_items.value(m_table->indexOfTopLevelItem(m_table->currentItem())); }

    void showChoice() {
        const QString idle = m_items.isEmpty() ? tr("No builds or caches are using disk space.")
                                               : tr("Choose what to delete.");
        m_free->setEnabled(!chosen().id.isEmpty());
        m_note->setText(m_free->isEnabled() ? chosen().loss : idle);
        setTextOrHide(m_warnings, chosen().warnings.join('\n'));
    }

    void showBusy() {
        m_items.clear();
        m_table->clear();
        m_free->setEnabled(false);
        m_note->setText(tr("Measuring…"));
        m_warnings->hide();
    }

    void deleteItem(const StorageItem& item) {
        showBusy();
        tryInBackground(
            this,
            [item] {
                freeStorage(item);
                return measureStorage();
            },
            [this](const QList<StorageItem>& items) { list(items); },
            [this](const QString& problem) {
                showProblem(this, problem);
                measure(); // a part may be gone
            });
    }

    void measure() {
        showBusy();
        inBackground(this, measureStorage, [this](const QList<StorageItem>& items) { list(items); });
    }

    void list(const QList<StorageItem>& items) {
        m_items = items;
        for (const StorageItem& item : items) {
            auto* row = new QTreeWidgetItem(m_table, {item.title, sizeText(item.size)});
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            if (!item.warnings.isEmpty())
                row->setIcon(0, iconFor(Severity::Warning));
        }
        showChoice();
    }

    QList<StorageItem> m_items;
    QTreeWidget* m_table = makeTable({tr("What"), tr("Size")}, "storage-items");
    QLabel* m_note = makeLabel({}, Tone::Quiet, "storage-note");
    QLabel* m_warnings = makeLabel({}, Tone::Bad, "storage-warnings");
    QPushButton* m_free = makeButton(tr("&Delete…"), "free-storage");
};

} // namespace

void openStorageDialog(QWidget* parent) {
    (new StorageDialog(parent))->open();
}

} // namespace wheelwright
