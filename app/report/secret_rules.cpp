#include "report/scrub_rules.h"

#include "base/secret_names.h"

namespace wheelwright {
namespace {

// The parts that the patterns share. Repeats are bounded or possessive, since a line may have megabytes.
QString withParts(QString pattern) {
    const QList<std::pair<QString, QString>> parts{
        {"<value>", R"((?|\$?<quoted>|(<word>)))"},
        {"<quoted>", R"re((?|"((?:\\.|[^"\\]++)*+)"|'((?:'\\''|'"'"'|[^']++)*+)'|\\"(.{0,512}?)\\"))re"},
        {"<word>", R"((?:\\.?|[^\s"'\\]++|["'](?=[^\s,;:.)\]}>"']))++)"},
        {"<variable>", secretVariablePattern},
        // A lower-case "key" alone is not matched, because it is common in source code.
        {"<setting>", R"((?i:pass(?:word|wd|phrase)|secret|token|credentials?)"
                      R"(|(?:api|access|secret|private|auth|account|license)[_-]?key(?:_id)?))"},
        {"<header-flag>", R"(--(?:remote(?:_[a-z]{1,12})?|bes)_header)"},
        {"<start>", R"(^(?:[\[(]?\d[\d:.TZ +-]{7,34}[\])]? )?[\s>#-]{0,40}+)"}, // past a time stamp
        {"<is>", R"(["']?(?: += *|= +| *: +))"},
    };
    for (const auto& [name, part] : parts)
        pattern.replace(name, part);
    return pattern;
}

ScrubRule secretRule(const QStringList& hints, const QString& pattern) {
    return {hints, QRegularExpression(withParts(pattern))};
}

QList<ScrubRule> addressRules() {
    return {
        secretRule({"://"}, R"(://[^\s/:\[]{0,256}+:(?!\d{1,5}(?:/|["'],)))"
                            R"((?|([^\s/]{1,2048})|([^\s@]{1,2048}+))@(?!sha256:))"),
        // A token often stands in the place of the user's name.
        secretRule({"://"}, R"((?i:https?)://([\w.~%+=-]{1,2048}+)(?::x-oauth-basic|:)?@)"),
        secretRule({"oxy"}, R"((?i:proxy)["']?[ =:]{1,3}["']?[^\s:/]{1,256}+:(?!//)(\S{1,512})@)"),
        secretRule({"url"},
                   R"(\bcurl\b.{0,1000}?\s(?:-[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:]{1,256}+:(<word>))"),
        secretRule({"://", "sig", "x-a", "x-g"},
                   R"((?i)[?&;](?:x-(?:amz|goog)-(?:signature|credential|security-token)|sig(?:nature)?)"
                   R"(|awsaccesskeyid|googleaccessid|key|auth|jwt|hmac)=([^\s&"'<>)\]]++))"),
        secretRule({"/t/"}, R"(://[\w.:-]{1,256}+/t/([\w-]{16,}+))"), // a private conda channel
        secretRule({"://"}, R"(hooks\.slack\.com/services/([\w/]++))"),
    };
}

QList<ScrubRule> headerRules() {
    const QString separator = R"(["']?(?: ?:(?!:) *|=)\[?["']?)";
    return {
        secretRule({"_he"}, R"(<header-flag>(?:=|["']?,? +)["']?[\w.-]{1,100}+[=:] ?)"
                            R"((?|<quoted>|((?i:(?:bearer|basic|token) +)?<word>)))"),
        // Quoted as a whole, so the value may have spaces.
        secretRule({"_he"},
                   R"re((?:"<header-flag>=|<header-flag>[= ]")[\w.-]{1,100}+=((?:\\.|[^"\\]++)*+)")re"),
        secretRule({"_he"}, R"((?:'<header-flag>=|<header-flag>[= ]')[\w.-]{1,100}+=((?:'\\''|[^']++)*+)')"),
        secretRule({"aut"}, "(?i)authorization" + separator +
                                R"(((?:digest|oauth|aws4\S*) [^']++|(?:[a-z]{2,12} +(?![-/@]))?<word>))"),
        secretRule(
            {"key", "tok", "sec", "aut"},
            R"((?i)(?:(?<![\w/])x-[\w-]{0,40}(?:key|token|secret|auth)|api-key|(?:private|job)-token))" +
                separator + "(<word>)"),
        secretRule({"kie"}, R"((?i)\bcookie: *([\w.-]{1,100}+=[^"']++))"),
        secretRule({"bea"}, R"(\b[Bb]earer +((?=[^\s]{0,40}\d)[\w.~+/=-]{12,}+))"),
    };
}

