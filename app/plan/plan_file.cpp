#include "plan/plan_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/toml.h"

#include <QFileInfo>

namespace wheelwright {
namespace {

constexpr int planFormat = 1;

class PlanReader {
public:
    PlanReader(const QString& path, const Catalog& catalog)
        : m_file(TomlNode::loadPasted(path)), m_folder(QFileInfo(path).absolutePath()), m_catalog(catalog) {}

    Plan read() {
        m_file.requireFormat(planFormat);
        m_file.allowOnly({"format", "tensorflow", "package", "source", "tools", "python", "configure",
                          "options", "build", "target", "container", "remote", "install", "patches",
                          "preflight"});
        readVersion(m_file.at("tensorflow"));
        if (const TomlNode* package = m_file.find("package"))
            m_plan.package = package->oneOf(m_catalog.packageNames());
        if (const TomlNode* source = table("source", {"folder", "archive", "ref", "git", "commit"}))
            readSource(*source);
        if (const TomlNode* tools = table("tools", {"bazel", "python", "compiler"}))
            m_plan.tools = {tool(tools->text("bazel")), pythonTool(tools->text("python")),
                            tool(tools->text("compiler"))};
        if (const TomlNode* python = table("python", {"environment"}); python && python->find("environment"))
            m_plan.pythonEnvironment = python->at("environment").oneOf(pythonEnvironmentKinds());
        readAnswers("configure", m_catalog.questions);
        readAnswers("options", m_catalog.options);
        if (const TomlNode* build =
                table("build", {"jobs", "memory_mb", "flags", "environment", "distdir", "disk_cache", "kit"}))
            readBuild(*build);
        if (const TomlNode* target = table("target", {"cpu", "flags", "enable", "disable", "glibc", "python",
                                                      "libstdcxx", "gpus", "driver"}))
            m_plan.target = {target->text("cpu"),       target->texts("flags"), target->texts("enable"),
                             target->texts("disable"),  target->text("glibc"),  target->text("python"),
                             target->text("libstdcxx"), target->texts("gpus"),  target->text("driver")};
        if (const TomlNode* container = table("container", {"image", "base", "engine"}))
            readContainer(*container);
        if (const TomlNode* remote =
                table("remote", {"cache", "executor", "instance", "user", "api_key_header", "certificate",
                                 "client_certificate", "client_key", "upload", "jobs"}))
            readRemote(*remote);
        if (const TomlNode* install = table("install", {"environment"}))
            m_plan.installInto = absolutePath(install->text("environment"), m_folder);
        if (const TomlNode* patches = table("patches", {"disabled", "files"})) {
            m_plan.disabledPatches = patches->texts("disabled");
            for (const QString& file : patches->texts("files"))
                m_plan.patchFiles << absolutePath(file, m_folder);
        }
        if (const TomlNode* preflight = table("preflight", {"override"}))
            m_plan.overriddenFindings = preflight->texts("override");
        return m_plan;
    }

private:
    const TomlNode* table(const QString& name, const QStringList& keys) const {
        const TomlNode* node = m_file.find(name);
        if (node)
            node->allowOnly(keys);
        return node;
    }

    QString tool(const QString& text) const {
        return text.toLower() == fetchTool ? fetchTool : absolutePath(text, m_folder);
    }

    QString pythonTool(const QString& text) const {
        return isPythonVersion(text.trimmed()) ? text.trimmed() : tool(text);
    }

    // Like git, this takes the text for a URL if a colon comes before any slash.
    QString repository(const QString& text) const {
        return text.section('/', 0, 0).contains(':') ? text : absolutePath(text, m_folder);
    }

    void readVersion(const TomlNode& node) {
        const QString text = node.text(); // as a number, 2.10 would be 2.1
        try {
            m_plan.tensorflow = fullVersion(text, m_catalog);
        } catch (const Error& error) {
            node.fail(error.message());
        }
    }

