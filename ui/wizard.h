#pragma once

#include "ui/session.h"

#include <QWizard>

namespace wheelwright {

class PageList;
class StartPage;

class Wizard : public QWizard {
    Q_OBJECT

public:
    enum PageId { Start, MachineDetails, Version, Configure, Review, Build, Result };

    explicit Wizard(Session& session);
    int nextId() const override;
    void done(int result) override;

    // Applies the language, theme and folders from the settings file, and stays on the same page.
    void applySettings();

    // Opens a plan, a wheel or a build folder. Any other file is opened as a log or a bundle.
    void openPath(const QString& path);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createPages();
    void addStep(PageId id, const QString& name, const QString& title, QWizardPage* page);
    void deletePages();
    void openSettings();
    bool isReachable(int page) const;
    void stepTo(int page);
    void goTo(int page);
    void chooseGoal(Goal goal);
    void showBuild();
    void updateButtons();

    Session& m_session;
    StartPage* m_start = nullptr;
    PageList* m_pageList = nullptr;
    bool m_skipsToBuild = false;
};

// Opens the window, with that file if one is given, and returns when it is closed.
int runWizard(const QString& path = {});

} // namespace wheelwright
