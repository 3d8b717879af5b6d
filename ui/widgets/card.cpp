#include "ui/widgets/card.h"

#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <QPainter>

namespace wheelwright {
namespace {

void paintCard(QWidget& card, bool isLit) {
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isLit ? QPen(card.palette().link(), 2) : QPen(QColor(128, 128, 128, 90)));
    // In the dark theme, the card needs a different colour from the text fields on it, or they would not
    // stand out.
    painter.setBrush(isDarkTheme() ? card.palette().window().color().lighter(114)
                                   : card.palette().base().color());
    const qreal inset = isLit ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(card.rect()).adjusted(inset, inset, -inset, -inset), 8, 8);
}

class Card : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override { paintCard(*this, false); }
};

class ChoiceCard : public QPushButton {
public:
    QSize sizeHint() const override { return layout()->sizeHint(); }

    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        // The first card has the focus at startup, but is highlighted only once the keyboard has moved the
        // focus.
        const bool hasKeyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        paintCard(*this, underMouse() || hasKeyboard);
    }
};

} // namespace

QWidget* makeCard(QLayout* content) {
    auto* card = new Card;
    content->setContentsMargins(14, 12, 14, 12);
    card->setLayout(content);
    return card;
}

QPushButton* makeChoiceCard(const QString& name, const QString& title, const QString& sentence) {
    auto* card = new ChoiceCard;
    card->setObjectName(name);
    card->setAccessibleName(title);
    card->setAccessibleDescription(sentence);
    card->setAutoDefault(false);
    card->setAttribute(Qt::WA_Hover);
    card->setCursor(Qt::PointingHandCursor);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* picture = new QLabel;
    picture->setPixmap(namedIcon(name).pixmap(56));
    QLabel* heading = makeLargeHeading(title);
    QLabel* explanation = makeLabel(sentence, Tone::Quiet);
    for (QLabel* label : {picture, heading, explanation}) {
        label->setTextInteractionFlags(Qt::NoTextInteraction);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    auto* texts = new QVBoxLayout;
    texts->setSpacing(3);
    texts->addStretch();
    texts->addWidget(heading);
    texts->addWidget(explanation);
    texts->addStretch();
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(18, 20, 14, 20);
    row->setSpacing(14);
    row->addWidget(picture);
    row->addLayout(texts, 1);
    return card;
}

} // namespace wheelwright
