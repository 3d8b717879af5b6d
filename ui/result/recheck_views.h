#pragma once

#include "plan/folders.h"
#include "record/build_state.h"
#include "record/stored_report.h"

#include <QVBoxLayout>
#include <QWidget>

#include <functional>

// What can be asked again of a finished build. The answers are kept in its report.
namespace wheelwright {

using VerifiedAgain = std::function<void(const QList<Verification>& checks)>;

class VerificationView : public QWidget {
public:
    VerificationView(const BuildState& state, const Folders& folders, VerifiedAgain told);
    void showResult(const RepeatedVerification& again, const QString& saveError = {});

private:
    void showChecks(const QList<Verification>& checks);

    VerifiedAgain m_told;
    QVBoxLayout* m_lines = new QVBoxLayout;
};

class SpeedView : public QWidget {
public:
    SpeedView(const BuildState& state, const Folders& folders);
    void showResult(const SpeedComparison& speed, const QString& saveError = {});

private:
    QVBoxLayout* m_lines = new QVBoxLayout;
};

} // namespace wheelwright
