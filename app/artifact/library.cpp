#include "artifact/library.h"

#include "artifact/members.h"
#include "base/error.h"
#include "base/shell.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wheelwright {

Artifact readLibraryMetadata(const QString& path) {
    static const QRegularExpression description(R"(/lib/pkgconfig/(\w+)\.pc$)");
    static const QRegularExpression fields(R"(\nName: (\S+)\n.*\nVersion: (\S+))");
    Artifact library{.path = path, .size = QFileInfo(path).size()};
    library.name = stemOf(library);
    // package_library.py writes the pkg-config file first, and then the example.
    MemberReader member(path);
    const auto named = description.match(member.next() ? member.name() : QString());
    if (!named.hasMatch())
        return library;
    QByteArray text(4096, Qt::Uninitialized);
    text.truncate(member.read(text.data(), text.size()));
    if (const auto found = fields.match(QString::fromUtf8(text)); found.hasMatch() && member.next()) {
        library.name = found.captured(1);
        library.version = found.captured(2);
        library.linkName = named.captured(1);
        library.example = member.name().section('/', 1);
    }
    return library;
}

bool isNamedLikeLibraryArchive(const QString& path) {
    static const QRegularExpression name("^(lib)?(tensorflow|tflite)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString file = QFileInfo(path).fileName();
    return kindOfFile(file) == ArtifactKind::Library && file.contains(name) &&
           !file.contains("log", Qt::CaseInsensitive);
}

QString stemOf(const Artifact& artifact) {
    static const QRegularExpression suffix(R"(\.(whl|tar\.gz|tgz)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(artifact.path).fileName().remove(suffix);
}

QString libraryUsage(const Artifact& library) {
    const QFileInfo example(library.example);
    return QStringList{
        shellWords({"tar", "-xf", library.path}),
        shellWords({"cd", stemOf(library)}) + " && prefix=$PWD && " + shellWords({"cd", example.path()}),
        "# " + Tr::tr("To build and run the example program with pkg-config:"),
        R"(export PKG_CONFIG_PATH="$prefix/lib/pkgconfig")",
        shellWords({example.suffix() == "c" ? "cc" : "c++", example.fileName(), "-o", "example"}) + " $(" +
            shellWords({"pkg-config", "--cflags", "--libs", library.linkName}) + ") && ./example",
        "# " + Tr::tr("Or with CMake:"),
        R"(cmake -B build -DCMAKE_PREFIX_PATH="$prefix" && cmake --build build && build/example)"}
        .join('\n');
}

} // namespace wheelwright
