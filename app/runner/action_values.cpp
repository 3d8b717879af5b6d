#include "runner/action_values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wheelwright {
namespace {

// Each action is taken apart with a structured binding, so a new member does not compile until it is listed.
struct Values {
    // Empty values at the end are dropped. A new member that is listed last therefore changes only the
    // fingerprints of the steps that use it, and existing builds keep their other steps.
    template <typename... Members> QJsonValue of(const char* kind, const Members&... members) const {
        QJsonArray values{kind, (*this)(members)...};
        const QJsonArray emptyValues{"", false, QJsonArray(), QJsonObject()};
        while (emptyValues.contains(values.last()))
            values.removeLast();
        return values;
    }

    QJsonValue operator()(const QString& text) const { return text; }

    QJsonValue operator()(bool flag) const { return flag; }

    QJsonValue operator()(const QMap<QString, QString>& variables) const {
        QJsonObject values;
        for (const auto& [name, value] : variables.asKeyValueRange())
            values[name] = value;
        return values;
    }

    template <typename Item> QJsonValue operator()(const QList<Item>& items) const {
        QJsonArray values;
        for (const Item& item : items)
            values << (*this)(item);
        return values;
    }

    QJsonValue operator()(const Run& action) const {
        const auto& [command, folder, environment, pathPrefix, usesNetwork, wheelFrom, doneMarker, skippedIf,
                     outputFile] = action;
        return of("run", command, folder, environment, pathPrefix, usesNetwork, wheelFrom, doneMarker,
                  skippedIf, outputFile);
    }

    QJsonValue operator()(const Download& action) const {
        const auto& [url, file, sha256, sha256Url, localFolder, trustsLocalFile, sharedFile] = action;
        return of("download", url, file, sha256, sha256Url, localFolder, trustsLocalFile, sharedFile);
    }

    QJsonValue operator()(const Extract& action) const {
        const auto& [archive, folder] = action;
        return of("extract", archive, folder);
    }

    QJsonValue operator()(const Clone& action) const {
        const auto& [clone, ask, folder] = action; // `ask` has no effect on what is cloned
        return of("clone", clone, folder);
    }

    QJsonValue operator()(const WriteFile& action) const {
        const auto& [path, content] = action;
        return of("write-file", path, content);
    }

    QJsonValue operator()(const WriteLauncher& action) const {
        const auto& [path, program, arguments] = action;
        return of("write-launcher", path, program, arguments);
    }

    QJsonValue operator()(const EmptyFolder& action) const {
        const auto& [path] = action;
        return of("empty-folder", path);
    }

    QJsonValue operator()(const ReadBazelVersion& action) const {
        const auto& [file, fallback] = action;
        return of("read-bazel-version", file, fallback);
    }

    QJsonValue operator()(const ApplyPatch& action) const {
        const auto& [file, folder, original, laterRecords, isOptional] = action; // `original` is for messages
        return of("apply-patch", file, folder, laterRecords, isOptional);
    }

    QJsonValue operator()(const Configure::Prompt& prompt) const {
        const auto& [variable, pattern, answer] = prompt;
        return of("prompt", variable, pattern, answer);
    }

    QJsonValue operator()(const Configure::Expectation& expectation) const {
        const auto& [variable, text, present] = expectation;
        return of("expectation", variable, text, present);
    }

    QJsonValue operator()(const Configure& action) const {
        const auto& [run, result, prompts, expectations] = action;
        return of("configure", run, result, prompts, expectations);
    }

    QJsonValue operator()(const FetchAll& action) const {
        const auto& [runs] = action;
        return of("fetch-all", runs);
    }

    QJsonValue operator()(const BuildSample& action) const {
        const auto& [query, build] = action;
        return of("build-sample", query, build);
    }

    QJsonValue operator()(const CollectWheel& action) const {
        const auto& [from, to, kind] = action;
        return of("collect-wheel", from, to, kind == ArtifactKind::Library);
    }

    QJsonValue operator()(const AuditWheel& action) const {
        const auto& [folder] = action;
        return of("audit-wheel", folder);
    }

    QJsonValue operator()(const PublishWheel& action) const {
        const auto& [from, to] = action;
        return of("publish-wheel", from, to);
    }

    QJsonValue operator()(const EnterContainer& action) const {
        const auto& [command, folders] = action;
        return of("enter-container", command, folders);
    }
};

} // namespace

QString actionValues(const QList<Action>& actions) {
    QJsonArray values;
    for (const Action& action : actions)
        values << std::visit(Values(), action);
    return QString::fromUtf8(QJsonDocument(values).toJson(QJsonDocument::Compact));
}

} // namespace wheelwright
