#include "ui/widgets/accessibility.h"

#include <QAbstractButton>
#include <QRegularExpression>

namespace wheelwright {

QString withoutMnemonic(QString label) {
    static const QRegularExpression mnemonic(R"(\s*\(&\w\)|&)"); // Korean and Japanese append theirs
    return label.remove(mnemonic);
}

void setAccessibleNames(QWidget* editor, const QString& label) {
    editor->setAccessibleName(label);
    for (QWidget* part : editor->findChildren<QWidget*>()) {
        if (!(part->focusPolicy() & Qt::TabFocus) || !part->accessibleName().isEmpty())
            continue;
        // A button is named by its text, so the description tells one "Browse…" button from another.
        if (qobject_cast<QAbstractButton*>(part))
            part->setAccessibleDescription(label);
        else
            part->setAccessibleName(label);
    }
}

void addNamedRow(QFormLayout* form, const QString& label, QWidget* editor) {
    form->addRow(label, editor);
    // Qt measures "&Tag" with the kerning that the underline then undoes, and cuts off the last letter.
    QWidget* shown = form->labelForField(editor);
    shown->setMinimumWidth(shown->sizeHint().width() + 3);
    setAccessibleNames(editor, withoutMnemonic(label));
}

} // namespace wheelwright
