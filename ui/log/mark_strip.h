#pragma once

#include "log/log_rows.h"

#include <QPointer>
#include <QWidget>

namespace wheelwright {

QColor matchColor();

// Beside the scroll bar: where the errors (wide), the warnings (left) and the matches (right) lie.
class MarkStrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int thickness = 12;

    explicit MarkStrip(QWidget* parent);
    void setRows(const LogRows* rows);

signals:
    void picked(qint64 line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int heightUsed() const;
    qint64 lineAt(int y) const;

    QPointer<const LogRows> m_rows;
};

} // namespace wheelwright
