#include "base/version.h"
#include "resolve/container.h"
#include "resolve/container_image.h"
#include "steps/tool_steps.h"
#include "support/planned.h"
#include "support/text_checks.h"

#include <QTest>

using namespace wheelwright;

class ContainerPlanTest : public QObject {
    Q_OBJECT

    static QStringList commandOn(const ContainerSurvey& engine, const QString& cuda) {
        Machine machine{.cpu = {.arch = "x86_64"},
                        .graphics = {.gpus = {{"T4", "7.5"}}},
                        .survey = {.container = engine}};
        const Plan plan{.tensorflow = "2.14.1",
                        .source = {SourceKind::Folder, "/my source"},
                        .configure = {{"TF_NEED_CUDA", cuda}},
                        .container = {"mine:1"}};
        const Setup setup = resolve(plan, machine, builtInCatalog(), {"/build"});
        return std::get<EnterContainer>(containerStep(setup, machine).actions.first()).command;
    }

private slots:

    void namesTheOfficialImage_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("cuda");
        QTest::addColumn<QString>("image");
        QTest::newRow("1.7") << "1.7.1"
                             << "0"
                             << "docker.io/tensorflow/tensorflow:1.7.0-devel-py3";
        QTest::newRow("a patch release with no image")
            << "1.12.3"
            << "1"
            << "docker.io/tensorflow/tensorflow:1.12.0-devel-gpu-py3";
        QTest::newRow("2.1, GPU") << "2.1.4"
                                  << "1"
                                  << "docker.io/tensorflow/tensorflow:devel-gpu-py3";
        QTest::newRow("2.14") << "2.14.1"
                              << "1"
                              << "docker.io/tensorflow/build:2.14-python3.10";
    }

    void namesTheOfficialImage() {
        QFETCH(QString, version);
        QFETCH(QString, cuda);
        const Plan plan{
            .tensorflow = version, .configure = {{"TF_NEED_CUDA", cuda}}, .container = {officialImage}};
        QTEST(containerImage(plan, "x86_64", builtInCatalog()).name, "image");
        QCOMPARE(containerImage(plan, "ppc64le", builtInCatalog()).name, "");
    }

    void aGpuImageHasAToolkitThatItsReleaseAccepts() {
        for (const FactTable& release : builtInCatalog().releases) {
            const Plan plan{.tensorflow = release["latest"],
                            .configure = {{"TF_NEED_CUDA", "1"}},
                            .container = {officialImage}};
            const QString cuda = containerImage(plan, "x86_64", builtInCatalog()).cuda;
            QVERIFY2(inRange(cuda, release["cuda_accepts"]) || inRange(release.id, ">=2.15"),
                     qPrintable(release.id));
        }
    }

    void generatesTheSystemOfAnOldRelease() {
        const QString text = containerImage({.tensorflow = "1.14.0", .container = {generatedImage}}, "x86_64",
                                            builtInCatalog())
                                 .containerfile;
        for (const char* part : {"FROM docker.io/library/ubuntu:18.04\n", "g++-4.8", "python3-dev",
                                 "bazel-0.24.1-linux-x86_64\n", "sha256sum --check"})
            VERIFY_CONTAINS(text, part);
    }

    void passesTheGpuThroughOnlyForCuda() {
        const ContainerSurvey docker{.engine = "/usr/bin/docker"};
        QVERIFY(commandOn(docker, "1").contains("--gpus=all"));
        QVERIFY(!commandOn(docker, "0").contains("--gpus=all"));
        QVERIFY(commandOn({"/usr/bin/podman", true, true}, "1").contains("--device=nvidia.com/gpu=all"));
        QVERIFY(commandOn(docker, "0").contains("--volume=/my source:/my source"));
        QCOMPARE(commandOn(docker, "0").last(), "mine:1");
    }

    void anImagesNameStaysAName_data() {
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("base");
        QTest::newRow("an option") << "--privileged"
                                   << "";
        QTest::newRow("a second instruction") << generatedImage << "debian\nRUN true";
    }

    void anImagesNameStaysAName() {
        QFETCH(QString, image);
        QFETCH(QString, base);
        const Machine machine{.cpu = {.arch = "x86_64"},
                              .survey = {.container = {.engine = "/usr/bin/podman", .imageId = "1"}}};
        const Setup setup = resolve({.tensorflow = "2.14.1", .container = {image, base}}, machine,
                                    builtInCatalog(), {"/build"});
        QCOMPARE(containerObstacles(setup, machine).value(0).id, "container-image-name");
        QVERIFY(steps(setup, machine).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ContainerPlanTest)
#include "container_plan_test.moc"
