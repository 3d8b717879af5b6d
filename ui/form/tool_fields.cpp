#include "base/error.h"
#include "guide/release_advice.h"
#include "guide/tool_advice.h"
#include "machine/description.h"
#include "ui/form/field.h"
#include "ui/widgets/basics.h"

#include <QComboBox>
#include <QFileDialog>

#include <algorithm>

namespace wheelwright {
namespace {

using Entries = QList<std::pair<QString, QString>>; // what is shown, and what the plan gets

struct ToolView {
    Entries offered;
    QString chosen; // in words
    QString whyFetched;
    bool runs = true;
    QString note;
};

// The note that a tool is unsuitable comes first, because a long path is truncated.
template <typename Tool> Entries entriesFor(const QList<Tool>& tools, const Setup& setup) {
    Entries entries;
    for (const Tool& tool : tools) {
        const QString mark = unsuitability(tool, setup);
        entries.append({mark.isEmpty() ? describe(tool) : '[' + mark + "] " + describe(tool), tool.path});
    }
    return entries;
}

void fill(QComboBox* combo, const Entries& entries, const QString& current) {
    while (combo->count() > entries.size())
        combo->removeItem(combo->count() - 1);
    for (int i = 0; i < entries.size(); ++i) {
        if (i == combo->count())
            combo->addItem({});
        combo->setItemText(i, entries[i].first);
        combo->setItemData(i, entries[i].second);
    }
    combo->setCurrentIndex(current.isEmpty() ? 0 : combo->findData(current));
    combo->setToolTip(combo->currentText()); // a long path is cut short
}

QComboBox* makeCombo(const QString& name) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return combo;
}

Field::Description toolField(Session& session, Field::Description field, QString Plan::Tools::*tool,
                             const std::function<ToolView(const Preflight&)>& view) {
    QComboBox* combo = makeCombo(field.name);
    QPushButton* browse = makeButton(Tr::tr("Browse…"), field.name + "-browse");
    const auto choose = [&session, tool](const QString& value) {
        session.edit([&](Plan& plan) { plan.tools.*tool = value; });
    };
    QObject::connect(combo, &QComboBox::activated, combo,
                     [combo, choose] { choose(combo->currentData().toString()); });
    QObject::connect(browse, &QPushButton::clicked, combo, [combo, choose] {
        if (const QString path = QFileDialog::getOpenFileName(combo); !path.isEmpty())
            choose(path);
    });
    field.editor = new QWidget;
    field.editor->setLayout(makeRow({combo, browse}));
    field.editor->setFocusProxy(combo);
    combo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    field.reset = [tool](Plan& plan) { (plan.tools.*tool).clear(); };
    field.present = [&session, combo, tool, view](const Preflight& preflight) -> Field::State {
        const ToolView shown = view(preflight);
        const QString named = preflight.setup.plan.tools.*tool;
        Entries entries{
            {named.isEmpty() ? Tr::tr("Automatic: %1").arg(shown.chosen) : Tr::tr("Automatic"), {}},
            {named == fetchTool ? shown.chosen : Tr::tr("Fetch one that suits this release"), fetchTool}};
        entries += shown.offered;
        if (!named.isEmpty() && std::ranges::count(entries, named, &Entries::value_type::second) == 0)
            entries.append({shown.runs ? shown.chosen : named, named});
        fill(combo, entries, named);
        const bool broken = !shown.runs && session.isChecked();
        return {true, !named.isEmpty(), shown.whyFetched,
                broken ? Tr::tr("This program does not run, or is not the tool that this field asks for.")
                       : QString(),
                shown.note};
    };
    return field;
}

QString toFetch(const QString& name, const QString& version) {
    return Tr::tr("%1 %2 (to be fetched)").arg(name, version);
}

ToolView viewPython(const Preflight& preflight) {
    const PythonChoice& python = preflight.setup.python;
    Entries versions;
    for (const QString& version : pythonsOf(*preflight.setup.release)) {
        const bool isFetched = pythonFor(version, preflight.setup, preflight.machine).fetched;
        versions.append(
            {isFetched ? toFetch("Python", version) : Tr::tr("Python %1 (installed)").arg(version), version});
    }
    return {versions + entriesFor(preflight.machine.pythons, preflight.setup),
            python.fetched ? toFetch("Python", python.version) : describe(python),
            whyPythonIsFetched(preflight.setup, preflight.machine), !python.version.isEmpty()};
}

ToolView viewCompiler(const Preflight& preflight) {
    const CompilerChoice& compiler = preflight.setup.compiler;
    ToolView view{entriesFor(preflight.machine.compilers, preflight.setup),
                  compiler.fetched ? toFetch(familyName(compiler), compiler.version) : describe(compiler),
                  whyCompilerIsFetched(preflight.setup, preflight.machine), !compiler.version.isEmpty()};
    if (preflight.setup.fact("option.local_compiler") == "0") {
        view.note = Tr::tr("For this release, Bazel downloads a Clang of its own to compile TensorFlow.");
        if (preflight.setup.plan.tools.compiler.isEmpty())
            view.chosen = Tr::tr("Bazel's own Clang");
    }
    return view;
}

ToolView viewBazel(const Preflight& preflight) {
    const BazelChoice& bazel = preflight.setup.bazel;
    return {entriesFor(preflight.machine.bazels, preflight.setup),
            bazel.site ? toFetch("Bazel", bazel.version) : describe(bazel),
            whyBazelIsFetched(preflight.setup), !bazel.version.isEmpty()};
}

Field::Description environmentField(Session& session) {
    QComboBox* combo = makeCombo("python.environment");
    QObject::connect(combo, &QComboBox::activated, combo, [&session, combo] {
        session.edit([combo](Plan& plan) { plan.pythonEnvironment = combo->currentData().toString(); });
    });
    const auto present = [combo](const Preflight& preflight) -> Field::State {
        const Setup& setup = preflight.setup;
        fill(combo,
             {{Tr::tr("A new environment"), "isolated"},
              {Tr::tr("A new environment that can also use this Python's packages"), "shared"},
              {Tr::tr("This Python's existing environment"), "existing"}},
             setup.python.environmentKind);
        return {!setup.python.fetched, !setup.plan.pythonEnvironment.isEmpty(),
                setup.python.environmentKind == "isolated"
                    ? Tr::tr("This Python lacks some prerequisites, or already has TensorFlow installed.")
                    : Tr::tr("This Python already has all the prerequisites.")};
    };
    return {"python.environment",
            "python",
            Tr::tr("Environment for the build"),
            Tr::tr("NumPy and the other prerequisites are installed here."),
            true,
            combo,
            present,
            [](Plan& plan) { plan.pythonEnvironment.clear(); }};
}

} // namespace