QList<ScrubRule> assignmentRules() {
    const QStringList hints{"pas", "sec", "tok", "cre", "key", "aut", "pat", "pwd"};
    return {
        secretRule(hints, "<variable>=(?!=)<value>"),
        // Quoted as a whole, so the value may have spaces.
        secretRule(hints, R"re((?<![^\s(\[=,:])(?|"[\w=-]{0,80}?<variable>=((?:\\.|[^"\\]++)*+)")re"
                          R"(|'[\w=-]{0,80}?<variable>=((?:'\\''|[^']++)*+)'))"),
        // The remaining rules skip calls, indexing and statements, because compilers and tracebacks quote
        // source code.
        secretRule(hints, R"((?:<setting>|(?<=\w[_.-])(?i:key|pass|pwd|auth))=)"
                          R"((?!=|(?:None|True|False)\b|[a-z_][A-Za-z_.]{0,80}+(?:[(\[]|\)(?!\w)))"
                          R"(|(?:(?:self\.)?<setting>|[A-Za-z_.]{0,40}_(?i:key|token)|\d{1,3})[,)])<value>)"),
        secretRule(hints, R"((?:<variable>|<setting>)\\?["']? *[:=] *[bu]?<quoted>)"),
        secretRule(hints,
                   R"((?:<variable>|<setting>)<is>(?!["']))"
                   R"(((?=\S{0,40}\d)(?=\S{0,40}[A-Za-z])[^\s(\[;]{6,}+|[A-Za-z-]{16,}+)(?![\w(\[;]))"),
        // A line of a settings file.
        secretRule(hints, R"(<start>(?!token |self\.)[\w.-]{0,80}?(?:<variable>|<setting>)<is>)"
                          R"((?!["']|None$|self\.|.*[;,{(\[]$|[A-Za-z_][\w.]*+[(\[].*[)\]]$)(\S.*))"),
        secretRule({"pas"}, R"((?i:password|passwd)<is>(?!["'])([^\s;(\[]++)$)"),
        secretRule(hints, R"((?<![\w-])--(?:[a-z]{1,20}[-_]){0,3}<setting> +(?!-)<value>)"),
        secretRule(hints, R"(<[\w-]{0,40}?<setting>>([^<]{1,2048}+)</)"),
        secretRule({"pas"}, R"((?:<start>password(?=\s+(?:\S+|".*")\s*$))" // netrc
                            R"(|\b(?:machine|login|account)\s+\S{1,256}+\s+password)\s+<value>)"),
    };
}

QList<ScrubRule> tokenRules() {
    const auto token = [](const QStringList& hints, const QString& shape) {
        return secretRule(hints, "(?<![A-Za-z0-9])(" + shape + ')');
    };
    return {
        token({"hp_", "ho_", "ghu", "ghs", "ghr"}, "gh[pousr]_[A-Za-z0-9]{20,}+"),
        token({"pat"}, R"((?:github_pat_|glpat-|dckr_pat_)[\w-]{16,}+)"),
        token({"xox"}, R"(xox[a-z]-[\w-]{10,}+)"),
        token({"aki", "asi"}, R"(A[KS]IA[A-Z0-9]{16}\b)"),
        token({"aiz", "ya2"}, R"(AIza[\w-]{30,}+|ya29\.[\w.-]{20,}+)"),
        token({"hf_", "npm", "akc"}, "(?:hf_|npm_|AKCp)[A-Za-z0-9]{30,}+"),
        token({"ypi"}, R"(pypi-Ag[\w-]{20,}+)"),
        token({"sk-", "k_l"}, R"(sk-(?=[\w-]{0,60}\d)[\w-]{20,}+|[sr]k_live_\w{16,}+)"),
        token({"eyj"}, R"(eyJ[\w-]{8,4096}+\.[\w-]{8,}+\.[\w-]*+)"),
        secretRule({"key"}, R"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:[^-]++|-(?!----))++))"),
    };
}

} // namespace

const QList<ScrubRule>& secretRules() {
    static const QList<ScrubRule> rules = addressRules() + headerRules() + assignmentRules() + tokenRules();
    return rules;
}

bool isHarmlessValue(const QString& value) {
    static const QRegularExpression harmless(
        R"(\A(?:\W{0,3}|[01]|(?i:true|false)|(?:[A-Za-z]+ )?\$(?:[A-Z_]+|\{\w+(?::?[-?])?\}))\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    return value.contains(harmless);
}

} // namespace wheelwright
