#pragma once

#include <QToolButton>

#include <functional>

namespace wheelwright {

// An arrow button with a shortcut that works anywhere in `scope`.
class KeyButton : public QToolButton {
public:
    KeyButton(QWidget* scope, const QString& name, Qt::ArrowType arrow, const QKeySequence& keys,
              const std::function<void()>& run);
    void setLabel(const QString& label);

private:
    QKeySequence m_keys;
};

} // namespace wheelwright
