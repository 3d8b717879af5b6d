#pragma once

#include <QTemporaryDir>

namespace wheelwright {

// A throwaway folder, which also becomes this process's home and XDG folders.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name = {}) const;

    // These make the parent folders, and return the whole path.
    QString write(const QString& name, const QByteArray& content) const;
    QString writeProgram(const QString& name, const QByteArray& shellScript) const;

private:
    QTemporaryDir m_folder;
};

QString contentOf(const QString& path);

} // namespace wheelwright
