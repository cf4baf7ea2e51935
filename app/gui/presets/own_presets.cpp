#include "app/gui/presets/own_presets.h"

#include "app/common/model_files.h"
#include "app/common/store.h"
#include "app/common/summary.h"
#include "app/gui/widgets/file_prompts.h"
#include "app/gui/widgets/form_dialog.h"
#include "core/resolve/own_presets.h"

#include <QFileDialog>

namespace tokenline {
namespace {

void addAndChoose(Session& session, const Presets& added, Field field, const std::string& id)
{
    session.change(Tr::tr("Keep as a preset"), [&](State& state) {
        state.own.add({added});
        auto& inputs = state.document.inputs;
        // A typed model has no context until it is given one, and becoming a preset must not change that.
        if (session.calculation() && field == Field::Model && !inputs.has(Field::Model) &&
            added.models[0]->shape.layers == 0)
            inputs.set(Field::Context, session.calculation()->scenario.work.context);
        inputs = workspaceOf(state.own, state.document.carried).edited(inputs, field, Inputs().set(field, id));
    });
}

} // namespace

void openModelInto(Session& session, QWidget* parent, const QString& pathOrName)
{
    succeeded(parent, openModelAt(pathOrName).map([&](OpenedModel opened) {
        auto& model = opened.model;
        const auto& catalogue = session.workspace().catalogue();
        // Opening the same file again finds its preset rather than making another.
        model.id = freshId(model.name, [&](const std::string& id) {
            model.id = id;
            return catalogue.hasModel(id) && *catalogue.model(id).value() != model;
        });
        addAndChoose(session, {.models = {std::make_shared<const Model>(model)}}, Field::Model, model.id);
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

void keepAsPreset(Session& session, QWidget* parent, Field field)
{
    if (!session.calculation())
        return;
    const Calculation calculation = *session.calculation();
    const auto& scenario = calculation.scenario;
    if (field == Field::Device && scenario.hardware.cards.size() > 1)
        return showMessage(parent, Tr::tr("A preset holds one device. To keep mixed cards, save the document."));
    auto one = scenario.hardware;
    one.cards[0].count = 1;
    const auto name = utf8(askName(parent, Tr::tr("Keep as a preset"),
                                   field == Field::Device ? hardwareName(one, calculation.inputs)
                                                          : modelName(scenario, calculation.inputs)));
    if (name.empty())
        return;
    const auto& catalogue = session.workspace().catalogue();
    Presets added;
    if (field == Field::Device)
        added.devices = {std::make_shared<const Device>(ownDevice(scenario, name, catalogue))};
    else
        added.models = {std::make_shared<const Model>(ownModel(scenario, calculation.inputs, name, catalogue))};
    if (succeeded(parent, validate(added)))
        addAndChoose(session, added, field, field == Field::Device ? added.devices[0]->id : added.models[0]->id);
}

void removePresets(Session& session, QWidget* parent)
{
    const Presets own = session.state().own.presets;
    QStringList names;
    for (const auto& device : own.devices)
        names << qs(device->name);
    for (const auto& model : own.models)
        names << qs(model->name);
    Presets removed;
    for (const int place :
         askWhich(parent, Tr::tr("My presets"), Tr::tr("Tick the presets to remove."), names, [](int) {
             return false;
         }).value_or(QList<int>())) {
        if (const auto index = static_cast<std::size_t>(place); index < own.devices.size())
            removed.devices.push_back(own.devices[index]);
        else
            removed.models.push_back(own.models[index - own.devices.size()]);
    }
    if (removed == Presets())
        return;
    session.change(Tr::tr("Remove"), [&](State& state) {
        // The open document keeps its own copy of any that it uses.
        state.document.carried.add({session.workspace().selfContained(state.document).carried.presets});
        state.own.apply({removed}, {});
    });
}

} // namespace tokenline
