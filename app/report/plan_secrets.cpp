#include "report/plan_secrets.h"

#include "base/environment.h"
#include "base/secret_names.h"
#include "report/scrubber.h"

namespace wheelwright {
namespace {

// A short secret, or a user name in a URL, may also be an ordinary word in the log. So it is searched for
// together with the "=" before it or the "@" after it.
QString searchTextFor(const QString& secret, const QString& text) {
    static const QRegularExpression digit(R"(\d)");
    const bool isWord = text.contains("://" + secret + '@') && secret.size() < 16 && !secret.contains(digit);
    if (secret.size() >= 6 && !isWord)
        return secret;
    return text.contains(secret + '@') ? secret + '@' : '=' + secret;
}

QByteArrayList spellingsOf(const QString& secret, const QString& text) {
    const QByteArray plain = searchTextFor(secret, text).toUtf8();
    if (plain != secret.toUtf8())
        return {plain};
    // The last is how Bazel quotes the command of an action that has failed.
    return {plain, QByteArray::fromPercentEncoding(plain), plain.toPercentEncoding(),
            QByteArray(plain).replace("'", R"('\'')")};
}

} // namespace

Plan withoutSecrets(Plan plan) {
    const Scrubber scrubber;
    for (auto* variables : {&plan.build.environment, &plan.configure}) {
        for (auto variable = variables->begin(); variable != variables->end(); ++variable)
            *variable = scrubber.variable(variable.key(), *variable);
    }
    QString before;
    for (QString& flag : plan.build.flags)
        flag = scrubber.argument(flag, std::exchange(before, flag));
    for (QString& value : plan.options)
        value = scrubber.text(value);
    for (QString* address : {&plan.source.repository, &plan.remote.cache, &plan.remote.executor})
        *address = scrubber.text(*address);
    return plan;
}

QByteArrayList secretsGivenToTools(const Plan& plan, const QProcessEnvironment& inherited) {
    QMap<QString, QString> passedOn = networkVariables(inherited);
    for (const QString& name : variablesNamedIn(plan.build.flags))
        passedOn[name] = inherited.value(name);

    QByteArrayList secrets;
    QStringList texts = plan.options.values() << plan.source.repository;
    for (const QMap<QString, QString>& variables : {passedOn, plan.build.environment, plan.configure}) {
        for (const auto& [name, value] : variables.asKeyValueRange()) {
            if (!isSecretName(name))
                texts << name + '=' + value;
            else if (!isHarmlessValue(value))
                secrets += spellingsOf(value, {});
        }
    }
    // The flag is quoted, so that the rules do not end its value at a space.
    QString before;
    for (const QString& flag : plan.build.flags)
        texts << std::exchange(before, flag) + " \"" + flag + '"';

    const Scrubber scrubber;
    for (const QString& text : std::as_const(texts)) {
        for (const QString& secret : scrubber.secretsIn(text))
            secrets += spellingsOf(secret, text);
    }
    return secrets;
}

} // namespace wheelwright
