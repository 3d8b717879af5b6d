#include "ui/widgets/relabelling.h"

#include <QEvent>

namespace wheelwright {
namespace {

class Relabeller : public QObject {
public:
    Relabeller(QWidget* widget, std::function<void()> label) : QObject(widget), m_label(std::move(label)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange)
            m_label();
        return false;
    }

private:
    std::function<void()> m_label;
};

} // namespace

void retranslateWith(QWidget* widget, std::function<void()> label) {
    label();
    widget->installEventFilter(new Relabeller(widget, std::move(label)));
}

} // namespace wheelwright
