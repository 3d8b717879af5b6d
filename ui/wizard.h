#pragma once

#include "ui/session.h"

#include <QWizard>

namespace wheelwright {

class Wizard : public QWizard {
    Q_OBJECT

public:
    enum PageId { Start, MachineDetails, Version, Configure, Review, Build, Result };

    explicit Wizard(Session& session);
    int nextId() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void goTo(PageId page);
    void showBuild();
    void updateButtons();

    bool m_skipsToBuild = false;
};

// Opens the window and returns when it is closed.
int runWizard();

} // namespace wheelwright
