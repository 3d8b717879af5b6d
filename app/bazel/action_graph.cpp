#include "bazel/action_graph.h"

#include "bazel/action_kind.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/unknown_field_set.h>

#include <algorithm>

namespace wheelwright {
namespace {

using google::protobuf::UnknownField;
using google::protobuf::UnknownFieldSet;
using google::protobuf::io::CodedInputStream;

CodedInputStream streamOver(std::string_view bytes) {
    return CodedInputStream(reinterpret_cast<const uint8_t*>(bytes.data()),
                            static_cast<int>(std::min<size_t>(bytes.size(), INT_MAX)));
}

// A message of Bazel's analysis.proto, whose ids are decimal text, or of analysis_v2.proto, whose ids are
// numbers. The two number their fields alike.
class Record {
public:
    explicit Record(std::string_view bytes) {
        m_fields.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
    }

    QStringList texts(int number) const {
        QStringList found;
        for (int index = 0; index < m_fields.field_count(); ++index) {
            const UnknownField& field = m_fields.field(index);
            if (field.number() == number && field.type() == UnknownField::TYPE_LENGTH_DELIMITED)
                found << QString::fromUtf8(QByteArrayView(field.length_delimited()));
        }
        return found;
    }

    QString text(int number) const { return texts(number).value(0); }

    QList<int> ids(int number) const {
        QList<int> found;
        for (int index = 0; index < m_fields.field_count(); ++index) {
            const UnknownField& field = m_fields.field(index);
            if (field.number() != number)
                continue;
            if (field.type() == UnknownField::TYPE_VARINT) {
                found << static_cast<int>(field.varint());
            } else if (field.type() != UnknownField::TYPE_LENGTH_DELIMITED) {
                continue;
            } else if (hasTextIds()) {
                found << QByteArrayView(field.length_delimited()).toInt();
            } else {
                CodedInputStream packed = streamOver(field.length_delimited());
                for (uint32_t id = 0; packed.ReadVarint32(&id);)
                    found << static_cast<int>(id);
            }
        }
        return found;
    }

    int id(int number) const { return ids(number).value(0); }

    // Each message that we read begins with an id.
    bool hasTextIds() const {
        return m_fields.field_count() > 0 && m_fields.field(0).type() != UnknownField::TYPE_VARINT;
    }

private:
    UnknownFieldSet m_fields;
};

class GraphReader {
public:
    // The answer can take a gigabyte, so it is read one message at a time.
    bool read(std::string_view bytes) {
        while (!bytes.empty()) {
            CodedInputStream stream = streamOver(bytes);
            const uint32_t tag = stream.ReadTag();
            uint32_t size = 0;
            if (tag % 8 != 2 || !stream.ReadVarint32(&size) || size > bytes.size() - stream.CurrentPosition())
                return false;
            add(tag / 8, bytes.substr(stream.CurrentPosition(), size));
            bytes.remove_prefix(stream.CurrentPosition() + size);
        }
        return true;
    }

    ActionGraph neededBy(const QString& target) {
        // A py_library has no action of its own, but the macro that made it names the rest after it.
        for (const bool exactly : {true, false}) {
            for (int index = 0; index < m_actions.size(); ++index) {
                const QString owner = m_labels.value(m_actions[index].target);
                if ((exactly ? owner == target : owner.startsWith(target + '.')) && isBuiltUnasked(index))
                    visitAction(index);
            }
            if (!m_graph.actions.isEmpty())
                break;
        }
        return std::move(m_graph);
    }

private:
    struct ListedAction {
        int target = 0;
        QString mnemonic;
        QList<int> inputSets;
        int output = 0;
        std::string_view bytes; // its arguments are read only if it is needed
    };

    struct FileSet {
        QList<int> sets;
        QList<int> files;
    };

    struct PathPart {
        QString name;
        int parent = 0;
    };

