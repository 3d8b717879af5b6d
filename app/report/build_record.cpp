#include "report/build_record.h"

#include "base/error.h"
#include "base/files.h"
#include "base/toml.h"
#include "base/units.h"
#include "machine/description.h"
#include "record/build_folder.h"
#include "record/journal.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace wheelwright {
namespace {

QByteArray contentIfAny(const QString& path, qint64 limit) {
    return QFileInfo::exists(path) ? readFile(path, limit) : QByteArray();
}

QString tomlKey(const QString& key) {
    static const QRegularExpression bare(R"(\A[\w-]+\z)");
    return key.contains(bare) ? key : tomlString(key);
}

QString scrubbedValue(const TomlNode& node, const QString& table, const Scrubber& scrubber) {
    if (node.kind() == TomlNode::Kind::Boolean)
        return node.boolean() ? "true" : "false";
    if (node.kind() == TomlNode::Kind::Array) {
        QStringList items;
        QString before;
        for (const TomlNode& item : node.items())
            items << tomlString(scrubber.argument(item.scalar(), std::exchange(before, item.scalar())));
        return '[' + items.join(", ") + ']';
    }
    // The plan's own keys never hold secrets, even if they look as if they do: `client_key` is a path.
    const bool isVariable = table == "build.environment" || table == "configure";
    if (scrubber.hidesNames() && node.key().toLower() == "user")
        return tomlString("user");
    QString value = isVariable ? scrubber.variable(node.key(), node.scalar()) : node.scalar();
    if (node.kind() == TomlNode::Kind::Integer && value == node.scalar())
        return value;
    return tomlString(isVariable ? value : scrubber.text(value));
}

// Each value is scrubbed separately, so the result is still valid TOML.
QList<PlanSetting> settingsOf(const TomlNode& node, const QString& table, const Scrubber& scrubber) {
    QList<PlanSetting> own;
    QList<PlanSetting> nested;
    for (const TomlNode& field : node.fields()) {
        const QString key = tomlKey(field.key());
        if (field.kind() == TomlNode::Kind::Table)
            nested += settingsOf(field, (table.isEmpty() ? key : table + '.' + key).toLower(), scrubber);
        else
            own << PlanSetting{table, key, scrubbedValue(field, table, scrubber)};
    }
    return own + nested;
}

QJsonObject scrubbedEvent(QJsonObject event, const Scrubber& scrubber) {
    event.remove("socket");
    event.remove("pid");
    // The runner truncates long lines. A truncated URL may hide its password from the rules, so the last word
    // is dropped.
    if (const QString line = event.value("line").toString(); line.size() >= 2000)
        event["line"] = line.left(line.lastIndexOf(' ') + 1);
    QJsonObject result = scrubber.json(event).toObject();
    for (const QString key :
         {"event", "id", "step", "steps", "status"}) { // fixed values, which may equal a user's name
        if (event.contains(key))
            result[key] = event.value(key);
    }
    return result;
}

QList<ReportRow> planRows(const BuildRecord& record) {
    QList<ReportRow> rows;
    for (const auto& [table, key, value] : record.plan)
        rows << ReportRow{table.isEmpty() ? key : table + '.' + key, value};
    return rows;
}

QList<BuildDifference> differingRows(const QList<ReportRow>& mine, const QList<ReportRow>& theirs) {
    QList<BuildDifference> rows;
    for (const ReportRow& row : mine)
        rows << BuildDifference{row.label, row.value};
    for (const ReportRow& row : theirs) {
        const auto same = std::ranges::find(rows, row.label, &BuildDifference::label);
        if (same == rows.end())
            rows << BuildDifference{row.label, {}, row.value};
        else
            same->theirs = row.value;
    }
    rows.removeIf([](const BuildDifference& row) { return row.mine == row.theirs; });
    return rows;
}

} // namespace

BuildRecord BuildRecord::read(const QString& folder, const Scrubber& scrubber) {
    const Folders folders{folder};
    const bool isRunning = BuildLock::isHeld(folders);
    BuildRecord record;
    record.plan = settingsOf(TomlNode::loadPasted(folders.plan()), {}, scrubber);
    record.machine =
        scrubber.json(QJsonDocument::fromJson(contentIfAny(folders.machine(), 8 * mebibyte)).object())
            .toObject();
    record.script = scrubber.text(QString::fromUtf8(contentIfAny(folders.script(), 8 * mebibyte)));
    const QByteArray journal = readFile(folders.journal(), 256 * mebibyte);
    JournalReader{folders.journal()}.catchUp(); // throws if the format is too new
    for (const QByteArray& line : journal.split('\n')) {
        if (const QJsonObject event = QJsonDocument::fromJson(line).object(); !event.isEmpty()) {
            record.journal << scrubbedEvent(event, scrubber);
            record.state.apply(journalEntryFromJson(record.journal.last()));
        }
    }
    if (!isRunning && record.state.status == Status::Running)
        record.state.markInterrupted();
    return record;
}

QString BuildRecord::planText() const {
    QString text;
    QString table;
    for (const PlanSetting& setting : plan) {
        if (std::exchange(table, setting.table) != setting.table)
            text += "\n[" + table + "]\n";
        text += setting.key + " = " + setting.value + '\n';
    }
    return text;
}

QList<ReportRow> BuildRecord::machineRows() const {
    if (machine.isEmpty())
        return {};
    const Machine stored = machineFromJson(machine);
    QList<qint64> sizes{stored.memory.total, stored.memory.swapTotal};
    QList<ReportRow> rows;
    for (const MachineRow& row : describe(stored)) {
        if (row.probe == "memory" && !sizes.isEmpty())
            rows << ReportRow{row.label, sizeText(sizes.takeFirst())};
        else if (row.probe != "disk" && row.lines != QStringList{Tr::tr("None found")})
            rows << ReportRow{row.label, row.lines.join("; ")};
    }
    return rows;
}

QList<BuildDifference> differences(const BuildRecord& mine, const BuildRecord& theirs) {
    return differingRows(planRows(mine), planRows(theirs)) +
           differingRows(mine.machineRows(), theirs.machineRows());
}

} // namespace wheelwright
