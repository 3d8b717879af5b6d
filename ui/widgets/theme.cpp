#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <optional>

namespace wheelwright {
namespace {

constexpr auto toneProperty = "tone";

// Based on Fusion, which respects any palette, unlike some desktop styles. Fusion's outlines are darker than
// the window, which hides an empty check box in a dark theme, so this style draws its own.
class ThemedStyle : public QProxyStyle {
public:
    ThemedStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        // Qt's own icons for Close and Cancel are black, and etched text is blurred on a dark button.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    // Adds padding, so that column headers do not touch.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               QSize(type == CT_HeaderSection ? 12 : 0, 0);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        const qreal corner = element == PE_IndicatorCheckBox ? 10 : 100;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner,
                                 Qt::RelativeSize);
        painter->restore();
    }
};

struct ThemeColors {
    QColor window;
    QColor button;
    QColor base;
    QColor text;
    QColor faint;
    QColor link;
};

QPalette paletteFrom(const ThemeColors& colors) {
    QPalette palette(colors.button, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Link, colors.link);
    palette.setColor(QPalette::Highlight, QColor(0x2169b8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setResolveMask(~QPalette::ResolveMask()); // nothing is left to the system's palette
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    static const QString systemStyle = QApplication::style()->name();
    static std::optional<Theme> applied;
    if (std::exchange(applied, theme) == theme)
        return;
    const ThemeColors light{0xf1f2f3, 0xf1f2f3, 0xffffff, 0x1b1e21, 0x6d737a, 0x1a5fb4};
    const ThemeColors dark{0x303439, 0x34383d, 0x1c1e21, 0xe9ebed, 0x8d939a, 0x7db7f5};
    QApplication::setPalette(theme == Theme::System ? QPalette()
                                                    : paletteFrom(theme == Theme::Dark ? dark : light));
    // The palette change is delivered now, because style sheets keep the first colours that they see.
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationPaletteChange);
    if (theme == Theme::System && systemStyle != "fusion")
        QApplication::setStyle(systemStyle);
    else
        QApplication::setStyle(new ThemedStyle);
}

void setTone(QWidget* widget, Tone tone) {
    widget->setProperty(toneProperty, static_cast<int>(tone));
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, colorOf(tone));
    widget->setPalette(palette);
    // Otherwise it inherits the role of a button or card around it.
    widget->setForegroundRole(QPalette::WindowText);
}

void refreshTones() {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant tone = widget->property(toneProperty); tone.isValid())
            setTone(widget, static_cast<Tone>(tone.toInt()));
    }
}

bool isDarkTheme() {
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor colorOf(Tone tone) {
    const bool dark = isDarkTheme();
    switch (tone) {
    case Tone::Quiet:
        return dark ? QColor(0xb0, 0xb5, 0xbb) : QColor(0x58, 0x5e, 0x66);
    case Tone::Good:
        return dark ? QColor(0x5f, 0xc9, 0x7c) : QColor(0x1a, 0x73, 0x37);
    case Tone::Caution:
        return dark ? QColor(0xf0, 0xb1, 0x4a) : QColor(0x96, 0x5a, 0x00);
    case Tone::Bad:
        return dark ? QColor(0xff, 0x8b, 0x83) : QColor(0xb8, 0x1f, 0x26);
    case Tone::Plain:
        break;
    }
    return QApplication::palette().color(QPalette::WindowText);
}

} // namespace wheelwright
