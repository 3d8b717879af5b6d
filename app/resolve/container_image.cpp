#include "resolve/container_image.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/shell.h"
#include "base/toml.h"
#include "base/version.h"

namespace wheelwright {

namespace {

const TomlNode& imageRecipes() {
    static const TomlNode recipes = TomlNode::load(":/recipes/containers/images.toml");
    return recipes;
}

const TomlNode* lastImageEntry(const QString& kind, const Facts& facts) {
    const TomlNode* last = nullptr;
    for (const TomlNode& entry : imageRecipes().items(kind)) {
        if (const TomlNode* when = entry.find("when"); !when || Condition::read(*when).holds(facts))
            last = &entry;
    }
    return last;
}

QString packagesInstruction(const QStringList& packages) {
    return "RUN packages=" + shellWord(packages.join(' ')) + R"( \
 && { dpkg -s $packages >/dev/null 2>&1 || { apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $packages; }; }
)";
}

QString bazelInstruction(const QString& url, bool isInstaller) {
    const QString install =
        isInstaller ? "bash /tmp/bazel" : "install -m 755 /tmp/bazel /usr/local/bin/bazel";
    return "ARG BAZEL_URL=" + url + R"sh(
RUN curl --fail --location --output /tmp/bazel "$BAZEL_URL" \
 && echo "$(curl --fail --location "$BAZEL_URL.sha256" | cut -c 1-64)  /tmp/bazel" | sha256sum --check --strict \
 && )sh" + install +
           " && rm /tmp/bazel\n";
}

ContainerImage generateImage(const Plan& plan, const Facts& facts, const Catalog& catalog) {
    const TomlNode& era = *lastImageEntry("generated", facts);
    const bool ownBase = !plan.container.base.isEmpty();
    const QStringList packages =
        imageRecipes().at("common").texts("packages") + (ownBase ? QStringList() : era.texts("packages"));
    ContainerImage image{.containerfile = "FROM " + (ownBase ? plan.container.base : era.text("base")) +
                                          '\n' + packagesInstruction(packages)};
    // A Bazel that must be compiled is left to the build's own step.
    if (const DownloadSite* site = catalog.download("bazel", facts); site && site->form != "bootstrap") {
        image.bazelUrl = expand(site->url, facts);
        image.containerfile += bazelInstruction(image.bazelUrl, site->form == "installer");
    }
    image.name = "localhost/tf-wheelwright:" + shortHash({image.containerfile});
    return image;
}

} // namespace

ContainerImage containerImage(const Plan& plan, const QString& arch, const Catalog& catalog) {
    const FactTable* release = catalog.nearestRelease(plan.tensorflow);
    const Facts facts{{"tensorflow", plan.tensorflow},
                      {"minor", versionPrefix(plan.tensorflow, 2)},
                      {"arch", arch},
                      {"bazel.version", (release ? *release : catalog.releases.first())["bazel"]},
                      {"TF_NEED_CUDA", plan.configure.value("TF_NEED_CUDA")}};
    if (plan.container.image == generatedImage)
        return generateImage(plan, facts, catalog);
    if (plan.container.image != officialImage)
        return {plan.container.image};
    const TomlNode* official = lastImageEntry("official", facts);
    if (!official)
        return {};
    return {.name = expand(official->text("image"), facts), .cuda = official->text("cuda")};
}

bool isImageName(const QString& text) {
    static const QRegularExpression form(R"(\A[A-Za-z0-9][A-Za-z0-9_./:@-]*\z)");
    return form.match(text).hasMatch();
}

QString planAsContainerfile(const Plan& plan, const QString& arch, const Catalog& catalog) {
    if (plan.container.image.isEmpty())
        throw Error(Tr::tr("The plan names no container image. Choose one first."));
    const ContainerImage image = containerImage(plan, arch, catalog);
    return "# Builds " + plan.package + ' ' + plan.tensorflow +
           R"(. Written by TF Wheelwright, and runs without it.
# Save the plan's script beside this file as build.sh. The wheel lands in out/wheel:
#   podman build --tag wheel . && mkdir out && podman run --rm --volume ./out:/build wheel
# Mount each other folder that the plan names at its own path.
)" + (image.containerfile.isEmpty() ? "FROM " + image.name + '\n' : image.containerfile) +
           R"(ENV IN_WHEELWRIGHT_CONTAINER=1 USER=builder
COPY build.sh /build.sh
ENTRYPOINT ["/bin/bash", "/build.sh", "/build"]
)";
}

} // namespace wheelwright