    void readSource(const TomlNode& node) {
        const bool isGit = node.find("ref") || node.find("git") || node.find("commit");
        if (int{isGit} + int{node.find("folder") != nullptr} + int{node.find("archive") != nullptr} > 1)
            node.fail(Tr::tr("the source is a folder, an archive or a git ref, not several of them."));
        const QString commit = node.text("commit").trimmed().toLower();
        if (node.find("commit") && !commit.contains(QRegularExpression(R"(\A[0-9a-f]{40}\z)")))
            node.at("commit").fail(Tr::tr("“commit” must be a whole commit id of 40 hexadecimal digits."));
        if (isGit)
            m_plan.source = {SourceKind::Git, {}, repository(node.text("git")), node.text("ref"), commit};
        else if (node.find("folder"))
            m_plan.source = {SourceKind::Folder, absolutePath(node.text("folder"), m_folder)};
        else if (node.find("archive"))
            m_plan.source = {SourceKind::Archive, absolutePath(node.text("archive"), m_folder)};
    }

    void readAnswers(const QString& tableName, const QList<Question>& questions) {
        for (const TomlNode& field : m_file.fields(tableName)) {
            const Question* question = findById(questions, field.key());
            if (!question)
                field.fail(
                    Tr::tr("unknown key “%1”: no release has this in [%2].").arg(field.key(), tableName));
            const TomlNode& only = m_file.at(tableName).at(field.key());
            const QString value = question->type == Question::Type::Bool ? yesOrNo(only) : only.scalar();
            if (question->tool.isEmpty()) {
                m_plan.answersLike(*question)[question->id] = value;
                continue;
            }
            QString& chosen = question->tool == "python" ? m_plan.tools.python : m_plan.tools.compiler;
            if (!chosen.isEmpty() && chosen != tool(value))
                field.fail(Tr::tr("“%1” names another program than %2, which the plan has chosen already.")
                               .arg(field.key(), chosen));
            chosen = tool(value);
        }
    }

    static QString yesOrNo(const TomlNode& node) {
        const QString word = node.scalar().trimmed().toLower();
        if (QStringList{"1", "y", "yes", "true"}.contains(word))
            return "1";
        if (!QStringList{"0", "n", "no", "false"}.contains(word))
            node.fail(Tr::tr("“%1” must be true or false.").arg(node.key()));
        return "0";
    }

    void readBuild(const TomlNode& node) {
        if (const TomlNode* jobs = node.find("jobs"))
            m_plan.build.jobs = jobs->integer(1, mostJobs);
        if (const TomlNode* memory = node.find("memory_mb"))
            m_plan.build.memoryMb = memory->integer(256, 100'000'000);
        m_plan.build.flags = node.texts("flags");
        m_plan.build.environment = node.environment("environment");
        m_plan.build.distdir = absolutePath(node.text("distdir"), m_folder);
        m_plan.build.kit = absolutePath(node.text("kit"), m_folder);
        m_plan.build.diskCache = !node.find("disk_cache") || node.boolean("disk_cache");
    }

    void readContainer(const TomlNode& node) {
        m_plan.container = {node.at("image").text(), node.text("base")};
        if (const TomlNode* engine = node.find("engine"))
            m_plan.container.engine = engine->oneOf({"podman", "docker"});
    }

    void readRemote(const TomlNode& node) {
        const auto file = [&](const QString& key) { return absolutePath(node.text(key), m_folder); };
        m_plan.remote = {node.text("cache"),
                         node.text("executor"),
                         node.text("instance"),
                         node.text("user"),
                         node.text("api_key_header"),
                         file("certificate"),
                         file("client_certificate"),
                         file("client_key"),
                         !node.find("upload") || node.boolean("upload")};
        if (const TomlNode* jobs = node.find("jobs"))
            m_plan.remote.jobs = jobs->integer(1, mostJobs);
    }

