#pragma once

#include "ui/session.h"
#include "ui/widgets/highlighting.h"

#include <QLabel>
#include <QListWidget>

namespace wheelwright {

// The patches that apply to the draft: a switch, the reason and the diff of each.
class PatchesView : public QWidget {
    Q_OBJECT

public:
    explicit PatchesView(Session& session);
    void refresh();

private:
    void showCurrent();

    Session& m_session;
    QList<Patch> m_patches;
    QListWidget* m_list = new QListWidget;
    QLabel* m_reason;
    CodeView* m_diff = new CodeView("Diff", "patch-diff");
};

} // namespace wheelwright
