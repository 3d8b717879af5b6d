#include "base/error.h"
#include "log/lines.h"
#include "report/summary.h"
#include "report/writers.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QColor>

namespace wheelwright {
namespace {

using KSyntaxHighlighting::Format;
using KSyntaxHighlighting::Repository;

constexpr auto pageStyle = R"(
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; margin: 1.5em; }
h1 { font-size: 1.5em; }
h2 { font-size: 1.15em; margin-top: 1.5em; }
summary { cursor: pointer; font-weight: bold; margin: .5em 0; }
th { padding-right: 1.5em; text-align: left; vertical-align: top; }
td, p { overflow-wrap: anywhere; }
pre, #log div { font: 13px/1.4 monospace; overflow-wrap: anywhere; white-space: pre-wrap; }
.cause { border-left: 4px solid #d33; padding-left: 1em; }
#log div { min-height: 1.4em; padding-left: 10ch; position: relative; }
#log div::before { color: #888; content: attr(data-line); left: 0; position: absolute; text-align: right; width: 8ch; }
#log .gap { border-top: 1px dashed #888; }
#log .blamed, #log :target { background: #d333; }
)";

class HtmlHighlighter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    explicit HtmlHighlighter(const Repository& repository) : m_repository(repository) {
        AbstractHighlighter::setDefinition(repository.definitionForName("Bazel Log"));
    }

    QString style(Repository::DefaultTheme kind) const {
        const KSyntaxHighlighting::Theme colours = m_repository.defaultTheme(kind);
        QString rules;
        for (const Format& format : definition().formats()) {
            rules += QString(".f%1 { color: %2; font-weight: %3; }\n")
                         .arg(QString::number(format.id()), format.textColor(colours).name(),
                              format.isBold(colours) ? "bold" : "normal");
        }
        return rules;
    }

    QString markUp(const QString& line) {
        m_head = line.left(1000); // the rest of a longer line is only compiler arguments
        if (!m_head.isEmpty() && m_head.back().isHighSurrogate())
            m_head.chop(1);
        m_done = 0;
        highlightLine(QStringView(m_head), {});
        return std::exchange(m_html, {}) + line.sliced(m_done).toHtmlEscaped();
    }

protected:
    void applyFormat(int offset, int length, const Format& format) override {
        if (length == 0 || offset < m_done || format.textStyle() == KSyntaxHighlighting::Theme::Normal)
            return;
        m_html += m_head.sliced(m_done, offset - m_done).toHtmlEscaped() + "<span class=\"f" +
                  QString::number(format.id()) + "\">" + m_head.mid(offset, length).toHtmlEscaped() +
                  "</span>";
        m_done = std::min<qsizetype>(offset + length, m_head.size());
    }

private:
    const Repository& m_repository;
    QString m_head;
    QString m_html;
    qsizetype m_done = 0;
};

QString element(const QString& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString htmlTable(const QList<ReportRow>& rows) {
    QString html = "<table>\n";
    for (const ReportRow& row : rows)
        html += "<tr>" + element("th", row.label) + element("td", row.value) + "</tr>\n";
    return html + "</table>\n";
}

QString htmlFolded(const QString& title, const QString& html) {
    return "<details>" + element("summary", title) + html + "</details>\n";
}

QString htmlCause(const Diagnosis& cause) {
    const QString evidence = Tr::tr("Line %1: %2").arg(cause.line).arg(withoutMiddle(cause.evidence, 1000));
    return "<div class=\"cause\">" + element("p", cause.cause) + "<pre><a href=\"#L" +
           QString::number(cause.line) + "\">" + evidence.toHtmlEscaped() + "</a></pre>" +
           (cause.remedy.isEmpty() ? QString() : element("p", Tr::tr("Remedy: %1").arg(cause.remedy))) +
           "</div>\n";
}

QString pageTop(const ReportSummary& summary, const BuildRecord& record, const HtmlHighlighter& highlighter) {
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
                   "'unsafe-inline'\">\n<meta name=\"viewport\" content=\"width=device-width\">\n" +
                   element("title", summary.title) + "\n<style>" + pageStyle +
                   highlighter.style(Repository::LightTheme) + "@media (prefers-color-scheme: dark) {\n" +
                   highlighter.style(Repository::DarkTheme) + "}\n</style></head><body>\n" +
                   element("h1", summary.title) + htmlTable(summary.rows);
    if (!summary.causes.isEmpty())
        html += element("h2", Tr::tr("Cause"));
    for (const Diagnosis& cause : summary.causes)
        html += htmlCause(cause);
    if (!record.machine.isEmpty())
        html += htmlFolded(Tr::tr("Machine"), htmlTable(record.machineRows()));
    if (!record.plan.isEmpty())
        html += htmlFolded(Tr::tr("Plan"), element("pre", record.planText()));
    return html + element("h2", Tr::tr("Log")) + "\n<div id=\"log\">\n";
}

ExportProgress halfOf(const ExportProgress& progress, double start) {
    return [&progress, start](double share) {
        if (progress)
            progress(start + share / 2);
    };
}

} // namespace

void writeHtml(const ExportInput& input, const ByteSink& write) {
    const ReportSummary summary = summarise(input.log, input.record, halfOf(input.progress, 0));
    const Repository repository; // a separate instance, because a Repository is not thread-safe
    HtmlHighlighter highlighter(repository);
    write(pageTop(summary, input.record, highlighter).toUtf8());

    qint64 lastLine = 0;
    qint64 rows = 0;
    input.log.readChosen(halfOf(input.progress, 0.5), [&](const LogPiece& piece) {
        if (!piece.isShown())
            return;
        QString html;
        if (piece.begins) {
            const qint64 step = piece.line - std::exchange(lastLine, piece.line);
            const bool isBlamed = std::ranges::count(summary.causes, piece.line, &Diagnosis::line) > 0;
            html = step > 0 ? QString(R"(<div id="L%1" data-line="%1")").arg(piece.line) : "<div";
            html += isBlamed ? " class=\"blamed\">" : step > 1 ? " class=\"gap\">" : ">";
        }
        // Highlighting takes most of the time and each span slows the browser, so later lines get it only if
        // they are errors.
        const bool highlights = piece.begins && (++rows <= 100'000 || isErrorLine(piece.text));
        html += highlights ? highlighter.markUp(piece.text) : piece.text.toHtmlEscaped();
        write(html.toUtf8().append(piece.ending == LogPiece::Ending::None ? "" : "</div>\n"));
    });
    write("</div>\n</body></html>\n");
}

} // namespace wheelwright