Field::Description onlyFor(ArtifactKind kind, Field::Description field) {
    field.present = [kind, present = field.present](const Preflight& preflight) {
        return preflight.setup.isLibrary() == (kind == ArtifactKind::Library)
                   ? present(preflight)
                   : Field::State{.applies = false};
    };
    return field;
}

QList<Field::Description> toolFields(Session& session) {
    return {
        onlyFor(ArtifactKind::Wheel,
                toolField(session,
                          {"tools.python", "python", "Python",
                           Tr::tr("The wheel can be installed only with this version of Python.")},
                          &Plan::Tools::python, viewPython)),
        onlyFor(
            ArtifactKind::Library,
            toolField(
                session,
                {"tools.bazel_python", "python", Tr::tr("Python for Bazel"),
                 Tr::tr("Bazel runs TensorFlow's build scripts with it. The library does not need Python."),
                 true},
                &Plan::Tools::python, viewPython)),
        environmentField(session),
        toolField(session, {"tools.compiler", "cpu", Tr::tr("Compiler")}, &Plan::Tools::compiler,
                  viewCompiler),
        toolField(session,
                  {"tools.bazel", "bazel", "Bazel",
                   Tr::tr("Each release works with only a few versions of Bazel.")},
                  &Plan::Tools::bazel, viewBazel)};
}

} // namespace wheelwright
