#include "base/error.h"
#include "guide/features.h"
#include "resolve/answers.h"
#include "ui/form/field.h"
#include "ui/widgets/path_edit.h"

#include <QCheckBox>
#include <QComboBox>

#include <algorithm>

namespace wheelwright {
namespace {

using Setter = std::function<void(const QString&)>;

struct Editor {
    QWidget* widget = nullptr;
    Setter show;
};

Editor editorFor(const Question& question, const Setter& edited) {
    using Type = Question::Type;
    if (question.type == Type::Bool) {
        auto* box = new QCheckBox(Tr::tr("Yes"));
        QObject::connect(box, &QCheckBox::toggled, box, [edited](bool on) { edited(on ? "1" : "0"); });
        return {box, [box](const QString& value) { box->setChecked(value == "1"); }};
    }
    if (question.type == Type::Choice) {
        auto* combo = new QComboBox;
        combo->addItems(question.choices);
        QObject::connect(combo, &QComboBox::currentTextChanged, combo, edited);
        return {combo, [combo](const QString& value) { combo->setCurrentIndex(combo->findText(value)); }};
    }
    if (question.type == Type::File || question.type == Type::Folder) {
        auto* path = new PathEdit(question.type == Type::File ? PathEdit::Kind::File : PathEdit::Kind::Folder,
                                  question.id);
        QObject::connect(path, &PathEdit::edited, path, edited);
        return {path, [path](const QString& value) { path->setPath(value); }};
    }
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::textEdited, line, edited);
    return {line, [line](const QString& value) {
                if (line->text().trimmed() != value.trimmed())
                    line->setText(value);
            }};
}

const Answer* answerIn(const Setup& setup, const Question& question) {
    const auto found = std::ranges::find(setup.answers, &question, &Answer::question);
    return found == setup.answers.end() ? nullptr : &*found;
}

Field::Description fieldFor(Session& session, const Question& question) {
    const auto reset = [&question](Plan& plan) { plan.answersLike(question).remove(question.id); };
    const Editor editor = editorFor(question, [&session, &question, reset](const QString& value) {
        // An answer that equals its preset is not stored, so it changes when the preset does.
        const Answer* answer = answerIn(session.preflight().setup, question);
        if (answer && answer->preset == value)
            session.edit(reset);
        else
            session.edit([&](Plan& plan) { plan.answersLike(question)[question.id] = value; });
    });
    if (!qobject_cast<PathEdit*>(editor.widget))
        editor.widget->setObjectName(question.id);

    const auto present = [&session, &question, editor](const Preflight& preflight) -> Field::State {
        const Answer* answer = answerIn(preflight.setup, question);
        if (!answer)
            return {.applies = false};
        editor.show(preflight.setup.plan.answersLike(question).value(question.id, answer->preset));
        QString problem = problemWith(*answer, preflight.machine).text();
        if (problem.isEmpty() && question.id == "CC_OPT_FLAGS")
            problem = preflight.machine.survey.flagsComplaint;
        return {true, answer->value != answer->preset, answer->origin, problem,
                featureCostText(preflight.setup, *session.guide(), question)};
    };
    return {question.id,
            question.group,
            recipeText(question.label),
            recipeText(question.help),
            question.advanced,
            editor.widget,
            present,
            reset};
}

} // namespace

QList<Field::Description> questionFields(Session& session) {
    QList<Field::Description> fields;
    for (const QList<Question>* questions : {&session.catalog()->questions, &session.catalog()->options}) {
        for (const Question& question : *questions) {
            if (question.tool.isEmpty())
                fields << fieldFor(session, question);
        }
    }
    return fields;
}

} // namespace wheelwright
