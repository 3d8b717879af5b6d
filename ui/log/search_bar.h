#pragma once

#include "ui/log/log_outline.h"
#include "ui/log/log_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace wheelwright {

// A button for an action whose keys work anywhere in `scope`.
QToolButton* makeKeyButton(QWidget* scope, const QString& text, const QString& name, Qt::ArrowType arrow,
                           const QKeySequence& keys, const std::function<void()>& run);

// Searches and filters an open view. Its keys work anywhere in `scope`.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    SearchBar(LogView* view, QWidget* scope);
    void setOutline(const QList<OutlineEntry>& outline);

private:
    void startSearch();
    void applyFilter();
    void clearFilter();
    void seekFirstMatch();
    void showCount();

    LogView* m_view;
    QLineEdit* m_text = new QLineEdit;
    QToolButton* m_matchesCase;
    QToolButton* m_isRegex;
    QLabel* m_count;
    QCheckBox* m_onlyMatches = new QCheckBox;
    QComboBox* m_level = new QComboBox;
    QComboBox* m_step = new QComboBox;
    QList<OutlineEntry> m_outline;
    std::optional<qint64> m_seekFrom; // until the first match from here on is known
};

} // namespace wheelwright
