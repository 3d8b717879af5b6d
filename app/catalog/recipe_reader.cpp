#include "catalog/recipe_reader.h"

#include "base/error.h"
#include "base/files.h"
#include "base/shell.h"
#include "base/version.h"
#include "catalog/known_facts.h"

#include <QFileInfo>
#include <QSet>

namespace wheelwright {
namespace {

Condition readWhen(const TomlNode& node) {
    const TomlNode* when = node.find("when");
    return when ? Condition::read(*when) : Condition();
}

QString nonEmpty(const TomlNode& field, const QString& value) {
    if (value.trimmed().isEmpty())
        field.fail(Tr::tr("“%1” must not be empty.").arg(field.key()));
    return value;
}

QString requiredText(const TomlNode& node, const QString& key) {
    return nonEmpty(node.at(key), node.at(key).text());
}

QStringList requiredTexts(const TomlNode& node, const QString& key) {
    nonEmpty(node.at(key), node.texts(key).join(QString()));
    return node.texts(key);
}

Entry readEntry(const TomlNode& node, const QStringList& keys) {
    node.allowOnly(QStringList{"id", "when"} + keys);
    static const QRegularExpression safeId(R"(\A\w[\w.+-]*\z)"); // ids become file names
    if (!safeId.match(node.at("id").text()).hasMatch())
        node.at("id").fail(Tr::tr("an id holds only letters, digits and the signs _ . + -"));
    return {node.at("id").text(), readWhen(node)};
}

QMap<QString, QString> readMap(const TomlNode& node, const QString& key) {
    QMap<QString, QString> map;
    for (const TomlNode& field : node.fields(key))
        map[field.key()] = field.scalar();
    return map;
}

QString choiceOr(const TomlNode& node, const QString& key, const QStringList& choices,
                 const QString& absent) {
    const TomlNode* field = node.find(key);
    return field ? field->oneOf(choices) : absent;
}

FactTable readFactTable(const TomlNode& node, const QStringList& keys, const QStringList& optional,
                        const QList<FactTable>& earlier) {
    node.allowOnly(keys);
    FactTable table{node.at("id").text()};
    static const QRegularExpression twoParts(R"(\A\d{1,3}\.\d{1,3}\z)");
    if (!twoParts.match(table.id).hasMatch())
        node.at("id").fail(Tr::tr("this id must be a version in two parts, such as 2.14."));
    if (const TomlNode* like = node.find("like")) {
        const FactTable* base = findById(earlier, like->text());
        if (!base)
            like->fail(Tr::tr("there is no earlier entry “%1”.").arg(like->text()));
        table.values = base->values;
    }
    for (const QString& key : keys) {
        if (const TomlNode* field = node.find(key); field && optional.contains(key))
            table.values[key] = field->scalar();
        else if (field || (!optional.contains(key) && !table.values.contains(key)))
            table.values[key] = nonEmpty(node.at(key), node.at(key).scalar());
    }
    return table;
}

FactTable readRelease(const TomlNode& node, const QList<FactTable>& earlier) {
    FactTable release = readFactTable(
        node, releaseKeys(), {"like", "clang", "tensorrt_accepts", "hermetic_cuda", "work_minutes"}, earlier);
    for (const QString key : {"disk_gb", "memory_gb", "job_memory_mb", "work_minutes"}) {
        if (const TomlNode* field = node.find(key))
            release.values[key] = QString::number(field->integer(1, 1'000'000));
    }
    for (const QString key :
         {"bazel_accepts", "python", "gcc", "clang", "cuda_accepts", "cudnn_accepts", "tensorrt_accepts"}) {
        const QString range = release.values.value(key);
        if (node.find(key) && !range.isEmpty() && (key != "tensorrt_accepts" || range != "none"))
            requireVersionRange(node.at(key), range);
    }
    release.values["compiler"] = choiceOr(node, "compiler", {"gcc", "clang"}, release["compiler"]);
    if (node.find("hermetic_cuda"))
        release.values["hermetic_cuda"] = node.boolean("hermetic_cuda") ? "1" : "0";
    if (!inRange(release["latest"], release.id)) {
        if (const TomlNode* latest = node.find("latest"))
            latest->fail(Tr::tr("“latest” must be a version of %1, such as %1.0.").arg(release.id));
        release.values["latest"] = release.id + ".0"; // `like` copied the other release's
    }
    return release;
}

Package readPackage(const TomlNode& node) {
    Package package{
        readEntry(node, {"name", "target", "assemble", "assemble_without_bazel", "wheels", "verify", "setup",
                         "extra", "scratch", "work_minutes", "label", "library", "compiled_like", "file",
                         "headers", "header_folders", "defines"}),
        requiredText(node, "name"),
        requiredText(node, "target"),
        node.texts("assemble"),
        node.boolean("assemble_without_bazel"),
        node.boolean("library") ? QString() : requiredText(node, "wheels"),
        node.texts("verify"),
        node.texts("setup"),
        node.text("extra"),
        node.text("scratch")};
    package.label = node.text("label");
    if (node.boolean("library"))
        package.library = Package::Library{requiredText(node, "compiled_like"), requiredText(node, "file"),
                                           requiredTexts(node, "headers"), node.texts("header_folders"),
                                           node.texts("defines")};
    if (const TomlNode* work = node.find("work_minutes"))
        package.workMinutes = work->integer(1, 1'000'000);
    if (!QFileInfo(":/resources/scripts/" + package.verify.value(0)).isFile())
        node.at("verify").fail(Tr::tr("“verify” must begin with one of the program's verification scripts."));
    return package;
}

Question readQuestion(const TomlNode& node, bool isOption) {
    static const QStringList types{"bool",   "text",    "flags",        "version", "file",
                                   "folder", "folders", "capabilities", "choice"};
    Question question{readEntry(node, {"group", "label", "help", "type", "choices", "required", "advanced",
                                       "presets", "prompt", "recorded", "tool", "passed"})};
    if (!isVariableName(question.id))
        node.at("id").fail(Tr::tr("“%1” cannot be the name of a variable.").arg(question.id));
    question.isOption = isOption;
    question.group = node.at("group").oneOf(questionGroups());
    question.label = requiredText(node, "label");
    question.help = node.at("help").text();
    question.type = static_cast<Question::Type>(types.indexOf(node.at("type").oneOf(types)));
    question.choices =
        question.type == Question::Type::Choice ? requiredTexts(node, "choices") : node.texts("choices");
    question.required = node.boolean("required");
    question.advanced = node.boolean("advanced");
    question.prompt = readPattern(node, node.text("prompt")).pattern();
    question.tool = choiceOr(node, "tool", {"python", "compiler"}, {});
    if (const TomlNode* passed = node.find("passed")) {
        passed->allowOnly({"when"});
        question.passedWhen = readWhen(*passed);
    }
    for (const TomlNode& preset : node.items("presets")) {
        preset.allowOnly({"when", "value", "origin"});
        question.presets << Question::Preset{readWhen(preset), preset.at("value").scalar(),
                                             preset.text("origin")};
    }
    for (const TomlNode& record : node.items("recorded")) {
        const bool present = !record.find("lacks");
        const QString key = present ? "has" : "lacks";
        record.allowOnly({"when", key});
        question.recorded << Question::Record{readWhen(record), record.at(key).text(), present};
    }
    return question;
}

Flag readFlag(const TomlNode& node) {
    return {readEntry(node, {"build", "startup", "environment", "last"}), node.texts("build"),
            node.texts("startup"), node.environment("environment"), node.texts("last")};
}

Cost readCost(const TomlNode& node) {
    return {readEntry(node, {"actions", "milliseconds"}), readPattern(node, requiredText(node, "actions")),
            node.at("milliseconds").integer(1, 10'000'000)};
}

TrialRule readTrial(const TomlNode& node) {
    return {readEntry(node, {"outputs", "targets", "at_any_cost"}), readPattern(node, node.text("outputs")),
            node.texts("targets"), node.boolean("at_any_cost")};
}

Requirement readRequirement(const TomlNode& node) {
    const QString stage = choiceOr(node, "stage", {"build", "run", "both"}, "build");
    return {readEntry(node, {"name", "at_least", "below", "no_deps", "stage"}),
            requiredText(node, "name"),
            node.text("at_least"),
            node.text("below"),
            node.boolean("no_deps"),
            stage != "run",
            stage != "build"};
}

DownloadSite readDownload(const TomlNode& node) {
    return {readEntry(node, {"tool", "url", "sha256", "sha256_url", "form"}),
            node.at("tool").oneOf({"source", "git", "bazel", "micromamba"}),
            requiredText(node, "url"),
            node.text("sha256").toLower(),
            node.text("sha256_url"),
            choiceOr(node, "form", {"binary", "installer", "bootstrap"}, "binary")};
}

CondaCompiler readCompiler(const TomlNode& node) {
    return {readEntry(node, {"family", "version", "packages", "cc", "cxx", "native", "links", "runtime",
                             "libstdcxx"}),
            node.at("family").oneOf({"gcc", "clang"}),
            requiredText(node, "version"),
            requiredTexts(node, "packages"),
            requiredText(node, "cc"),
            requiredText(node, "cxx"),
            node.at("native").text(),
            readMap(node, "links"),
            node.texts("runtime"),
            node.text("libstdcxx")};
}

CompilerPreference readCompilerPreference(const TomlNode& node) {
    return {readEntry(node, {"family", "before_installed"}), node.at("family").oneOf({"gcc", "clang"}),
            node.boolean("before_installed")};
}

Toolkit readToolkit(const TomlNode& node) {
    return {readEntry(node, {"cuda", "cudnn", "packages"}), requiredText(node, "cuda"),
            requiredText(node, "cudnn"), node.texts("packages")};
}

GpuModel readGpu(const TomlNode& node) {
    return {readEntry(node, {"names", "capability"}), readPattern(node, requiredText(node, "names")),
            requiredText(node, "capability")};
}

SystemPackage readSystemPackage(const TomlNode& node) {
    const QStringList managers{"apt", "dnf", "pacman", "zypper"};
    SystemPackage package{readEntry(node, managers + QStringList{"reason"}), requiredText(node, "reason")};
    for (const QString& manager : managers)
        package.names[manager] = node.text(manager);
    return package;
}

Check readCheck(const TomlNode& node) {
    static const QStringList severities{"blocker", "warning", "note"};
    Check check{
        readEntry(node, {"finding", "severity", "message", "remedy", "fix", "explains", "overridable"}),
        node.text("finding"),
        static_cast<Severity>(severities.indexOf(node.at("severity").oneOf(severities))),
        requiredText(node, "message"), requiredText(node, "remedy")};
    if (check.finding.isEmpty())
        check.finding = check.id;
    if (const TomlNode* fixes = node.find("fix")) {
        for (const TomlNode& fix :
             fixes->kind() == TomlNode::Kind::Array ? fixes->items() : std::vector{*fixes})
            check.fixes << Check::Offer{readWhen(fix), readFix(fix, {"when"})};
    }
    check.explains = node.texts("explains");
    check.overridable = !node.find("overridable") || node.boolean("overridable");
    return check;
}

Patch readPatch(const TomlNode& node, const QString& folder) {
    Patch patch{readEntry(node, {"file", "reason", "optional"}), requiredText(node, "reason")};
    patch.isOptional = node.boolean("optional");
    const QString path = folder + '/' + requiredText(node, "file");
    try {
        patch.diff = QString::fromUtf8(readFile(path, mebibyte));
    } catch (const Error& error) {
        node.at("file").fail(error.message());
    }
    return patch;
}

void readRecipe(const TomlNode& file, const QString& folder, Catalog& catalog) {
    file.requireFormat(1);
    file.allowOnly({"format", "release", "cuda", "package", "question", "option", "flag", "cost",
                    "extra_work", "trial", "requirement", "download", "compiler", "gpu", "system_package",
                    "check", "patch", "compiler_preference", "toolkit"});
    readAll(file, "release", catalog.releases,
            [&](const TomlNode& node) { return readRelease(node, catalog.releases); });
    readAll(file, "cuda", catalog.cudaVersions, [](const TomlNode& node) {
        return readFactTable(node, toStringList(factNames::cudaKeys),
                             {"driver_floor", "desktop_capability", "cudnn"}, {});
    });
    readAll(file, "package", catalog.packages, readPackage);
    readAll(file, "question", catalog.questions,
            [](const TomlNode& node) { return readQuestion(node, false); });
    readAll(file, "option", catalog.options, [](const TomlNode& node) { return readQuestion(node, true); });
    readAll(file, "flag", catalog.flags, readFlag);
    readAll(file, "cost", catalog.costs, readCost);
    readAll(file, "extra_work", catalog.extraWork, [](const TomlNode& node) {
        return ExtraWork{readEntry(node, {"percent"}), node.at("percent").integer(1, 1000)};
    });
    readAll(file, "trial", catalog.trials, readTrial);
    readAll(file, "requirement", catalog.requirements, readRequirement);
    readAll(file, "download", catalog.downloads, readDownload);
    readAll(file, "compiler", catalog.compilers, readCompiler);
    readAll(file, "compiler_preference", catalog.compilerPreferences, readCompilerPreference);
    readAll(file, "toolkit", catalog.toolkits, readToolkit);
    readAll(file, "gpu", catalog.gpus, readGpu);
    readAll(file, "system_package", catalog.systemPackages, readSystemPackage);
    readAll(file, "check", catalog.checks, readCheck);
    readAll(file, "patch", catalog.patches, [&](const TomlNode& node) { return readPatch(node, folder); });
}

} // namespace

Fix readFix(const TomlNode& node, const QStringList& otherKeys) {
    node.allowOnly(QStringList{"label", "set", "unset", "flags"} + otherKeys);
    Fix fix{Message::fromRecipe(requiredText(node, "label")), readMap(node, "set"), node.texts("unset"),
            node.texts("flags")};
    static const QRegularExpression settable(
        R"(^((configure|options)\.\w+|tools\.(bazel|python|compiler)|python\.environment|build\.jobs|patches\.disabled|container\.image|tensorflow)$)");
    // Answers can be unset by a wildcard, and a plan cannot be without its release.
    QStringList unset = fix.unset;
    for (const QString& key : fix.set.keys() + unset.replaceInStrings("*", "_")) {
        if (!settable.match(key).hasMatch() || (key == "tensorflow" && unset.contains(key)))
            node.fail(Tr::tr("a fix cannot change “%1”.").arg(key));
    }
    // A plan with any other value could not be opened again.
    for (const TomlNode& field : node.fields("set")) {
        if (field.key() == "python.environment")
            fix.set[field.key()] = field.oneOf(pythonEnvironmentKinds());
        if (field.key() == "tensorflow")
            fix.set[field.key()] = field.oneOf({"{gpu.release}"});
        if (field.key() == "build.jobs" && field.scalar() != "half" && factsNamedIn(field.scalar()).isEmpty())
            field.integer(1, mostJobs);
    }
    return fix;
}

Catalog readRecipes(const QStringList& files) {
    Catalog catalog;
    std::vector<TomlNode> parsed;
    for (const QString& path : files) {
        parsed.push_back(TomlNode::loadPasted(path));
        // A user's recipe must keep opening, so there such a fact counts as empty.
        if (path.startsWith(':'))
            requireFactsInTime(parsed.back());
        readRecipe(parsed.back(), QFileInfo(path).path(), catalog);
    }
    QSet<QString> known(builtInFacts().begin(), builtInFacts().end());
    for (const Question& question : catalog.questions + catalog.options)
        known << question.factName();
    for (const TomlNode& file : parsed)
        requireKnownFacts(file, known);
    return catalog;
}

} // namespace wheelwright
