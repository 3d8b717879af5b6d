#include "base/error.h"
#include "guide/features.h"
#include "ui/form/field.h"

#include <QCheckBox>

#include <algorithm>

namespace wheelwright {

Field::Description leanField(Session& session) {
    auto* box = new QCheckBox(Tr::tr("Leave out what most people never use"));
    box->setObjectName("lean");
    const auto choices = [&session] { return leanChoices(session.preflight().setup, *session.guide()); };
    QObject::connect(box, &QCheckBox::toggled, box, [&session, choices](bool isLean) {
        session.edit([&](Plan& plan) { setLean(plan, choices(), isLean); });
    });
    const auto present = [&session, box, choices](const Preflight& preflight) -> Field::State {
        const QList<LeanChoice> lean = choices();
        box->setChecked(!lean.isEmpty() && std::ranges::all_of(lean, &LeanChoice::isTaken));
        QStringList changes;
        for (const LeanChoice& choice : lean) {
            const QString label = recipeText(choice.question->label);
            changes << (choice.value == "1" ? label : Tr::tr("Turn off %1").arg(label));
        }
        return {.applies = !lean.isEmpty(),
                .changed = box->isChecked(),
                .note = changes.join(" · ") + '\n' + leanSavingText(preflight.setup, *session.guide())};
    };
    return {
        "lean", "features", Tr::tr("Smaller and quicker"), {}, false, box, present, [choices](Plan& plan) {
            setLean(plan, choices(), false);
        }};
}

} // namespace wheelwright
