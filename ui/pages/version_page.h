#pragma once

#include "guide/release_advice.h"
#include "ui/pages/page.h"
#include "ui/session.h"
#include "ui/version/release_list.h"
#include "ui/widgets/path_edit.h"

#include <QFormLayout>

namespace wheelwright {

class VersionPage : public Page {
    Q_OBJECT

public:
    explicit VersionPage(Session& session);
    void initializePage() override;
    bool validatePage() override;

private:
    void connectEditors();
    void assess();
    void followRecommendation();
    void setVersion(const QString& text);
    void editSource();
    void refresh();
    QString problem() const;

    Session& m_session;
    ReleaseList* m_releases;
    QFormLayout* m_form = new QFormLayout;
    QLineEdit* m_version = new QLineEdit;
    QComboBox* m_package = new QComboBox;
    QComboBox* m_source = new QComboBox;
    QLineEdit* m_ref = new QLineEdit;
    QLineEdit* m_repository = new QLineEdit;
    PathEdit* m_path = new PathEdit(PathEdit::Kind::Folder, "source-path");
    QLabel* m_problem;
    QString m_versionProblem;
    int m_assessments = 0;
    bool m_isAssessing = false;
    bool m_wasOpened = false;
};

} // namespace wheelwright
