#include "ui/audit/audit_views.h"

#include "audit/audit_text.h"
#include "audit/knowledge.h"
#include "base/error.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <QHeaderView>

namespace wheelwright {
namespace {

QString iconNameOf(Verdict verdict) {
    return verdict == Verdict::Fits ? "done" : verdict == Verdict::Suspect ? "warning" : "failed";
}

QTreeWidgetItem* addUseRow(QTreeWidgetItem* parent, const QString& title, qint64 instructions,
                           const QStringList& sets) {
    auto* item = new QTreeWidgetItem(parent, {title, QLocale().toString(instructions), setNames(sets)});
    // Wrapped, since C++ names are long, and escaped, since they look like markup.
    item->setToolTip(0, "<p>" + title.toHtmlEscaped() + "</p>");
    item->setToolTip(2, setNames(sets));
    return item;
}

void addGroupRows(QTreeWidgetItem* library, const AuditReport::Group& group) {
    const bool explained = !group.family.isEmpty();
    QTreeWidgetItem* item = addUseRow(library, groupTitle(group), group.instructions, group.sets);
    item->setIcon(0, namedIcon(explained ? "note" : "warning"));
    for (const AuditReport::Function& function : group.functions)
        addUseRow(item, function.name, function.instructions, function.sets);
    if (const int rest = group.functionCount - static_cast<int>(group.functions.size()); rest > 0)
        new QTreeWidgetItem(item, {Tr::tr("%n more function(s)", nullptr, rest)});
    item->setExpanded(!explained);
}

} // namespace

QWidget* makeVerdictView(const AuditReport& audit) {
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    QLabel* verdict = makeHeading(verdictText(audit));
    verdict->setObjectName("verdict");
    layout->addWidget(verdict);
    // Other evidence that allows "fits" only says what was not tested, so it is shown as a note.
    const QStringList goodNews{"computed", "imported",       "within-target",
                               "dispatch", "no-native-code", "gpu-native"};
    for (const Evidence& item : audit.evidence) {
        const bool isNote = item.allows == Verdict::Fits && !goodNews.contains(item.id);
        layout->addWidget(makeIconLine(namedIcon(isNote ? "note" : iconNameOf(item.allows)),
                                       makeLabel(item.text.text(), Tone::Plain, "evidence-" + item.id)));
    }
    if (const QString needs = needsText(audit); !needs.isEmpty())
        layout->addWidget(makeIconLine(namedIcon("note"), makeLabel(needs, Tone::Plain, "needs")));
    if (const QString how = howToRunText(audit); !how.isEmpty())
        layout->addWidget(makeIconLine(namedIcon("note"), makeLabel(how, Tone::Plain, "how-to-run")));
    return view;
}

QTreeWidget* makeUsesTree(const AuditReport& audit) {
    QTreeWidget* tree = makeTable(
        {Tr::tr("Library and function"), Tr::tr("Instructions"), Tr::tr("Sets that the target lacks")},
        "uses");
    tree->setAccessibleName(tree->headerItem()->text(2));
    tree->setRootIsDecorated(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    tree->setColumnWidth(0, 500);
    for (const AuditReport::Library& library : audit.libraries) {
        if (library.groups.isEmpty())
            continue;
        auto* item = new QTreeWidgetItem(tree, {library.path});
        item->setFirstColumnSpanned(true);
        item->setExpanded(true);
        for (const AuditReport::Group& group : library.groups)
            addGroupRows(item, group);
    }
    return tree;
}

} // namespace wheelwright