    TomlNode m_file;
    QString m_folder;
    const Catalog& m_catalog;
    Plan m_plan;
};

// Each of these returns an empty text for a value that the user has not chosen.
QString line(const QString& key, const QString& text) {
    return text.isEmpty() ? QString() : key + " = " + tomlString(text) + '\n';
}

QString line(const QString& key, int number) {
    return number == 0 ? QString() : key + " = " + QString::number(number) + '\n';
}

QString line(const QString& key, const QStringList& texts) {
    QStringList quoted;
    for (const QString& text : texts)
        quoted << tomlString(text);
    return texts.isEmpty() ? QString() : key + " = [" + quoted.join(", ") + "]\n";
}

QString unlessOn(const QString& key, bool isOn) {
    return isOn ? QString() : key + " = false\n";
}

QString section(const QString& name, const QString& lines) {
    return lines.isEmpty() ? QString() : "\n[" + name + "]\n" + lines;
}

QString answerLines(const QMap<QString, QString>& answers, const QList<Question>& questions) {
    QString lines;
    for (const auto& [name, value] : answers.asKeyValueRange()) {
        const Question* question = findById(questions, name);
        const bool isBool = question && question->type == Question::Type::Bool;
        lines += name + " = " + (isBool ? QVariant(value == "1").toString() : tomlString(value)) + '\n';
    }
    return lines;
}

QString sourceLines(const Plan::Source& source) {
    if (source.kind == SourceKind::Release)
        return {};
    if (source.kind == SourceKind::Git)
        return "ref = " + tomlString(source.ref) + '\n' + line("git", source.repository) +
               line("commit", source.commit);
    return sourceKindName(source.kind) + " = " + tomlString(source.path) + '\n';
}

QString targetLines(const Plan::Target& target) {
    return line("cpu", target.cpu) + line("flags", target.flags) + line("enable", target.enable) +
           line("disable", target.disable) + line("glibc", target.glibc) +
           line("libstdcxx", target.libstdcxx) + line("python", target.python) + line("gpus", target.gpus) +
           line("driver", target.driver);
}

QString containerLines(const Plan::Container& container) {
    if (container.image.isEmpty())
        return {};
    return line("image", container.image) + line("base", container.base) + line("engine", container.engine);
}

QString remoteLines(const Plan::Remote& remote) {
    return line("cache", remote.cache) + line("executor", remote.executor) +
           line("instance", remote.instance) + line("user", remote.user) +
           line("api_key_header", remote.apiKeyHeader) + line("certificate", remote.certificate) +
           line("client_certificate", remote.clientCertificate) + line("client_key", remote.clientKey) +
           unlessOn("upload", remote.upload) + line("jobs", remote.jobs);
}

} // namespace

QString fullVersion(const QString& text, const Catalog& catalog) {
    static const QRegularExpression form(R"(\A[vr]?(\d{1,3}\.\d{1,3})(\.\d{1,3}(?:-rc\d+)?)?\z)");
    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        throw Error(Tr::tr("“%1” is not a TensorFlow version such as 2.14.1.").arg(text));
    const QString minor = match.captured(1);
    const FactTable* release = catalog.nearestRelease(minor);
    if (!release)
        throw Error(Tr::tr("TensorFlow %1 is older than %2, the oldest release that has a recipe.")
                        .arg(minor, catalog.releases.first().id));
    if (match.capturedLength(2) > 0)
        return minor + match.captured(2);
    return release->id == minor ? (*release)["latest"] : minor + ".0";
}

Plan loadPlan(const QString& path, const Catalog& catalog) {
    return PlanReader(path, catalog).read();
}

QString planToToml(const Plan& plan, const Catalog& catalog) {
    return line("format", planFormat) + line("tensorflow", plan.tensorflow) + line("package", plan.package) +
           section("source", sourceLines(plan.source)) +
           section("tools", line("bazel", plan.tools.bazel) + line("python", plan.tools.python) +
                                line("compiler", plan.tools.compiler)) +
           section("python", line("environment", plan.pythonEnvironment)) +
           section("configure", answerLines(plan.configure, catalog.questions)) +
           section("options", answerLines(plan.options, catalog.options)) +
           section("build", line("jobs", plan.build.jobs) + line("memory_mb", plan.build.memoryMb) +
                                line("flags", plan.build.flags) + line("distdir", plan.build.distdir) +
                                unlessOn("disk_cache", plan.build.diskCache) + line("kit", plan.build.kit)) +
           section("build.environment", answerLines(plan.build.environment, {})) +
           section("target", targetLines(plan.target)) +
           section("container", containerLines(plan.container)) +
           section("remote", remoteLines(plan.remote)) +
           section("install", line("environment", plan.installInto)) +
           section("patches", line("disabled", plan.disabledPatches) + line("files", plan.patchFiles)) +
           section("preflight", line("override", plan.overriddenFindings));
}

} // namespace wheelwright
