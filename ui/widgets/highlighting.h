#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Theme>

#include <QPlainTextEdit>

namespace wheelwright {

KSyntaxHighlighting::Definition syntaxNamed(const QString& name);
KSyntaxHighlighting::Definition syntaxForFile(const QString& path);
KSyntaxHighlighting::Theme syntaxTheme();
QTextCharFormat readableStyle(const KSyntaxHighlighting::Format& format,
                              const KSyntaxHighlighting::Theme& theme);

// Read-only and highlighted, for short texts: commands and patches. Logs have the LogView.
class CodeView : public QPlainTextEdit {
public:
    CodeView(QString syntax, const QString& name);
    // Keeps the scroll position, and the selection if nothing has changed.
    void setCode(const QString& code);

private:
    QString m_syntax; // loaded on first use, so that it does not slow startup
};

} // namespace wheelwright
