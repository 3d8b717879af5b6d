#include "artifact/wheel.h"

#include "artifact/computations.h"
#include "artifact/metadata.h"
#include "base/error.h"
#include "base/files.h"

#include <QDir>
#include <QJsonDocument>

namespace wheelwright {

Artifact readWheel(const QString& path) {
    Artifact wheel = readWheelMetadata(path);
    wheel.sha256 = sha256OfFile(path);
    return wheel;
}

QString newestWheelIn(const QString& folder, ArtifactKind kind) {
    const auto files = QDir(folder).entryInfoList({'*' + suffixOf(kind)}, QDir::Files, QDir::Time);
    if (files.isEmpty())
        throw Error((kind == ArtifactKind::Library ? Message::tr("There is no library archive in %1.")
                                                   : Message::tr("There is no wheel in %1."))
                        .arg(folder));
    return files.first().filePath();
}

QString artifactIn(const QString& folder) {
    const QDir archives(folder, '*' + suffixOf(ArtifactKind::Library));
    return newestWheelIn(folder, archives.count() > 0 ? ArtifactKind::Library : ArtifactKind::Wheel);
}

std::optional<Verification> parseVerification(const QString& line) {
    if (!line.startsWith("VERIFIED {"))
        return std::nullopt;
    const QJsonDocument record = QJsonDocument::fromJson(line.section(' ', 1).toUtf8());
    return record.isObject() ? std::optional(verificationFromJson(record.object())) : std::nullopt;
}

QString describe(const Verification& verification) {
    if (isOfComputations(verification))
        return describeComputations(verification);
    // For each check, what to say when it passes and when it does not.
    const QMap<QString, std::pair<QString, QString>> texts{
        {"version",
         {Tr::tr("It imports, as version %1."), Tr::tr("It imports, but as another version: %1.")}},
        {"origin",
         {Tr::tr("It was loaded from %1."), Tr::tr("It was loaded from outside the environment: %1.")}},
        {"matmul",
         {Tr::tr("A matrix product gives the right answer (%1)."),
          Tr::tr("A matrix product gives a wrong answer: %1.")}},
        {"gpus", {Tr::tr("It sees these GPUs: %1."), Tr::tr("It sees no GPU on this machine (%1).")}},
        {"gpu-matmul", {Tr::tr("A matrix product is right on %1."), Tr::tr("A matrix product fails on %1.")}},
        {"unused-instructions",
         {Tr::tr("It no longer warns of instructions that this CPU has and it does not use."),
          Tr::tr("It warns that it does not use these instructions of this CPU: %1.")}},
        {"run", {QString(), Tr::tr("The check stopped early: %1")}},
        {"linked",
         {Tr::tr("An example program compiles and links against the archive alone, with %1."),
          Tr::tr("The example program cannot be built against the archive: %1")}},
        {"library-version",
         {Tr::tr("The library loads, as version %1."),
          Tr::tr("The library loads, but as another version: %1.")}},
        {"program",
         {Tr::tr("The program gives the right answer: %1."),
          Tr::tr("The program does not give the right answer: %1")}},
        {"model",
         {Tr::tr("A model gives the right answer: %1."), Tr::tr("A model gives a wrong answer: %1.")}}};
    const auto [passed, failed] = texts.value(verification.check, {"%1", "%1"});
    return QString(verification.passed ? passed : failed).replace("%1", verification.detail);
}

QJsonObject toJson(const Artifact& wheel) {
    QJsonObject json{{"kind", wheel.isLibrary() ? "library" : "wheel"},
                     {"path", wheel.path},
                     {"name", wheel.name},
                     {"version", wheel.version},
                     {"sha256", wheel.sha256},
                     {"size_bytes", wheel.size}};
    if (wheel.isLibrary()) {
        json["link_name"] = wheel.linkName;
        json["example"] = wheel.example;
    }
    return json;
}

QJsonObject toJson(const Verification& verification) {
    return {{"check", verification.check}, {"passed", verification.passed}, {"detail", verification.detail}};
}

Artifact wheelFromJson(const QJsonObject& json) {
    return {json["path"].toString(),   json["name"].toString(),        json["version"].toString(),
            json["sha256"].toString(), json["size_bytes"].toInteger(), json["link_name"].toString(),
            json["example"].toString()};
}

Verification verificationFromJson(const QJsonObject& json) {
    return {json["check"].toString(), json["passed"].toBool(), json["detail"].toString()};
}

} // namespace wheelwright
