#include "ui/review/sites_notice.h"

#include "guide/sites.h"
#include "net/build_network.h"
#include "ui/task.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

namespace wheelwright {

SitesNotice::SitesNotice(Session& session)
    : m_session(session), m_problems(makeLabel({}, Tone::Plain, "unreachable-sites")),
      m_ask(makeButton(tr("Check that the download sites can be reached"), "ask-sites")) {
    auto* texts = new QVBoxLayout(new QWidget);
    texts->setContentsMargins({});
    texts->setSpacing(3);
    texts->addWidget(m_problems);
    texts->addWidget(makeLabel(
        tr("The build would stop at its first download. Check the network, and the proxy or mirror under "
           "Settings. Or make an offline kit on a machine that has access."),
        Tone::Quiet));
    m_warning = makeIconLine(iconFor(Severity::Warning), texts->parentWidget());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_warning);
    layout->addLayout(makeRow({m_ask, nullptr}));
    connect(m_ask, &QPushButton::clicked, this, [this] {
        m_session.choices().mayAskSites = true;
        askSites();
    });
    hide();
}

void SitesNotice::check(const QList<Step>& steps) {
    const int number = ++m_checks;
    const auto take = [this, number](const QList<QUrl>& sites, const QString& problem = {}) {
        if (number != m_checks)
            return;
        m_sites = sites;
        m_settingsProblem = problem;
        askSites();
    };
    tryInBackground(
        this,
        [steps, setup = m_session.preflight().setup, catalog = m_session.catalog(),
         guide = m_session.guide()] {
            return downloadSites(steps, setup, *guide, networkSettingsFor(setup.plan));
        },
        take, [take](const QString& problem) { take({}, problem); });
}

void SitesNotice::forget() {
    m_answers.clear();
}

void SitesNotice::askSites() {
    for (const QUrl& site : std::as_const(m_sites)) {
        if (!m_session.choices().mayAskSites || m_answers.contains(site))
            continue;
        m_answers.insert(site, {});
        m_session.siteProbe()(site, this, [this, site](const QString& problem) {
            m_answers[site] = problem;
            present();
        });
    }
    present();
}

QStringList SitesNotice::unreachable() const {
    QStringList lines;
    if (!m_settingsProblem.isEmpty())
        lines << m_settingsProblem;
    for (const QUrl& site : m_sites) {
        if (const QString problem = m_answers.value(site); !problem.isEmpty())
            lines << tr("%1 cannot be reached: %2").arg(site.authority(), problem);
    }
    return lines;
}

void SitesNotice::present() {
    const bool waitsForUser = !m_session.choices().mayAskSites && !m_sites.isEmpty();
    m_problems->setText(unreachable().join('\n'));
    m_warning->setVisible(hasProblem());
    m_ask->setVisible(waitsForUser);
    setVisible(hasProblem() || waitsForUser);
    emit changed();
}

} // namespace wheelwright
