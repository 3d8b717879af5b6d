#include "base/error.h"
#include "resolve/container_image.h"
#include "runner/image_getter.h"
#include "ui/form/field.h"
#include "ui/widgets/basics.h"

#include <QComboBox>
#include <QLineEdit>

namespace wheelwright {

namespace {

QString imageNameProblem(const QString& name) {
    return name.isEmpty() || isImageName(name) ? QString()
                                               : Tr::tr("“%1” is not the name of an image.").arg(name);
}

// Starts and cancels the session's fetch, and shows the engine's last line.
QWidget* makeImageButton(Session& session) {
    QPushButton* button = makeButton({}, "get-image");
    QLabel* progress = makeLabel({}, Tone::Quiet, "image-progress");
    ImageFetch* fetch = &session.imageFetch();
    const auto show = [button, progress, fetch] {
        button->setText(fetch->isBusy() ? Tr::tr("Cancel") : Tr::tr("Get the image"));
        progress->setText(fetch->lastLine());
        setTone(progress, fetch->hasFailed() ? Tone::Bad : Tone::Quiet);
    };
    show();
    QObject::connect(fetch, &ImageFetch::changed, button, show);
    QObject::connect(button, &QPushButton::clicked, button,
                     [&session, fetch] { fetch->isBusy() ? fetch->cancel() : session.fetchImage(); });

    QHBoxLayout* row = makeRow({button, progress});
    row->setStretch(1, 1);
    auto* editor = new QWidget;
    editor->setLayout(row);
    editor->setFocusProxy(button);
    return editor;
}

Field::Description placeField(Session& session) {
    const QString own = "ubuntu:22.04"; // the initial text of the Image field
    auto* choice = new QComboBox;
    choice->setObjectName("container");
    choice->addItem(Tr::tr("On this machine"), QString());
    choice->addItem(Tr::tr("In the release's official image"), officialImage);
    choice->addItem(Tr::tr("In a generated image with tools that suit the release"), generatedImage);
    choice->addItem(Tr::tr("In an image of my own"), own);
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice, [&session, choice] {
        session.edit([&](Plan& plan) {
            plan.container = {choice->currentData().toString(), {}, plan.container.engine};
            plan.tools = {}; // the chosen paths belonged to the previous system
        });
    });
    const auto present = [choice](const Preflight& preflight) -> Field::State {
        const QString& image = preflight.setup.plan.container.image;
        const int index = choice->findData(image);
        choice->setCurrentIndex(index < 0 ? choice->count() - 1 : index);
        return {true, !image.isEmpty()};
    };
    return {"container",
            "container",
            Tr::tr("Where to build"),
            Tr::tr("A Podman or Docker container provides the older system that an old release needs."),
            false,
            choice,
            present,
            [](Plan& plan) { plan.container = {}; }};
}

Field::Description imageNameField(Session& session, Field::Description field, QString Plan::Container::*name,
                                  bool (*applies)(const QString& image)) {
    auto* line = new QLineEdit;
    line->setObjectName(field.name);
    QObject::connect(line, &QLineEdit::textEdited, line, [&session, name](const QString& text) {
        // An empty image name is not stored, because that would hide this field.
        if (!text.trimmed().isEmpty() || name == &Plan::Container::base)
            session.edit([&](Plan& plan) { plan.container.*name = text.trimmed(); });
    });
    field.editor = line;
    field.reset = [](Plan& plan) { plan.container.base.clear(); };
    field.present = [line, name, applies](const Preflight& preflight) -> Field::State {
        const Plan::Container& container = preflight.setup.plan.container;
        if (!line->hasFocus())
            line->setText(container.*name);
        return {applies(container.image), !container.base.isEmpty(), {}, imageNameProblem(container.*name)};
    };
    return field;
}

Field::Description engineField(Session& session) {
    auto* choice = new QComboBox;
    choice->setObjectName("container.engine");
    choice->addItem(Tr::tr("The one that is installed"), QString());
    choice->addItem("Podman", "podman");
    choice->addItem("Docker", "docker");
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice, [&session, choice] {
        session.edit([&](Plan& plan) { plan.container.engine = choice->currentData().toString(); });
    });
    const auto present = [choice](const Preflight& preflight) -> Field::State {
        const Plan::Container& container = preflight.setup.plan.container;
        choice->setCurrentIndex(choice->findData(container.engine));
        return {!container.image.isEmpty(), !container.engine.isEmpty()};
    };
    return {"container.engine",
            "container",
            Tr::tr("Engine"),
            Tr::tr("If both are installed, Podman is used."),
            true,
            choice,
            present,
            [](Plan& plan) { plan.container.engine.clear(); }};
}

} // namespace

QList<Field::Description> containerFields(Session& session) {
    return {
        placeField(session),
        imageNameField(
            session,
            {"container.image", "container", Tr::tr("Image"),
             Tr::tr("The image must include Bash. The wizard detects the compilers and other tools in it.")},
            &Plan::Container::image,
            [](const QString& image) {
                return !image.isEmpty() && image != officialImage && image != generatedImage;
            }),
        imageNameField(session,
                       {"container.base", "container", Tr::tr("Base image"),
                        Tr::tr("A Debian or Ubuntu image to start from, such as one with your CUDA. "
                               "Leave it empty for the usual one.")},
                       &Plan::Container::base, [](const QString& image) { return image == generatedImage; }),
        engineField(session),
        {{},
         "container",
         Tr::tr("The image is missing"),
         Tr::tr("It is downloaded or built once, and may take several gigabytes."),
         false,
         makeImageButton(session),
         [](const Preflight& preflight) { return Field::State{lacksImage(preflight)}; },
         [](Plan&) {}}};
}

} // namespace wheelwright
