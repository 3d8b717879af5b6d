#pragma once

#include "base/settings.h"
#include "ui/widgets/path_edit.h"

#include <QComboBox>

namespace wheelwright {

// The language, the theme and the folders.
class GeneralForm : public QWidget {
    Q_OBJECT

public:
    GeneralForm();
    void save() const; // throws an Error, and then has changed no setting

private:
    QComboBox* m_language = new QComboBox;
    QComboBox* m_theme = new QComboBox;
    PathEdit* m_builds = new PathEdit(PathEdit::Kind::Folder, "builds-folder");
    PathEdit* m_cache = new PathEdit(PathEdit::Kind::Folder, "cache-folder");
};

} // namespace wheelwright
