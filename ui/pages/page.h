#pragma once

#include <QWizardPage>

namespace wheelwright {

// QWizard hides and shows the whole page at each completeChanged(), which drops a held mouse button
// and an open list. So pages report only real changes.
class Page : public QWizardPage {
public:
    bool isComplete() const final { return m_complete; }

protected:
    void setComplete(bool complete) {
        if (std::exchange(m_complete, complete) != complete)
            emit completeChanged();
    }

    bool isCurrent() const { return wizard() && wizard()->currentPage() == this; }

private:
    bool m_complete = false;
};

} // namespace wheelwright
