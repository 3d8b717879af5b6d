#pragma once

#include <QPushButton>
#include <QVBoxLayout>

namespace wheelwright {

// The wizard's sidebar: a button for each page, and the Settings and About buttons.
class PageList : public QWidget {
    Q_OBJECT

public:
    PageList();
    void addPage(const QString& name, const QString& title); // they are numbered from zero
    void setCurrent(int page, const std::function<bool(int)>& isReachable);

signals:
    void pageChosen(int page);
    void settingsChosen();
    void aboutChosen();

private:
    QPushButton* addEntry(QLayout* to, const QString& text, const QString& name,
                          const QKeySequence& shortcut);

    QVBoxLayout* m_steps = new QVBoxLayout;
    QList<QPushButton*> m_pages;
};

} // namespace wheelwright
