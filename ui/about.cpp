#include "ui/about.h"

#include "base/error.h"
#include "ui/widgets/icons.h"

#include <QMessageBox>

namespace wheelwright {

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About TF Wheelwright"),
                                "<h3>TF Wheelwright " + QCoreApplication::applicationVersion() + "</h3>",
                                QMessageBox::Close, parent);
    box->setObjectName("about-box");
    box->setIconPixmap(namedIcon("tf-wheelwright").pixmap(64));
    box->setInformativeText(
        QStringList{Tr::tr("Builds TensorFlow from source when no official wheel suits your machine."),
                    Tr::tr("Free software under the Apache License 2.0, running on Qt %1. The translations "
                           "are model-made.")
                        .arg(qVersion()),
                    Tr::tr("This is not a part of the TensorFlow project.")}
            .join("\n\n"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace wheelwright
