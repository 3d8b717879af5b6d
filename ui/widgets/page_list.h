#pragma once

#include <QPushButton>

namespace wheelwright {

// The side of the wizard: a button for each page, and what must be at hand on all of them.
class PageList : public QWidget {
    Q_OBJECT

public:
    PageList();
    void setCurrent(int page, const std::function<bool(int)>& isReachable);

signals:
    void pageChosen(int page);
    void settingsChosen();
    void aboutChosen();

private:
    QPushButton* addEntry(const QString& text, const QString& name, const QKeySequence& shortcut);

    QList<QPushButton*> m_pages;
};

} // namespace wheelwright
