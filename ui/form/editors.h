#pragma once

#include "ui/form/field.h"
#include "ui/widgets/path_edit.h"

// Each function adds an editor for one value of the plan to a field's description. Reset restores the value
// that a new plan has.
namespace wheelwright {

template <typename Value> using PlanPart = Value& (*)(Plan&);

Field::Description switchField(Session& session, Field::Description field, PlanPart<bool> part);

Field::Description pathField(Session& session, Field::Description field, PlanPart<QString> part,
                             PathEdit::Kind kind, const QString& placeholder = {});

struct NumberRange {
    int lowest = 0;
    int highest = 0;
    QString lowestText; // shown instead of the lowest number
    std::optional<FactName> preset;
};

// While the plan's value is zero, the editor shows the fact `range.preset`. `origin` explains that preset.
Field::Description numberField(Session& session, Field::Description field, PlanPart<int> part,
                               const NumberRange& range, const QString& origin = {});

// Hides the field when `hasUse` is false, unless the user has changed it.
Field::Description onlyWhere(std::function<bool(const Plan&)> hasUse, Field::Description field);

} // namespace wheelwright
