#include "ui/audit/audit_views.h"

#include "audit/audit_report.h"
#include "base/error.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <QHeaderView>
#include <QJsonArray>

namespace wheelwright {
namespace {

QString iconNameOf(Verdict verdict) {
    return verdict == Verdict::Fits ? "done" : verdict == Verdict::Suspect ? "warning" : "failed";
}

QTreeWidgetItem* addUseRow(QTreeWidgetItem* parent, const QString& title, const QJsonObject& use) {
    auto* item = new QTreeWidgetItem(
        parent, {title, QLocale().toString(use["instructions"].toInteger()), setsText(use)});
    // Wrapped, since C++ names are long, and escaped, since they look like markup.
    item->setToolTip(0, "<p>" + title.toHtmlEscaped() + "</p>");
    item->setToolTip(2, setsText(use));
    return item;
}

void addGroupRows(QTreeWidgetItem* library, const QJsonObject& group) {
    const bool explained = !group["family"].toString().isEmpty();
    QTreeWidgetItem* item = addUseRow(library, groupTitle(group), group);
    item->setIcon(0, namedIcon(explained ? "note" : "warning"));
    const QJsonArray functions = group["functions"].toArray();
    for (const auto& function : functions)
        addUseRow(item, function.toObject().value("name").toString(), function.toObject());
    if (const int rest = group["function_count"].toInt() - static_cast<int>(functions.size()); rest > 0)
        new QTreeWidgetItem(item, {Tr::tr("%n more function(s)", nullptr, rest)});
    item->setExpanded(!explained);
}

} // namespace

QWidget* makeVerdictView(const QJsonObject& audit) {
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    QLabel* verdict = makeHeading(verdictText(audit));
    verdict->setObjectName("verdict");
    layout->addWidget(verdict);
    // What was not tried is no good news, though it is no fault either.
    const QStringList vouching{"computed", "imported",       "within-target",
                               "dispatch", "no-native-code", "gpu-native"};
    for (const Ground& ground : groundsIn(audit)) {
        const bool isNote = ground.allows == Verdict::Fits && !vouching.contains(ground.id);
        layout->addWidget(makeIconLine(namedIcon(isNote ? "note" : iconNameOf(ground.allows)),
                                       makeLabel(ground.text.text(), Tone::Plain, "ground-" + ground.id)));
    }
    if (const QString needs = needsText(audit); !needs.isEmpty())
        layout->addWidget(makeIconLine(namedIcon("note"), makeLabel(needs, Tone::Plain, "needs")));
    if (const QString how = howToRunText(audit); !how.isEmpty())
        layout->addWidget(makeIconLine(namedIcon("note"), makeLabel(how, Tone::Plain, "how-to-run")));
    return view;
}

QTreeWidget* makeUsesTree(const QJsonObject& audit) {
    QTreeWidget* tree = makeTable(
        {Tr::tr("Library and function"), Tr::tr("Instructions"), Tr::tr("Sets that the target lacks")},
        "uses");
    tree->setAccessibleName(tree->headerItem()->text(2));
    tree->setRootIsDecorated(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    tree->setColumnWidth(0, 500);
    for (const auto& entry : audit["libraries"].toArray()) {
        const QJsonObject library = entry.toObject();
        const QJsonArray groups = library["groups"].toArray();
        if (groups.isEmpty())
            continue;
        auto* item = new QTreeWidgetItem(tree, {library["path"].toString()});
        item->setFirstColumnSpanned(true);
        item->setExpanded(true);
        for (const auto& group : groups)
            addGroupRows(item, group.toObject());
    }
    return tree;
}

} // namespace wheelwright
