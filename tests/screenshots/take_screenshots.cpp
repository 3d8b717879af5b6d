// Run by scripts/screenshots, which explains the arguments.
#include "base/error.h"
#include "base/files.h"
#include "base/settings.h"
#include "base/translations.h"
#include "support/small_build.h"
#include "ui/driver/wizard_driver.h"

#include <QApplication>
#include <QTabWidget>

using namespace wheelwright;

namespace {

class Photographer {
public:
    explicit Photographer(const QStringList& arguments)
        : m_folder(arguments.at(1)), m_languages(arguments.at(2).split(',')),
          m_themes(arguments.at(3).split(',')), m_pages(arguments.at(5).split(',')) {
        for (const QString& language : std::as_const(m_languages)) {
            if (!languages().contains(language))
                throw Error("There is no catalogue for " + language);
        }
        m_driver.window().resize(arguments[4].section('x', 0, 0).toInt(),
                                 arguments[4].section('x', 1).toInt());
    }

    void takeDraft() {
        take("start");
        take("settings", [this] { return openSettings(0); });
        take("network", [this] { return openSettings(1); });
        take("about", [this] {
            m_driver.click("about");
            return m_driver.widget("about-box");
        });
        for (const auto& [page, name] : {std::pair{Wizard::MachineDetails, "machine"},
                                         {Wizard::Version, "version"},
                                         {Wizard::Configure, "configure"},
                                         {Wizard::Review, "review"}}) {
            while (m_driver.window().currentId() < page)
                m_driver.press(QWizard::NextButton);
            take(name);
        }
    }

    // The small workspace with real Bazel: held in its compile step, then failing, then mended.
    void takeBuild(const Sandbox& sandbox) {
        if (!m_pages.contains("build") && !m_pages.contains("failure") && !m_pages.contains("result"))
            return;
        m_driver.session().openPlan(smallPlan(sandbox.path("workspace")));
        m_driver.waitUntilChecked();
        m_driver.press(QWizard::CommitButton);
        waitFor("Bazel's count", [this] { return m_driver.session().build()->state().actions.has_value(); });
        take("build");
        m_driver.click("stop");
        m_driver.waitForPage(Wizard::Result);
        for (const auto& [variant, name] :
             {std::pair{Variant::CompileError, "failure"}, {Variant::Sound, "result"}}) {
            makeSmallWorkspace(sandbox, variant);
            m_driver.click("resume");
            m_driver.waitForPage(Wizard::Result);
            take(name);
        }
        m_driver.click("step-start");
        take("start");
    }

private:
    QWidget* openSettings(int tab) {
        m_driver.click("settings");
        auto* tabs = m_driver.as<QTabWidget>("settings-tabs");
        tabs->setCurrentIndex(tab);
        return tabs->window();
    }

    void settle() {
        waitFor("the probes", [this] { return !m_driver.session().isDetecting(); });
        if (m_driver.window().currentId() >= Wizard::Version)
            m_driver.waitUntilChecked();
        do {
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(300);
        } while (m_driver.session().isDetecting());
    }

    void take(const QString& page, const std::function<QWidget*()>& openDialog = {}) {
        if (!m_pages.contains(page))
            return;
        for (const QString& language : std::as_const(m_languages)) {
            for (const QString& theme : std::as_const(m_themes)) {
                Settings{language, theme == "dark" ? Theme::Dark : Theme::Light}.save();
                m_driver.window().applySettings();
                settle();
                QWidget* shown = openDialog ? openDialog() : &m_driver.window();
                QTest::qWait(100);
                const QString path = QString("%1/%2-%3-%4.png").arg(m_folder, page, language, theme);
                if (!shown->grab().save(path))
                    throw Error("Cannot write " + path);
                if (openDialog)
                    shown->close();
            }
        }
    }

    WizardDriver m_driver;
    QString m_folder;
    QStringList m_languages;
    QStringList m_themes;
    QStringList m_pages;
};

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    if (argc != 6) {
        qCritical("Use scripts/screenshots.");
        return 2;
    }
    try {
        const SmallBuild build(Variant::SlowCompile);
        Photographer photographer(QApplication::arguments());
        photographer.takeDraft();
        photographer.takeBuild(build.sandbox);
    } catch (const Error& error) {
        qCritical().noquote() << error.message();
        return 1;
    }
}
