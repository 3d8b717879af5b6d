#pragma once

#include <QLineEdit>

namespace wheelwright {

// A path to type or to browse for.
class PathEdit : public QWidget {
    Q_OBJECT

public:
    enum class Kind { File, Folder };

    PathEdit(Kind kind, const QString& name);

    void setKind(Kind kind) { m_kind = kind; }

    void setPlaceholder(const QString& text) { m_edit->setPlaceholderText(text); }

    // The absolute path, with ~ expanded.
    QString path() const;
    // Does nothing if the text already resolves to this path, so that typing is not disturbed.
    void setPath(const QString& path);

signals:
    void edited(const QString& path);

private:
    void browse();

    Kind m_kind;
    QLineEdit* m_edit = new QLineEdit;
};

} // namespace wheelwright
