#pragma once

#include <QLabel>

namespace wheelwright {

// The wizard's pages down its side, with the current one marked.
class PageList : public QWidget {
public:
    explicit PageList(const QStringList& titles);
    void setCurrent(int index);

private:
    QList<QLabel*> m_labels;
};

} // namespace wheelwright