    void add(uint32_t field, std::string_view bytes) {
        enum { Artifact = 1, Action = 2, Target = 3, DepSet = 4, PathFragment = 8 };

        const Record record(bytes);
        if (field == Artifact) {
            m_files[record.id(1)] =
                record.hasTextIds() ? PathPart{record.text(2)} : PathPart{{}, record.id(2)};
        } else if (field == Action) {
            const QList<int> outputs = record.ids(9);
            for (const int output : outputs)
                m_makers[output] = static_cast<int>(m_actions.size());
            if (!outputs.isEmpty()) // field 20 has the headers that newer Bazels keep apart
                m_actions << ListedAction{record.id(1), record.text(4), record.ids(8) + record.ids(20),
                                          outputs.first(), bytes};
        } else if (field == Target) {
            static const QRegularExpression mainRepository("^@+//");
            m_labels[record.id(1)] = record.text(2).replace(mainRepository, "//");
        } else if (field == DepSet) {
            m_sets[record.id(1)] = {record.ids(2), record.ids(3)};
        } else if (field == PathFragment) {
            m_fragments[record.id(1)] = {record.text(2), record.id(3)};
        }
    }

    QString pathOf(int file) const {
        QStringList parts;
        for (PathPart part = m_files.value(file);; part = m_fragments.value(part.parent)) {
            if (!part.name.isEmpty())
                parts.prepend(part.name);
            if (part.parent == 0)
                return parts.join('/');
        }
    }

    bool isBuiltUnasked(int index) const {
        static const QStringList onRequest{"CcStrip", "CcGenerateDwp", "FileWrite",
                                           "PackagingSourcesManifest"};
        return !onRequest.contains(m_actions[index].mnemonic);
    }

    GraphAction describe(const ListedAction& listed) const {
        const Record record(listed.bytes);
        GraphAction action{listed.mnemonic, m_labels.value(listed.target), pathOf(listed.output)};
        if (action.output.endsWith(".d")) // A compiler leaves this file even when it fails.
            action.output = pathOf(record.ids(9).last());
        action.kind = kindOf(action, record.texts(6));
        return action;
    }

    int visitAction(int index) {
        if (const auto known = m_actionNodes.constFind(index); known != m_actionNodes.cend())
            return *known;
        ActionGraph::Node node;
        for (const int set : std::as_const(m_actions[index].inputSets))
            node.needs.push_back(visitSet(set));
        node.action = static_cast<int>(m_graph.actions.size());
        m_graph.actions << describe(m_actions[index]);
        return m_actionNodes[index] = append(std::move(node));
    }

    int visitSet(int id) {
        if (const auto known = m_setNodes.constFind(id); known != m_setNodes.cend())
            return *known;
        ActionGraph::Node node;
        const FileSet set = m_sets.value(id);
        for (const int inner : set.sets)
            node.needs.push_back(visitSet(inner));
        for (const int file : set.files) {
            if (const int maker = m_makers.value(file, -1); maker >= 0)
                node.needs.push_back(visitAction(maker));
        }
        return m_setNodes[id] = append(std::move(node));
    }

    int append(ActionGraph::Node node) {
        m_graph.nodes.push_back(std::move(node));
        return static_cast<int>(m_graph.nodes.size()) - 1;
    }

    QList<ListedAction> m_actions;
    QHash<int, PathPart> m_files;
    QHash<int, PathPart> m_fragments;
    QHash<int, FileSet> m_sets;
    QHash<int, QString> m_labels;
    QHash<int, int> m_makers; // the action that makes each generated file
    QHash<int, int> m_actionNodes;
    QHash<int, int> m_setNodes;
    ActionGraph m_graph;
};

} // namespace

bool GraphAction::isRealWork() const {
    return mnemonic != "Middleman";
}

ActionGraph readActionGraph(const QString& file, const QString& target) {
    QFile input(file);
    const uchar* bytes = input.open(QIODevice::ReadOnly) ? input.map(0, input.size()) : nullptr;
    GraphReader reader;
    if (!bytes || !reader.read({reinterpret_cast<const char*>(bytes), static_cast<size_t>(input.size())}))
        return {};
    return reader.neededBy(target);
}

} // namespace wheelwright
