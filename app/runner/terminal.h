#pragma once

#include <QFile>

namespace wheelwright {

// A pseudo-terminal for configure's input. On a pipe, Bash's `read -p` would show no prompt.
class Terminal {
public:
    Terminal(); // throws an Error
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    int slave() const { return m_slave; }

    void type(const QString& line) { m_master.write(line.toUtf8() + '\n'); }

    // Whether one of our descendants is waiting for input from it.
    bool isBeingRead() const;

private:
    QFile m_master;
    int m_slave = -1;
    QString m_path;
};

} // namespace wheelwright
