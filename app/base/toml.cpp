#include "base/toml.h"

#include "base/error.h"
#include "base/files.h"
#include "base/shell.h"

#include <QRegularExpression>
#include <QTextStream>

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace wheelwright {
namespace {

constexpr int depthLimit = 32;

Error errorAt(const QString& file, qint64 line, const QString& problem) {
    return Error(Message::tr("%1, line %2: %3").arg(file, QString::number(line), problem));
}

QString tooDeep() {
    return Tr::tr("values are nested deeper than the limit of %1.").arg(depthLimit);
}

// This runs before parsing, because toml++ recurses without limit through dotted keys.
void refuseDeepNesting(const QString& text, const QString& file) {
    static const QRegularExpression deep(
        R"((?<![\w\\-])(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){33})");
    if (const auto match = deep.match(text); match.hasMatch())
        throw errorAt(file, QStringView(text).left(match.capturedStart()).count('\n') + 1, tooDeep());
}

// Text copied from a terminal often begins with the command that printed it.
QString withoutShellPrompt(QString text) {
    static const QRegularExpression prompt(
        R"(\A(\s*+)(\(\S+\) )?(\[[^\]\n]*\]|[^\s=#]{0,300}?)[$#%>] [^\n]*)");
    return text.replace(prompt, "\\1");
}

const std::vector<TomlNode>& noNodes() {
    static const std::vector<TomlNode> none;
    return none;
}

} // namespace

class TomlConverter {
public:
    static TomlNode convert(const toml::node& from, const QString& key, const QString& file, int depth) {
        TomlNode node;
        node.m_key = key;
        node.m_file = file;
        node.m_line = std::max<qint64>(1, from.source().begin.line);
        if (depth > depthLimit)
            node.fail(tooDeep());

        if (const auto* table = from.as_table()) {
            node.m_kind = TomlNode::Kind::Table;
            for (const auto& [name, child] : *table)
                node.m_children.push_back(
                    convert(child, QString::fromStdString(std::string(name.str())), file, depth + 1));
            std::ranges::stable_sort(node.m_children, {}, &TomlNode::m_line);
        } else if (const auto* array = from.as_array()) {
            node.m_kind = TomlNode::Kind::Array;
            for (const auto& child : *array)
                node.m_children.push_back(convert(child, key, file, depth + 1));
        } else if (const auto* text = from.as_string()) {
            node.m_kind = TomlNode::Kind::Text;
            node.m_value = QString::fromStdString(text->get());
        } else if (const auto* number = from.as_integer()) {
            node.m_kind = TomlNode::Kind::Integer;
            node.m_value = QString::number(number->get());
        } else if (const auto* flag = from.as_boolean()) {
            node.m_kind = TomlNode::Kind::Boolean;
            node.m_value = flag->get() ? "1" : "0";
        }
        if (node.m_value.contains(QChar(QChar::Null)))
            node.fail(Tr::tr("“%1” holds a NUL character.").arg(key));
        return node;
    }
};

TomlNode TomlNode::parse(const QByteArray& content, const QString& fileName) {
    const QString text = QTextStream(content).readAll();
    refuseDeepNesting(text, fileName);
    try {
        return TomlConverter::convert(toml::parse(text.toStdString()), {}, fileName, 0);
    } catch (const toml::parse_error& error) {
        const QString cause = QString::fromUtf8(error.what());
        // toml++ stops arrays and inline tables itself, but would name its own, higher limit.
        throw errorAt(fileName, error.source().begin.line,
                      cause.contains("TOML_MAX_NESTED_VALUES")
                          ? tooDeep()
                          : Tr::tr("this is not valid TOML (%1).").arg(cause));
    }
}

TomlNode TomlNode::load(const QString& path) {
    return parse(readFile(path, mebibyte), path);
}

TomlNode TomlNode::loadPasted(const QString& path) {
    return parse(withoutShellPrompt(QTextStream(readFile(path, mebibyte)).readAll()).toUtf8(), path);
}

void TomlNode::fail(const QString& problem) const {
    throw errorAt(m_file, m_line, problem);
}

void TomlNode::require(Kind kind, const QString& problem) const {
    if (m_kind != kind)
        fail(problem.arg(m_key));
}

QString TomlNode::text() const {
    require(Kind::Text, Tr::tr("“%1” must be text in quotes."));
    return m_value;
}

QString TomlNode::scalar() const {
    return m_kind == Kind::Boolean || m_kind == Kind::Integer ? m_value : text();
}

bool TomlNode::boolean() const {
    require(Kind::Boolean, Tr::tr("“%1” must be true or false."));
    return m_value == "1";
}

int TomlNode::integer(int lowest, int highest) const {
    bool isNumber = false;
    const int value = m_value.toInt(&isNumber);
    if (m_kind == Kind::Boolean || !isNumber || value < lowest || value > highest)
        fail(Tr::tr("“%1” must be a whole number from %2 to %3.").arg(m_key).arg(lowest).arg(highest));
    return value;
}

const std::vector<TomlNode>& TomlNode::items() const {
    require(Kind::Array, Tr::tr("“%1” must be a list in square brackets."));
    return m_children;
}

const std::vector<TomlNode>& TomlNode::fields() const {
    require(Kind::Table, Tr::tr("“%1” must be a table."));
    return m_children;
}

const TomlNode* TomlNode::find(const QString& key) const {
    const TomlNode* found = nullptr;
    for (const TomlNode& field : fields()) {
        if (field.m_key.compare(key, Qt::CaseInsensitive) != 0)
            continue;
        if (found)
            field.fail(Tr::tr("“%1” is given twice, in different letter case.").arg(key));
        found = &field;
    }
    return found;
}

const TomlNode& TomlNode::at(const QString& key) const {
    const TomlNode* field = find(key);
    if (!field)
        fail(Tr::tr("the key “%1” is missing.").arg(key));
    return *field;
}

QString TomlNode::text(const QString& key) const {
    const TomlNode* field = find(key);
    return field ? field->text() : QString();
}

QStringList TomlNode::texts(const QString& key) const {
    QStringList result;
    for (const TomlNode& item : items(key))
        result << item.text();
    return result;
}

bool TomlNode::boolean(const QString& key) const {
    const TomlNode* field = find(key);
    return field && field->boolean();
}

const std::vector<TomlNode>& TomlNode::items(const QString& key) const {
    const TomlNode* field = find(key);
    return field ? field->items() : noNodes();
}

const std::vector<TomlNode>& TomlNode::fields(const QString& key) const {
    const TomlNode* field = find(key);
    return field ? field->fields() : noNodes();
}

QMap<QString, QString> TomlNode::environment(const QString& key) const {
    QMap<QString, QString> variables;
    for (const TomlNode& field : fields(key)) {
        if (!isVariableName(field.key()))
            field.fail(Tr::tr("“%1” cannot be the name of a variable.").arg(field.key()));
        variables[field.key()] = field.scalar();
    }
    return variables;
}

QString TomlNode::oneOf(const QStringList& choices) const {
    const auto index = choices.indexOf(text().trimmed().toLower());
    if (index < 0)
        fail(Tr::tr("“%1” is “%2”, but must be one of: %3.").arg(m_key, m_value, choices.join(", ")));
    return choices[index];
}

void TomlNode::allowOnly(const QStringList& keys) const {
    for (const TomlNode& field : fields()) {
        if (!keys.contains(field.m_key, Qt::CaseInsensitive))
            field.fail(Tr::tr("unknown key “%1”. The keys here are: %2.").arg(field.m_key, keys.join(", ")));
    }
}

void TomlNode::requireFormat(int newest) const {
    const TomlNode& field = at("format");
    const int format = field.integer(1, 9999);
    if (format > newest)
        field.fail(Tr::tr("format %1 needs a newer TF Wheelwright; this one reads format %2.")
                       .arg(format)
                       .arg(newest));
}

QString tomlString(const QString& text) {
    const toml::value<std::string> value(text.toStdString());
    std::ostringstream stream;
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

} // namespace wheelwright
