#include "ui/widgets/highlighting.h"

#include "ui/widgets/basics.h"

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>

#include <QScrollBar>

namespace wheelwright {
namespace {

using KSyntaxHighlighting::Repository;

Repository& repository() {
    static Repository shared;
    return shared;
}

} // namespace

KSyntaxHighlighting::Definition syntaxNamed(const QString& name) {
    return repository().definitionForName(name);
}

KSyntaxHighlighting::Theme syntaxTheme() {
    return repository().defaultTheme(isDarkTheme() ? Repository::DarkTheme : Repository::LightTheme);
}

CodeView::CodeView(QString syntax, const QString& name) : m_syntax(std::move(syntax)) {
    setObjectName(name);
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void CodeView::setCode(const QString& code) {
    if (!m_syntax.isEmpty()) {
        auto* highlighter = new KSyntaxHighlighting::SyntaxHighlighter(document());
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
