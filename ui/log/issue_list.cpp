#include "ui/log/issue_list.h"

#include "log/source_place.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/relabelling.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <array>

namespace wheelwright {

// The model stores no text; it reads the file as rows are painted. A repeat's internal id encodes its group.
class IssueModel : public QAbstractItemModel {
public:
    enum Column { What, Where, Count, Line, Columns };

    IssueModel(const LogFile& file, QObject* parent) : QAbstractItemModel(parent), m_file(file) {}

    void clear() {
        beginResetModel();
        m_repeatsListed = {};
        endResetModel();
    }

    void catchUp() {
        for (const int kind : {0, 1}) {
            std::vector<int>& listed = m_repeatsListed[kind];
            const int had = static_cast<int>(listed.size());
            const int has = static_cast<int>(groups(kind).size());
            const int first = firstRow(kind);
            if (has != had) {
                has > had ? beginInsertRows({}, first + had, first + has - 1)
                          : beginRemoveRows({}, first + has, first + had - 1);
                listed.resize(has);
                has > had ? endInsertRows() : endRemoveRows();
            }
            for (int number = 0; number < has; ++number) {
                if (listed[number] > 0)
                    fetchMore(index(first + number, 0, {}));
            }
        }
        if (const int rows = rowCount({}); rows > 0)
            emit dataChanged(index(0, 0, {}), index(rows - 1, Columns - 1, {}));
    }

    qint64 lineOf(const QModelIndex& entry) const {
        const LogIssues::Group* group = groupAt(placeOf(entry));
        const size_t repeat = isRepeat(entry) ? entry.row() : 0;
        return group && repeat < group->firstLines.size() ? group->firstLines[repeat] : -1;
    }

    QModelIndex entryFor(qint64 line) const {
        const int kind = m_file.errors().lines().contains(line) ? 0 : 1;
        if (kind == 1 && !m_file.warnings().lines().contains(line))
            return {};
        for (int number = 0; number < std::ssize(m_repeatsListed[kind]); ++number) {
            const LogIssues::Group* group = groupAt({kind, number});
            if (group && std::ranges::binary_search(group->firstLines, line))
                return index(firstRow(kind) + number, 0, {});
        }
        return {};
    }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        if (!hasIndex(row, column, parent))
            return {};
        const auto [kind, number] = placeOf(parent);
        return createIndex(row, column, parent.isValid() ? quintptr(number) * 2 + kind + 1 : 0);
    }

    QModelIndex parent(const QModelIndex& entry) const override {
        const auto [kind, number] = placeOf(entry);
        return isRepeat(entry) ? createIndex(firstRow(kind) + number, 0, quintptr{0}) : QModelIndex();
    }

    int rowCount(const QModelIndex& parent) const override {
        if (!parent.isValid())
            return firstRow(1) + static_cast<int>(m_repeatsListed[1].size());
        const auto [kind, number] = placeOf(parent);
        return isRepeat(parent) || parent.column() > 0 ? 0 : m_repeatsListed[kind][number];
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }

    bool hasChildren(const QModelIndex& parent) const override {
        return !parent.isValid() || repeatsOf(parent) > 0;
    }

    bool canFetchMore(const QModelIndex& parent) const override {
        return parent.isValid() && repeatsOf(parent) > rowCount(parent);
    }

    void fetchMore(const QModelIndex& parent) override {
        if (!canFetchMore(parent))
            return;
        const auto [kind, number] = placeOf(parent);
        beginInsertRows(parent, rowCount(parent), repeatsOf(parent) - 1);
        m_repeatsListed[kind][number] = repeatsOf(parent);
        endInsertRows();
    }

    QVariant data(const QModelIndex& entry, int role) const override {
        const qint64 line = entry.isValid() ? lineOf(entry) : -1;
        if (line < 0)
            return {};
        if (role == Qt::DecorationRole && entry.column() == What && !isRepeat(entry))
            return m_icons[placeOf(entry).kind];
        if (role == Qt::TextAlignmentRole && entry.column() >= Count)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ToolTipRole)
            return "<p>" + m_file.line(line).left(600).toHtmlEscaped() + "</p>";
        return role == Qt::DisplayRole ? text(entry, line) : QVariant();
    }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::TextAlignmentRole && column >= Count)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{IssueList::tr("Message"), IssueList::tr("Source"), IssueList::tr("Count"),
                           IssueList::tr("Line")}
            .value(column);
    }

