#pragma once

#include "net/network_settings.h"

#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace wheelwright {

// The proxy and the mirror.
class NetworkForm : public QWidget {
    Q_OBJECT

public:
    NetworkForm();

    bool check(); // says beside each address what is wrong with it

    // Returns the endpoints whose password the keychain must take or forget. Throws an Error.
    QList<Endpoint> save() const;

private:
    struct Editor {
        QLineEdit* address = new QLineEdit;
        QLineEdit* user = new QLineEdit;
        QLineEdit* password = new QLineEdit;
        QLabel* problem = nullptr;
    };

    static QGroupBox* group(Editor& editor, const Endpoint& endpoint, const QString& title,
                            const QString& help);

    Editor m_proxy;
    Editor m_mirror;
};

} // namespace wheelwright
