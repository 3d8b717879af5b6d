#include "ui/form/editors.h"

#include "base/error.h"

#include <QCheckBox>
#include <QSpinBox>

namespace wheelwright {
namespace {

template <typename Value> Value valueIn(Plan plan, PlanPart<Value> part) {
    return part(plan);
}

// `show` brings the editor up to date, and `edited` is its signal.
template <typename Value, typename Editor, typename Signal, typename Show>
Field::Description withEditor(Session& session, Field::Description field, PlanPart<Value> part,
                              Editor* editor, Signal edited, const Show& show, const QString& origin = {}) {
    const Value preset = valueIn(Plan(), part);
    QObject::connect(editor, edited, editor, [&session, part](const Value& value) {
        session.edit([&](Plan& plan) { part(plan) = value; });
    });
    field.editor = editor;
    field.reset = [part, preset](Plan& plan) { part(plan) = preset; };
    field.present = [part, preset, show, origin](const Preflight& preflight) -> Field::State {
        const Value value = valueIn(preflight.setup.plan, part);
        show(value);
        return {true, value != preset, origin};
    };
    return field;
}

} // namespace

Field::Description switchField(Session& session, Field::Description field, PlanPart<bool> part) {
    auto* box = new QCheckBox(Tr::tr("Yes"));
    box->setObjectName(field.name);
    return withEditor(session, std::move(field), part, box, &QCheckBox::toggled,
                      [box](bool isOn) { box->setChecked(isOn); });
}

Field::Description pathField(Session& session, Field::Description field, PlanPart<QString> part,
                             PathEdit::Kind kind, const QString& placeholder) {
    auto* edit = new PathEdit(kind, field.name);
    edit->setPlaceholder(placeholder);
    return withEditor(session, std::move(field), part, edit, &PathEdit::edited,
                      [edit](const QString& path) { edit->setPath(path); });
}

Field::Description numberField(Session& session, Field::Description field, PlanPart<int> part,
                               const NumberRange& range, const QString& origin) {
    auto* spin = new QSpinBox;
    spin->setObjectName(field.name);
    spin->setRange(range.lowest, range.highest);
    spin->setSpecialValueText(range.lowestText);
    spin->setKeyboardTracking(false);
    spin->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    spin->setMinimumWidth(120);
    const auto show = [&session, spin, preset = range.preset](int chosen) {
        const int number = chosen != 0 || !preset ? chosen : session.preflight().setup.fact(*preset).toInt();
        if (number != spin->value()) // setting the same value would discard a half-typed number
            spin->setValue(number);
    };
    return withEditor(session, std::move(field), part, spin, &QSpinBox::valueChanged, show, origin);
}

Field::Description onlyWhere(std::function<bool(const Plan&)> hasUse, Field::Description field) {
    field.present = [present = field.present, hasUse = std::move(hasUse)](const Preflight& preflight) {
        Field::State state = present(preflight);
        state.applies = state.changed || hasUse(preflight.setup.plan);
        return state;
    };
    return field;
}

} // namespace wheelwright
