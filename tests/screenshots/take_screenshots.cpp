// Run by scripts/screenshots, which explains the arguments.
#include "base/error.h"
#include "base/files.h"
#include "base/settings.h"
#include "base/translations.h"
#include "cpu/old_server.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"
#include "ui/log/source_window.h"
#include "ui/task.h"

#include <QApplication>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

using namespace wheelwright;

namespace {

// With enough files for a progress bar, and some warnings for the log.
void makeLargerWorkspace(const Sandbox& sandbox, Variant variant) {
    const QString rules = makeSmallWorkspace(sandbox, variant) + "/tensorflow/BUILD";
    writeFile(
        rules,
        contentOf(rules).replace(R"(["core/kernels/matmul.cc"])", R"(glob(["core/kernels/*.cc"]))").toUtf8());
    for (int number = 1; number <= 20; ++number) {
        sandbox.write(QString("workspace/tensorflow/core/kernels/op_%1.cc").arg(number),
                      QString("int op%1() {\n  %2return 0;\n}\n")
                          .arg(number)
                          .arg(number % 5 == 0 ? "int rank;\n  " : "")
                          .toUtf8());
    }
}

class Photographer {
public:
    Photographer(const QStringList& arguments, const Sandbox& sandbox)
        : m_sandbox(sandbox), m_folder(arguments.at(1)), m_languages(arguments.at(2).split(',')),
          m_themes(arguments.at(3).split(',')), m_size(arguments.at(4)), m_pages(arguments.at(5).split(',')) {
        for (const QString& language : std::as_const(m_languages)) {
            if (!languages().contains(language))
                throw Error("There is no catalogue for " + language);
        }
        if (m_size != "screen")
            m_driver.window().resize(m_size.section('x', 0, 0).toInt(), m_size.section('x', 1).toInt());
    }

    void takeDrafts() {
        inEachLook({"empty", "settings", "network", "about"}, [this] {
            take("empty");
            takeTabs({"settings", "network"}, "settings", "settings-tabs");
            takeWindow("about", "about", "about-box");
        });
        inEachLook({"machine", "version", "configure", "paste", "review", "kit"}, [this] {
            takeStep("machine");
            takeStep("version");
            takeStep("configure");
            takeWindow("paste", "target-paste", "target-text");
            takeStep("review");
            takeWindow("kit", "make-kit", "kit-make");
        });
        inEachLook({"library", "library-configure"}, [this] {
            m_driver.click("step-start");
            m_driver.click("goal-library");
            take("library");
            m_driver.click("step-configure");
            take("library-configure");
        });
        inEachLook({"error", "target", "target-version", "target-review"}, [this] {
            m_driver.click("step-start");
            m_driver.click("goal-failed");
            m_driver.paste("error-text",
                           "$ python -c 'import tensorflow'\nIllegal instruction (core dumped)");
            m_driver.widget("error-build");
            take("error", m_driver.widget("error-text")->window());
            m_driver.click("error-build");
            m_driver.paste("target-answer", oldServer + "ldd (GNU libc) 2.17\nPython 3.7.9\n");
            waitFor("the target", [this] { return m_driver.canPress(QWizard::NextButton); });
            take("target");
            m_driver.click("step-version");
            take("target-version");
            m_driver.click("step-review");
            take("target-review");
        });
        // Only shown: no server is asked, and no image fetched.
        Plan elaborate{.tensorflow = "1.15.5", .source = {SourceKind::Git}};
        elaborate.configure["TF_NEED_CUDA"] = "1";
        elaborate.remote = {.cache = "https://cache.example/tensorflow",
                            .executor = "grpcs://build.example:443",
                            .user = "me"};
        inEachLook({"git", "gpu", "remote", "blockers", "patches", "container"}, [&] {
            m_driver.session().openPlan(elaborate);
            m_driver.click("step-start");
            m_driver.click("step-version");
            take("git");
            m_driver.click("step-configure");
            takeFields("gpu", "TF_NEED_CUDA");
            takeFields("remote", "remote.cache");
            m_driver.session().edit([](Plan& plan) {
                plan.configure.clear();
                plan.tools.compiler = "/usr/bin/gcc";
            });
            m_driver.click("step-review");
            take("blockers");
            m_driver.as<QTabWidget>("review-tabs")->setCurrentIndex(2);
            take("patches");
            m_driver.click("step-configure");
            m_driver.session().edit([](Plan& plan) { plan.container.image = generatedImage; });
            takeFields("container", "tools.bazel");
        });
    }

    // Real Bazel on the small workspace, which asks a question, hangs, is stopped, fails and is mended.
    void takeBuild() {
        const QStringList failed{"failure", "log", "timings", "source", "export"};
        const QStringList built{"result", "result-end", "audit", "start", "storage"};
        if (!wantsAny(QStringList{"question", "build", "stopped"} + failed + built))
            return;
        startBuild();
        waitFor("the question", [this] { return m_driver.find("question") != nullptr; });
        takeInEachLook("question");
        makeLargerWorkspace(m_sandbox, Variant::SlowCompile);
        m_driver.click("send-answer");
        waitFor("Bazel's count", [this] { return m_driver.session().build()->state().shareDone > 0.5; });
        takeInEachLook("build");
        m_driver.click("stop");
        m_driver.waitForPage(Wizard::Result);
        takeInEachLook("stopped");

        resumeAs(Variant::CompileError);
        inEachLook(failed, [this] {
            take("failure");
            takeTabs({"log", "timings"}, "review-log", "log-tabs");
            openSourceWindow(&m_driver.window(), m_driver.session().build()->folders().log(),
                             {smallKernel, 13});
            takeAndClose("source", "source");
            takeWindow("export", "export-log", "export-dialog");
        });
        resumeAs(Variant::Sound);
        inEachLook(built, [this] {
            m_driver.click("step-result");
            take("result");
            m_driver.window().currentPage()->findChild<QScrollArea*>()->verticalScrollBar()->triggerAction(
                QAbstractSlider::SliderToMaximum);
            take("result-end");
            m_driver.click("audit-details");
            m_driver.choose("audit-target", "Pentium 4");
            takeAndClose("audit", "audit-window");
            takeStep("start");
            takeWindow("storage", "storage", "storage-dialog");
        });
    }

private:
    bool wantsAny(const QStringList& pages) const {
        return m_pages.contains("all") || std::ranges::find_first_of(pages, m_pages) != pages.end();
    }

    void inEachLook(const QStringList& pages, const std::function<void()>& takePages) {
        if (!wantsAny(pages))
            return;
        for (const QString& language : std::as_const(m_languages)) {
            for (const QString& theme : std::as_const(m_themes)) {
                m_look = language + '-' + theme;
                Settings{language, theme == "dark" ? Theme::Dark : Theme::Light}.save();
                m_driver.window().applySettings();
                settle();
                takePages();
            }
        }
    }

    void startBuild() {
        makeLargerWorkspace(m_sandbox, Variant::UnknownPrompt);
        Plan plan = smallPlan(m_sandbox.path("workspace"));
        plan.build.jobs = 2; // one of them will hang
        m_driver.click("step-start");
        m_driver.session().openPlan(plan);
        m_driver.nextUntil(Wizard::Review);
        m_driver.press(QWizard::CommitButton);
    }

    void resumeAs(Variant variant) {
        makeLargerWorkspace(m_sandbox, variant);
        m_driver.click("resume");
        m_driver.waitForPage(Wizard::Result);
    }

    void settle() {
        const auto isBusy = [this] {
            return m_driver.session().isDetecting() ||
                   (!m_driver.session().plan().tensorflow.isEmpty() && !m_driver.session().isChecked()) ||
                   QThreadPool::globalInstance()->activeThreadCount() + longTaskPool()->activeThreadCount() >
                       0;
        };
        // The end of one piece of work often starts the next.
        for (int round = 0; round < 3; ++round) {
            waitFor("the work in the background", [&] { return !isBusy(); });
            QTest::qWait(100);
        }
    }

    void take(const QString& page, QWidget* window = nullptr) {
        settle();
        if (!wantsAny({page}))
            return;
        window = window ? window : &m_driver.window();
        const QPixmap picture = m_size == "screen" ? window->screen()->grabWindow(0) : window->grab();
        if (const QString path = QString("%1/%2-%3.png").arg(m_folder, page, m_look); !picture.save(path))
            throw Error("Cannot write " + path);
    }

    void takeInEachLook(const QString& page) {
        inEachLook({page}, [&] { take(page); });
    }

    void takeStep(const QString& page) {
        m_driver.click("step-" + page);
        take(page);
    }

    void takeFields(const QString& page, const QString& first) {
        settle();
        const auto* form = m_driver.window().currentPage()->findChild<QScrollArea*>();
        const int top = m_driver.widget("field-" + first)->mapTo(form->widget(), QPoint()).y();
        form->verticalScrollBar()->setValue(top - 36); // with its group's title
        take(page);
    }

    void takeAndClose(const QString& page, const QString& part) {
        QWidget* window = m_driver.widget(part)->window();
        take(page, window);
        window->close();
    }

    void takeWindow(const QString& page, const QString& opener, const QString& part) {
        m_driver.click(opener);
        takeAndClose(page, part);
    }

    void takeTabs(const QStringList& pages, const QString& opener, const QString& name) {
        m_driver.click(opener);
        auto* tabs = m_driver.as<QTabWidget>(name);
        for (int tab = 0; tab < pages.size(); ++tab) {
            tabs->setCurrentIndex(tab);
            take(pages[tab], tabs->window());
        }
        tabs->window()->close();
    }

    const Sandbox& m_sandbox;
    WizardDriver m_driver;
    QString m_folder;
    QStringList m_languages;
    QStringList m_themes;
    QString m_size;
    QStringList m_pages;
    QString m_look;
};

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    if (argc != 6) {
        qCritical("Use scripts/screenshots.");
        return 2;
    }
    QApplication::setApplicationName("example"); // which names the throwaway home in the pictures
    QApplication::setApplicationVersion(WHEELWRIGHT_VERSION);
    try {
        const SmallBuild build;
        Photographer photographer(QApplication::arguments(), build.sandbox);
        photographer.takeDrafts();
        photographer.takeBuild();
    } catch (const Error& error) {
        qCritical().noquote() << error.message();
        return 1;
    }
}
