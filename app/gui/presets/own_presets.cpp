#include "app/gui/presets/own_presets.h"

#include "app/common/model_files.h"
#include "app/common/store.h"
#include "app/common/summary.h"
#include "app/gui/widgets/file_prompts.h"
#include "app/gui/widgets/form_dialog.h"
#include "core/document/carrying.h"
#include "core/resolve/own_presets.h"

#include <QFileDialog>

namespace tokenline {

void addAndChoose(Session& session, const Presets& added)
{
    const Model& model = *added.models.front();
    session.change(Tr::tr("Keep as a preset"), [&](State& state) {
        state.own.add({added});
        // A copy that came with the document would hide it.
        state.document.carried.apply({{.models = added.models}}, {});
        auto& inputs = state.document.inputs;
        // A typed model has no context until it is given one, and becoming a preset must not change that.
        if (session.calculation() && !inputs.has(Field::Model) && !inputs.has(Field::Job) && model.shape.layers == 0)
            inputs.set(Field::Context, session.calculation()->scenario.job.context);
        inputs = workspaceOf(state.own, state.document.carried)
                     .edited(inputs, Field::Model, Inputs().set(Field::Model, model.id));
    });
}

std::string idForOpened(Model model, const Catalogue& catalogue)
{
    return freshId(model.name, [&](const std::string& id) {
        model.id = id;
        return catalogue.hasModel(id) && *catalogue.model(id).value() != model;
    });
}

void openModelInto(Session& session, QWidget* parent, const QString& pathOrName)
{
    succeeded(parent, openModelAt(pathOrName).map([&](OpenedModel opened) {
        auto& model = opened.model;
        model.id = idForOpened(model, session.workspace().catalogue());
        addAndChoose(session, {.models = {std::make_shared<const Model>(model)}});
    }));
}

void askForModelFile(Session& session, QWidget* parent)
{
    const QString filter =
        u"GGUF, safetensors, config.json (*.gguf *.safetensors *.json);;"_s + Tr::tr("All files") + u" (*)"_s;
    if (const QString path = QFileDialog::getOpenFileName(parent, Tr::tr("Open a model file…"), {}, filter);
        !path.isEmpty())
        openModelInto(session, parent, path);
}

void keepModelAsPreset(Session& session, QWidget* parent)
{
    if (!session.calculation())
        return;
    const Calculation calculation = *session.calculation();
    const auto& setUp = calculation.scenario.setUp;
    const auto name = utf8(askName(parent, Tr::tr("Keep as a preset"), modelName(setUp, calculation.inputs)));
    if (name.empty())
        return;
    const Model model = ownModel(setUp, calculation.inputs, name, session.workspace().catalogue());
    if (succeeded(parent, validate(model)))
        addAndChoose(session, {.models = {std::make_shared<const Model>(model)}});
}

void removePresets(Session& session, QWidget* parent)
{
    QStringList names;
    std::vector<Presets> each;
    forEachList([&](auto list) {
        for (const auto& entry : session.state().own.presets.*list) {
            names << qs(entry->name);
            each.emplace_back().*list = {entry};
        }
    });
    Library removed;
    for (const int place :
         askWhich(parent, Tr::tr("My presets"), Tr::tr("Tick the presets to remove."), names, [](int) {
             return false;
         }).value_or(QList<int>()))
        removed.add({each[static_cast<std::size_t>(place)]});
    session.change(Tr::tr("Remove"), [&](State& state) {
        tokenline::removePresets(removed.presets, state.own, state.document, session.workspace());
    });
}

} // namespace tokenline
