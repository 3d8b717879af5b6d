#pragma once

#include "artifact/kind.h"
#include "ui/session.h"

#include <QLabel>
#include <QPushButton>

namespace wheelwright {

// One row of the Configure page: a label, an editor, a sentence of help and where the preset came from.
class Field : public QWidget {
    Q_OBJECT

public:
    struct State {
        bool applies = true;
        bool changed = false;
        QString origin;
        QString problem;
        QString note; // such as what it costs
    };

    struct Description {
        QString name; // configure's variable, or the plan's key
        QString group;
        QString label;
        QString help;
        bool advanced = false;
        QWidget* editor = nullptr;
        std::function<State(const Preflight&)> present; // brings the editor up to date
        std::function<void(Plan&)> reset;
    };

    Field(Session& session, Description description);

    void refresh();

    const Description& description() const { return m_description; }

    const State& state() const { return m_state; }

    // Whether every word occurs in the field's name, label, help, value or keywords, ignoring case and
    // accents.
    bool mentions(const QString& words) const;

    // When the variable's name is hidden, it appears only in the label's tooltip.
    void showName(bool isShown) { m_name->setVisible(isShown); }

private:
    Session& m_session;
    Description m_description;
    State m_state;
    QLabel* m_label;
    QLabel* m_name;
    QLabel* m_help;
    QLabel* m_problem;
    QPushButton* m_reset;
};

// A field for each question and option of every release; each shows only when it applies.
QList<Field::Description> questionFields(Session& session);

// The "smaller and quicker" preset, and the user's own patches.
Field::Description leanField(Session& session);
Field::Description patchFilesField(Session& session);

// Tools, resources, extra flags and where to install.
// Hides the field while the plan makes another kind of artifact.
Field::Description onlyFor(ArtifactKind kind, Field::Description field);

QList<Field::Description> toolFields(Session& session);
QList<Field::Description> buildFields(Session& session);
// The target machine, containers and remote servers.
QList<Field::Description> targetFields(Session& session);
QList<Field::Description> containerFields(Session& session);
QList<Field::Description> remoteFields(Session& session);

} // namespace wheelwright