private:
    struct Place {
        int kind = 0; // errors, then warnings
        int number = 0;
    };

    static bool isRepeat(const QModelIndex& entry) { return entry.internalId() != 0; }

    const std::vector<LogIssues::Group>& groups(int kind) const {
        return (kind == 0 ? m_file.errors() : m_file.warnings()).groups();
    }

    int firstRow(int kind) const { return kind == 0 ? 0 : static_cast<int>(m_repeatsListed[0].size()); }

    Place placeOf(const QModelIndex& entry) const {
        if (const int id = static_cast<int>(entry.internalId()); id != 0)
            return {(id - 1) % 2, (id - 1) / 2};
        return entry.row() < firstRow(1) ? Place{0, entry.row()} : Place{1, entry.row() - firstRow(1)};
    }

    // The file may be ahead of the list.
    const LogIssues::Group* groupAt(Place place) const {
        const auto& all = groups(place.kind);
        return place.number >= 0 && place.number < std::ssize(all) ? &all[place.number] : nullptr;
    }

    int repeatsOf(const QModelIndex& entry) const {
        const LogIssues::Group* group =
            isRepeat(entry) || entry.column() > 0 ? nullptr : groupAt(placeOf(entry));
        return group && group->count > 1 ? static_cast<int>(group->firstLines.size()) : 0;
    }

    QString text(const QModelIndex& entry, qint64 line) const {
        switch (entry.column()) {
        case What: {
            // Bazel puts the location after "ERROR:". It is removed to leave room for the message.
            QString message = m_file.message(line).left(500);
            const SourcePlace place = sourcePlacesIn(message).value(0);
            if (place.from == message.indexOf(": ") + 2 &&
                QStringView(message).sliced(place.to).startsWith(u": "))
                message.remove(place.from, place.to + 2 - place.from);
            return message;
        }
        case Where: {
            const SourcePlace place = sourcePlacesIn(m_file.line(line).left(400)).value(0);
            return place.line > 0 ? place.file.section('/', -1) + ':' + QString::number(place.line)
                                  : QString();
        }
        case Count: {
            const qint64 count = groupAt(placeOf(entry))->count;
            return isRepeat(entry) || count == 1 ? QString() : QLocale().toString(count);
        }
        default:
            return QString::number(line + 1);
        }
    }

    const LogFile& m_file;
    std::array<QIcon, 2> m_icons{iconFor(Severity::Blocker), iconFor(Severity::Warning)};
    std::array<std::vector<int>, 2> m_repeatsListed; // for each group that is listed
};

IssueList::IssueList(const LogFile& file) : m_model(new IssueModel(file, this)) {
    setObjectName("issues");
    retranslateWith(this, [this] {
        setAccessibleName(tr("Errors and warnings"));
        emit m_model->headerDataChanged(Qt::Horizontal, 0, IssueModel::Columns - 1);
    });
    QTreeView::setModel(m_model);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    // The widths are fixed, because fitting them to the content would read every row from the file.
    const int digit = fontMetrics().horizontalAdvance('0');
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(IssueModel::What, QHeaderView::Stretch);
    header()->resizeSection(IssueModel::Where, 20 * digit);
    header()->resizeSection(IssueModel::Count, 9 * digit);
    header()->resizeSection(IssueModel::Line, 10 * digit);
    connect(this, &QTreeView::clicked, this, &IssueList::pick);
    connect(this, &QTreeView::activated, this, &IssueList::pick);
    connect(&file, &LogFile::grew, this, [this](qint64 fromLine) {
        if (fromLine == 0)
            m_model->clear();
    });
}

void IssueList::catchUp() {
    const QScopedValueRollback pointing(m_pointing, true);
    m_model->catchUp();
}

void IssueList::point(qint64 line) {
    const QModelIndex entry = m_model->entryFor(line);
    if (!entry.isValid() || m_model->lineOf(currentIndex()) == line)
        return;
    const QScopedValueRollback pointing(m_pointing, true);
    setCurrentIndex(entry);
}

void IssueList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (previous.isValid() && !m_pointing) // the first change only means that the list got the focus
        pick(current);
}

void IssueList::pick(const QModelIndex& index) {
    if (const qint64 line = m_model->lineOf(index); line >= 0)
        emit picked(line);
}

} // namespace wheelwright
