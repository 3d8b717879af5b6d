#include "ui/pages/configure_page.h"

#include "ui/widgets/basics.h"
#include "ui/widgets/card.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QShortcut>

#include <algorithm>

namespace wheelwright {
namespace {

constexpr auto mainGroup = "main";

QString groupTitle(const QString& group) {
    const QMap<QString, QString> titles{{mainGroup, ConfigurePage::tr("Main choices")},
                                        {"python", "Python"},
                                        {"cpu", ConfigurePage::tr("Compiler and processor")},
                                        {"gpu", ConfigurePage::tr("GPUs")},
                                        {"features", ConfigurePage::tr("Features")},
                                        {"storage", ConfigurePage::tr("File systems and data sources")},
                                        {"distributed", ConfigurePage::tr("Distributed training")},
                                        {"android", "Android"},
                                        {"bazel", "Bazel"},
                                        {"container", ConfigurePage::tr("Container")},
                                        {"remote", ConfigurePage::tr("Remote cache and execution")}};
    return titles.value(group);
}

} // namespace

ConfigurePage::ConfigurePage(Session& session)
    : m_session(session), m_resetAll(makeButton(tr("&Reset all"), "reset-all")),
      m_nothing(makeLabel({}, Tone::Quiet, "no-fields")),
      m_blockingProblem(makeLabel({}, Tone::Bad, "hold-up")) {
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search, for example “AVX” or “offline”"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_advanced->setObjectName("show-advanced");
    m_changedOnly->setObjectName("show-changes");
    m_groups->setContentsMargins(0, 0, 6, 0);
    m_groups->setSpacing(10);
    m_groups->addWidget(m_nothing);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({m_search, m_advanced, m_changedOnly, m_resetAll}));
    layout->addWidget(makeScrollArea(m_groups), 1);
    layout->addWidget(m_blockingProblem);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this,
            [this] { m_search->setFocus(); });
    connect(m_search, &QLineEdit::textChanged, this, &ConfigurePage::filter);
    connect(m_advanced, &QCheckBox::toggled, this, &ConfigurePage::filter);
    connect(m_changedOnly, &QCheckBox::toggled, this, &ConfigurePage::filter);
    connect(m_resetAll, &QPushButton::clicked, this, &ConfigurePage::resetAll);
    connect(&session, &Session::draftChanged, this, &ConfigurePage::refresh);
}

void ConfigurePage::initializePage() {
    if (m_fields.isEmpty())
        createFields();
    refresh();
}

void ConfigurePage::createFields() {
    auto descriptions = toolFields(m_session) + targetFields(m_session) + questionFields(m_session) +
                        buildFields(m_session) + containerFields(m_session) + remoteFields(m_session);
    descriptions << leanField(m_session) << patchFilesField(m_session);
    QList<Field::Description> ordered;
    for (const Guide::FieldHint& hint : m_session.guide()->fields) {
        const auto found = std::ranges::find(descriptions, hint.id, &Field::Description::name);
        if (hint.first && found != descriptions.end()) {
            found->group = mainGroup;
            found->advanced = false;
            ordered << descriptions.takeAt(found - descriptions.begin());
        }
    }
    ordered << descriptions;
    for (const QString& group : QStringList{mainGroup} + questionGroups()) {
        auto* rows = new QVBoxLayout;
        rows->setSpacing(0);
        rows->addWidget(makeLargeHeading(groupTitle(group)));
        rows->addSpacing(4);
        m_boxes[group] = makeCard(rows);
        m_groups->addWidget(m_boxes[group]);
        for (const Field::Description& description : std::as_const(ordered)) {
            if (description.group == group) {
                m_fields << new Field(m_session, description);
                rows->addWidget(m_fields.last());
            }
        }
    }
    m_groups->addStretch();
}

void ConfigurePage::refresh() {
    setTitle(tr("Configure TensorFlow %1").arg(m_session.plan().tensorflow));
    for (Field* field : std::as_const(m_fields))
        field->refresh();
    m_resetAll->setEnabled(
        std::ranges::any_of(m_fields, [](const Field* field) { return field->state().changed; }));
    filter();
    const auto faulty =
        std::ranges::find_if(m_fields, [](const Field* field) { return !field->state().problem.isEmpty(); });
    setTextOrHide(m_blockingProblem,
                  faulty == m_fields.end()
                      ? QString()
                      : tr("Correct “%1” to continue.").arg((*faulty)->description().label));
    setComplete(faulty == m_fields.end());
}

bool ConfigurePage::isWanted(const Field& field) const {
    const Field::State& state = field.state();
    if (!state.applies)
        return false;
    // A field that disables Next is never hidden, and neither is the field being edited.
    if (!state.problem.isEmpty() || field.isAncestorOf(QApplication::focusWidget()))
        return true;
    if (m_changedOnly->isChecked() && !state.changed)
        return false;
    if (const QString sought = m_search->text().trimmed(); !sought.isEmpty())
        return field.mentions(sought) ||
               groupTitle(field.description().group).contains(sought, Qt::CaseInsensitive);
    return !field.description().advanced || m_advanced->isChecked() || state.changed;
}

void ConfigurePage::filter() {
    QSet<QString> groupsShown;
    for (Field* field : std::as_const(m_fields)) {
        const bool wanted = isWanted(*field);
        field->setVisible(wanted);
        field->showName(m_advanced->isChecked() || !m_search->text().isEmpty());
        if (wanted)
            groupsShown << field->description().group;
    }
    for (const auto& [group, box] : m_boxes.asKeyValueRange())
        box->setVisible(groupsShown.contains(group));
    if (!m_fields.isEmpty()) {
        const QString why = m_search->text().isEmpty() ? tr("You have not changed any settings.")
                                                       : tr("No settings of this release match your search.");
        setTextOrHide(m_nothing, groupsShown.isEmpty() ? why : QString());
    }
}

void ConfigurePage::resetAll() {
    if (!confirm(this, tr("Return every setting on this page to its preset?"), tr("Reset all")))
        return;
    m_session.edit([this](Plan& plan) {
        for (const Field* field : std::as_const(m_fields))
            field->description().reset(plan);
    });
}

} // namespace wheelwright
