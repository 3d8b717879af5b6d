#pragma once

#include <QLayout>
#include <QPushButton>

namespace wheelwright {

// A rounded panel that sets its content off from the page.
QWidget* makeCard(QLayout* content);

// A large button with an icon, a title and a sentence.
QPushButton* makeChoiceCard(const QString& name, const QString& title, const QString& sentence);

} // namespace wheelwright
