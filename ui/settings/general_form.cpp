#include "ui/settings/general_form.h"

#include "base/error.h"
#include "base/files.h"
#include "base/translations.h"
#include "record/build_folder.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"

#include <QDir>

#include <algorithm>

namespace wheelwright {
namespace {

// Beside no label at all, QFormLayout would wrap the text as for no width.
void addHelp(QFormLayout* form, const QString& text) {
    form->addRow(new QLabel, makeLabel(text, Tone::Quiet));
}

void requireWritableFolder(const QString& folder) {
    makeFolder(folder);
    if (!QFileInfo(folder).isWritable())
        throw Error(Tr::tr("You may not write in %1.").arg(folder));
}

// A build cannot be moved, since Bazel and its Python environment hold its path. A link keeps it listed.
void linkBuilds(const QDir& from, const QDir& to) {
    const QFileInfoList listed = to.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QFileInfo& entry : from.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString build = entry.isSymLink() ? entry.symLinkTarget() : entry.filePath();
        if (!isBuildFolder(build) ||
            std::ranges::count(listed, entry.canonicalFilePath(), &QFileInfo::canonicalFilePath) > 0)
            continue;
        QFileInfo link(to, entry.fileName());
        while (link.exists() || link.isSymLink())
            link.setFile(link.filePath() + '-');
        if (QFile file(build); !file.link(link.filePath()))
            throw Error(Message::tr("Cannot write %1: %2").arg(link.filePath(), file.errorString()));
    }
}

} // namespace

GeneralForm::GeneralForm() {
    const Settings settings = Settings::load();
    m_language->setObjectName("language");
    m_language->addItem(tr("As the system"), QString());
    for (const QString& code : languages())
        m_language->addItem(languageName(code), code);
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_theme->setObjectName("theme");
    m_theme->addItems({tr("As the system"), tr("Light"), tr("Dark")}); // in the order of Theme
    m_theme->setCurrentIndex(static_cast<int>(settings.theme));
    m_builds->setPlaceholder(defaultBuildsFolder());
    m_builds->setPath(settings.builds);
    m_cache->setPlaceholder(defaultCacheHome());
    m_cache->setPath(settings.cacheHome);

    auto* form = new QFormLayout;
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addStretch();
    form->setVerticalSpacing(8);
    addNamedRow(form, tr("&Language"), m_language);
    addNamedRow(form, tr("&Theme"), m_theme);
    addNamedRow(form, tr("&Builds folder"), m_builds);
    addHelp(form, tr("New builds go here. Earlier ones stay where they are, and stay listed."));
    addNamedRow(form, tr("C&ache folder"), m_cache);
    addHelp(form, tr("Downloads and compiled files are kept in tf-wheelwright inside this folder. "
                     "What an earlier cache holds is neither moved nor deleted."));
}

void GeneralForm::save() const {
    const Settings before = Settings::load();
    const Settings settings{m_language->currentData().toString(), static_cast<Theme>(m_theme->currentIndex()),
                            m_builds->path(), m_cache->path()};
    if (settings.cacheHome != before.cacheHome && !settings.cacheHome.isEmpty())
        requireWritableFolder(settings.cacheHome);
    if (settings.builds != before.builds) {
        const QString folder = settings.builds.isEmpty() ? defaultBuildsFolder() : settings.builds;
        requireWritableFolder(folder);
        linkBuilds(buildsFolder(), folder);
    }
    settings.save();
}

} // namespace wheelwright
