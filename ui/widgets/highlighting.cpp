#include "ui/widgets/highlighting.h"

#include "ui/widgets/theme.h"

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>

#include <QRegularExpression>
#include <QScrollBar>

namespace wheelwright {
namespace {

using KSyntaxHighlighting::Repository;

Repository& repository() {
    static Repository shared;
    return shared;
}

class ReadableHighlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    using SyntaxHighlighter::SyntaxHighlighter;

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        if (!format.isDefaultTextStyle(theme()))
            setFormat(offset, length, readableStyle(format, theme()));
    }
};

} // namespace

KSyntaxHighlighting::Definition syntaxNamed(const QString& name) {
    return repository().definitionForName(name);
}

KSyntaxHighlighting::Definition syntaxForFile(const QString& path) {
    static const QRegularExpression starlark(R"(((^|[/.])(BUILD|WORKSPACE)|\.bzl|\.bazel)(\.tpl)?$)");
    static const QRegularExpression cpp(R"(\.(h|inc|cu|cuh|tcc)$|/include/c\+\+/)");
    if (path.contains(starlark))
        return syntaxNamed("Python");
    return path.contains(cpp) ? syntaxNamed("C++") : repository().definitionForFileName(path);
}

KSyntaxHighlighting::Theme syntaxTheme() {
    return repository().defaultTheme(isDarkTheme() ? Repository::DarkTheme : Repository::LightTheme);
}

// The library's themes have greys, blues and reds that can hardly be read on our backgrounds.
QTextCharFormat readableStyle(const KSyntaxHighlighting::Format& format,
                              const KSyntaxHighlighting::Theme& theme) {
    QColor color = format.textColor(theme);
    color.setHsl(color.hslHue(), color.hslSaturation(),
                 isDarkTheme() ? std::max(color.lightness(), 165) : std::min(color.lightness(), 100));
    QTextCharFormat style;
    style.setForeground(color);
    style.setFontWeight(format.isBold(theme) ? QFont::Bold : QFont::Normal);
    return style;
}

CodeView::CodeView(QString syntax, const QString& name) : m_syntax(std::move(syntax)) {
    setObjectName(name);
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void CodeView::setCode(const QString& code) {
    if (!m_syntax.isEmpty()) {
        auto* highlighter = new ReadableHighlighter(document());
        highlighter->setTheme(syntaxTheme());
        highlighter->setDefinition(syntaxNamed(std::exchange(m_syntax, {})));
    }
    if (code == toPlainText())
        return;
    const int position = verticalScrollBar()->value();
    setPlainText(code);
    verticalScrollBar()->setValue(position);
}

} // namespace wheelwright
