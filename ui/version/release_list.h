#pragma once

#include "guide/release_advice.h"
#include "ui/session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace wheelwright {

// The releases with their filters, the recommendation above them, and more on the chosen one below.
class ReleaseList : public QWidget {
    Q_OBJECT

public:
    explicit ReleaseList(Session& session);
    void list(const QList<Readiness>& releases);
    void refresh(); // follows the draft

    QString recommended() const { return m_recommendation.version; }

signals:
    void releaseChosen(const QString& version);
    void pythonChosen();
    void filtered();

private:
    ReleaseFilter filter() const;
    void listPythons();
    void choosePython();
    void dropChoiceOutsideFilter();
    void applyFilter();
    QString adviceOn(const Readiness& release) const;
    const Guide::Level& proofOf(const Readiness& release) const;

    Session& m_session;
    QList<Readiness> m_assessed;
    Recommendation m_recommendation;
    QLabel* m_headline;
    QLabel* m_reason;
    QPushButton* m_accept;
    QComboBox* m_python = new QComboBox;
    QCheckBox* m_gpuOnly = new QCheckBox(tr("Only releases that can use the &GPU"));
    QTreeWidget* m_table;
    QLabel* m_advice;
    bool m_ignoresTargetPython = false;
};

} // namespace wheelwright
