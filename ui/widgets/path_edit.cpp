#include "ui/widgets/path_edit.h"

#include "base/files.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/relabelling.h"

#include <QFileDialog>

namespace wheelwright {

PathEdit::PathEdit(Kind kind, const QString& name) : m_kind(kind) {
    m_edit->setObjectName(name);
    QPushButton* button = makeButton({}, name + "-browse");
    retranslateWith(this, [button] { button->setText(tr("Browse…")); });
    setLayout(makeRow({m_edit, button}));
    setFocusProxy(m_edit);
    connect(button, &QPushButton::clicked, this, &PathEdit::browse);
    connect(m_edit, &QLineEdit::textEdited, this, [this] { emit edited(path()); });
}

QString PathEdit::path() const {
    return absolutePath(m_edit->text().trimmed(), QDir::currentPath());
}

void PathEdit::setPath(const QString& path) {
    if (path != this->path())
        m_edit->setText(path);
}

void PathEdit::browse() {
    const QString chosen = m_kind == Kind::Folder ? QFileDialog::getExistingDirectory(this, {}, path())
                                                  : QFileDialog::getOpenFileName(this, {}, path());
    if (chosen.isEmpty())
        return;
    m_edit->setText(chosen);
    emit edited(path());
}

} // namespace wheelwright
