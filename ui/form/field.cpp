#include "ui/form/field.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace wheelwright {
namespace {

// The mouse wheel scrolls the form, and must not change a value that happens to pass under the pointer.
class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isUnintended =
            event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (isUnintended)
            event->ignore();
        return isUnintended;
    }
};

QString searchable(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded().replace(u'ł', u'l');
}

// Returns the editor's visible values for searching. Passwords are left out.
QStringList valuesIn(QWidget* editor) {
    QStringList values;
    for (const QWidget* part : editor->findChildren<QWidget*>() + QWidgetList{editor}) {
        if (const auto* line = qobject_cast<const QLineEdit*>(part);
            line && line->echoMode() == QLineEdit::Normal)
            values << line->text();
        else if (const auto* combo = qobject_cast<const QComboBox*>(part))
            values << combo->currentText();
        else if (qobject_cast<const QLabel*>(part) || qobject_cast<const QCheckBox*>(part))
            values << part->property("text").toString();
    }
    return values;
}

} // namespace

Field::Field(Session& session, Description description)
    : m_session(session), m_description(std::move(description)), m_label(makeLabel(m_description.label)),
      m_name(makeLabel(m_description.name, Tone::Quiet, "name-" + m_description.name)),
      m_help(makeLabel({}, Tone::Quiet, "help-" + m_description.name)),
      m_problem(makeLabel({}, Tone::Bad, "problem-" + m_description.name)),
      m_reset(makeButton(tr("Reset"), "reset-" + m_description.name)) {
    setObjectName("field-" + m_description.name);
    QWidget* editor = m_description.editor;
    setAccessibleNames(editor, m_description.label);
    m_reset->setAccessibleDescription(m_description.label);
    editor->setAccessibleDescription(m_description.help);
    editor->setFocusPolicy(Qt::StrongFocus);
    editor->installEventFilter(new WheelGuard(this));
    connect(m_reset, &QPushButton::clicked, this, [this] { m_session.edit(m_description.reset); });
    QSizePolicy keepsItsPlace = m_reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsPlace);

    m_label->setToolTip(m_description.name);
    QFont small = m_name->font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    m_name->setFont(small);
    for (QLabel* left : {m_label, m_name})
        left->setFixedWidth(fontMetrics().averageCharWidth() * 34);

    m_label->setMinimumHeight(m_reset->sizeHint().height()); // level with the editor's first line
    auto* naming = new QVBoxLayout;
    naming->setSpacing(2);
    naming->addWidget(m_label);
    naming->addWidget(m_name);
    naming->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 6);
    grid->setVerticalSpacing(2);
    grid->addLayout(naming, 0, 0, 3, 1);
    grid->addWidget(editor, 0, 1);
    grid->addWidget(m_reset, 0, 2, Qt::AlignTop);
    grid->addWidget(m_problem, 1, 1, 1, 2);
    grid->addWidget(m_help, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    m_help->setAlignment(Qt::AlignTop);
}

void Field::refresh() {
    const QSignalBlocker blocker(m_description.editor);
    m_state = m_description.present(m_session.preflight());
    QStringList sentences{m_description.help, m_state.changed ? QString() : m_state.origin, m_state.note};
    sentences.removeAll(QString());
    m_help->setText(sentences.join(' '));
    QFont font = m_label->font();
    font.setBold(m_state.changed);
    m_label->setFont(font);
    setTextOrHide(m_problem, m_state.problem);
    m_reset->setVisible(m_state.changed);
}

bool Field::mentions(const QString& words) const {
    QStringList texts{m_description.name, m_description.label, m_help->text()};
    // The English keywords match in every language.
    if (const Guide::FieldHint* hint = findById(m_session.guide()->fields, m_description.name))
        texts << hint->words << recipeText(hint->words);
    const QString all = searchable((texts + valuesIn(m_description.editor)).join('\n'));
    return std::ranges::all_of(searchable(words).simplified().split(' '),
                               [&](const QString& word) { return all.contains(word); });
}

} // namespace wheelwright
