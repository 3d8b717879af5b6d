#pragma once

#include "plan/folders.h"
#include "record/build_state.h"

#include <QVBoxLayout>
#include <QWidget>

#include <functional>

// What can be asked again of a finished build. The answers are kept in its report, which showFrom() takes.
namespace wheelwright {

using VerifiedAgain = std::function<void(const QList<Verification>& checks)>;

class VerificationView : public QWidget {
public:
    VerificationView(const BuildState& state, const Folders& folders, VerifiedAgain told);
    void showFrom(const QJsonObject& report);

private:
    void showChecks(const QList<Verification>& checks);

    VerifiedAgain m_told;
    QVBoxLayout* m_lines = new QVBoxLayout;
};

class SpeedView : public QWidget {
public:
    SpeedView(const BuildState& state, const Folders& folders);
    void showFrom(const QJsonObject& report);

private:
    QVBoxLayout* m_lines = new QVBoxLayout;
};

} // namespace wheelwright
