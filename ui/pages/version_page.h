#pragma once

#include "resolve/readiness.h"
#include "ui/pages/page.h"
#include "ui/session.h"
#include "ui/widgets/path_edit.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QTreeWidget>

namespace wheelwright {

class VersionPage : public Page {
    Q_OBJECT

public:
    explicit VersionPage(Session& session);
    void initializePage() override;

private:
    void connectEditors();
    void assess();
    void listReleases(const QList<Readiness>& releases);
    void typeVersion(const QString& text);
    void editSource();
    void refresh();
    QString problem() const;

    Session& m_session;
    QList<Readiness> m_assessed;
    QTreeWidget* m_releases;
    QLabel* m_advice;
    QFormLayout* m_form = new QFormLayout;
    QLineEdit* m_version = new QLineEdit;
    QComboBox* m_package = new QComboBox;
    QComboBox* m_source = new QComboBox;
    QLineEdit* m_ref = new QLineEdit;
    QLineEdit* m_repository = new QLineEdit;
    PathEdit* m_path = new PathEdit(PathEdit::Kind::Folder, "source-path");
    QLabel* m_problem;
    QString m_versionProblem;
    bool m_wasOpened = false;
};

} // namespace wheelwright
