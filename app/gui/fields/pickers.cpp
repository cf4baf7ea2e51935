#include "app/gui/fields/pickers.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"
#include "app/common/setup_words.h"
#include "app/gui/fields/choices.h"
#include "app/gui/presets/hub_models.h"
#include "app/gui/presets/own_presets.h"
#include "app/gui/widgets/basics.h"
#include "core/resolve/effective.h"
#include "core/resolve/machines.h"

namespace tokenline {
namespace {

// Choices that are not simply an id for the picker's field. No id starts with a space.
constexpr std::string_view openFile = " open";
constexpr std::string_view keepPreset = " keep";
constexpr std::string_view fromOllama = " ollama ";
constexpr std::string_view wholeMachine = " machine ";

QString blankName(Field field)
{
    return field == Field::Set ? Tr::tr("No measurements") : Tr::tr("My own figures");
}

void append(std::vector<Choice>& choices, std::vector<Choice> more)
{
    std::ranges::move(more, std::back_inserter(choices));
}

/// Those that some runtime on this machine loads, the common ones first, each with its size for this model.
std::vector<Choice> quantisationChoices(const Session& session, Scope scope)
{
    const auto& catalogue = session.workspace().catalogue();
    const auto& inputs = session.inputsWithin(scope);
    const auto runtimes = runtimesFor(devicesOf(inputs, catalogue).value_or(std::vector<DevicePtr>()));
    std::vector<std::tuple<bool, bool, Bytes, std::string>> ranked;
    for (const auto& mix : catalogue.quantisations()) {
        const auto choice = resolveModel(
            session.workspace().edited(inputs, Field::Quant, Inputs().set(Field::Quant, mix->name)), catalogue);
        if (choice && std::ranges::any_of(runtimes, [&](Runtime runtime) { return loads(runtime, mix->format); }))
            ranked.emplace_back(!mix->common, mix->approximate, choice->model.storedBytes(), mix->name);
    }
    std::ranges::sort(ranked);
    std::vector<Choice> choices;
    choices.reserve(ranked.size());
    for (const auto& [isRare, isApproximate, bytes, name] : ranked)
        choices.push_back(plainChoice(
            name, qs(name),
            scope == Scope::AnyModel ? QString() : (isApproximate ? u"≈ "_s : QString()) + sizeText(bytes)));
    return choices;
}

std::vector<Choice> machinesAndDevices(const Workspace& workspace)
{
    auto choices = withOrigins(machineChoices(workspace), Field::Machine, workspace);
    const auto firstBuiltin = std::ranges::find(
        choices, Origin::Builtin, [&](const Choice& choice) { return workspace.originOf(Field::Machine, choice.id); });
    for (auto& choice : choices)
        choice.id.insert(0, wholeMachine);
    auto devices = withOrigins(deviceChoices(workspace.catalogue()), Field::Device, workspace);
    devices.insert(devices.begin(), plainChoice({}, blankName(Field::Device)));
    choices.insert(firstBuiltin, devices.begin(), devices.end());
    return choices;
}

std::vector<Choice> modelsAndFiles(const Workspace& workspace)
{
    std::vector<Choice> choices{plainChoice({}, blankName(Field::Model)),
                                plainChoice(std::string(keepPreset), Tr::tr("Keep as a preset") + u'…'),
                                plainChoice(std::string(openFile), Tr::tr("Open a model file…")), hubChoice()};
    for (const auto& name : storedOllamaModels())
        choices.push_back(
            {std::string(fromOllama) + utf8(name), name, u"Ollama"_s, SearchEntry({utf8(name)}, "ollama")});
    append(choices, withOrigins(modelChoices(workspace.catalogue()), Field::Model, workspace));
    return choices;
}

std::vector<Choice> setChoices(const Workspace& workspace)
{
    std::vector<Choice> choices{plainChoice({}, blankName(Field::Set))};
    for (const auto& set : workspace.library().sets)
        choices.push_back(plainChoice(set->id, qs(set->name), Tr::tr("Runs: %1").arg(set->points.size())));
    return withOrigins(choices, Field::Set, workspace);
}

/// The methods, and then the models that could draft for this one, the smallest first.
std::vector<Choice> drafterChoices(const Session& session, Scope scope)
{
    const auto& calculation = session.calculation(scope);
    const auto* setUp = calculation ? &calculation->scenario.setUp : nullptr;
    const bool hasHeads = setUp && setUp->modelPreset && setUp->modelPreset->traits.hasDraftHeads;
    const auto details =
        paired<Drafter, QString>({{Drafter::None, {}},
                                  {Drafter::Mtp, hasHeads ? Tr::tr("this model has heads") : Tr::tr("no heads known")},
                                  {Drafter::Eagle, Tr::tr("a separate download")},
                                  {Drafter::Dflash, Tr::tr("a separate download")},
                                  {Drafter::Model, {}}});
    std::vector<Choice> choices;
    for (const Drafter drafter : allOf<Drafter>())
        if (const std::string id(nameOf(drafter)); drafter != Drafter::Model)
            choices.push_back(plainChoice(id, label(Field::Drafter, id), details[drafter]));
    const auto& catalogue = session.workspace().catalogue();
    std::multimap<double, ModelPtr> bySize;
    for (const auto& model : catalogue.models()) {
        const auto choice = resolveModel(Inputs().set(Field::Model, model->id), catalogue);
        // A drafter that is not far smaller cannot gain.
        constexpr double largestShare = 0.3;
        if (setUp && choice && canDraftFor(choice->model, setUp->model) &&
            choice->model.params() < setUp->model.activeParams() * largestShare)
            bySize.emplace(choice->model.params(), model);
    }
    for (const auto& [params, model] : bySize)
        choices.push_back(plainChoice(model->id, qs(model->name), Tr::tr("a draft model")));
    return choices;
}

std::vector<Choice> presetChoices(Field field, const Session& session, Scope scope)
{
    switch (field) {
    case Field::Device:
        return machinesAndDevices(session.workspace());
    case Field::Host:
        return platformChoices(session.workspace().catalogue());
    case Field::Model:
        return modelsAndFiles(session.workspace());
    case Field::Drafter:
        return drafterChoices(session, scope);
    case Field::Quant:
        return quantisationChoices(session, scope);
    default:
        return setChoices(session.workspace());
    }
}

/// The id and the name of what is chosen.
std::pair<std::string, QString> currentChoice(Field field, const Session& session, Scope scope)
{
    const auto& workspace = session.workspace();
    const auto& calculation = session.calculation(scope);
    const auto& inputs = session.inputsWithin(scope);
    const Field naming = field == Field::Device ? machineField(inputs) : field;
    std::string id(inputs.text(naming));
    if (!calculation)
        return {id, id.empty() ? blankName(field) : qs(id)};
    const auto& setUp = calculation->scenario.setUp;
    if (field == Field::Host)
        return {setUp.rig->machine.host.platform,
                platformName(setUp.rig->machine.host.platform, workspace.catalogue())};
    if (field == Field::Drafter)
        return {spelled(effectiveValue(field, inputs, calculation->scenario)),
                setUp.settings.draft ? drafterName(*setUp.settings.draft) : label(field, nameOf(Drafter::None))};
    if (field == Field::Quant) {
        const QString size = inputs.has(Field::Bits) ? Tr::tr("modified") : sizeText(setUp.model.storedBytes());
        return {setUp.quantisation->name,
                qs(setUp.quantisation->name) + (scope == Scope::AnyModel ? QString() : u" · "_s + size)};
    }
    if (id.empty() || (field == Field::Set && !calculation->measured))
        return {{}, blankName(field)};
    QString name = field == Field::Set ? qs(calculation->measured->set->name) : valueText(Field::Model, *calculation);
    if (field == Field::Device)
        name = machineName(*setUp.rig, inputs);
    return {naming == Field::Machine ? std::string(wholeMachine) + id : id,
            withOrigin(name, workspace.originOf(naming, id))};
}

Picker* presetPicker(Session& session, Field field, Scope scope)
{
    auto* picker = new Picker(label(field == Field::Device ? Field::Machine : field),
                              [&session, field, scope] { return presetChoices(field, session, scope); }, {});
    picker->onChosen([&session, field, scope, picker](const std::string& id) {
        if (id == openFile)
            askForModelFile(session, picker);
        else if (id == keepPreset)
            keepModelAsPreset(session, picker);
        else if (isHubChoice(id))
            openHubChoice(session, picker->window(), id);
        else if (id.starts_with(fromOllama))
            openModelInto(session, picker, qs(id.substr(fromOllama.size())));
        else if (id.starts_with(wholeMachine))
            session.set(Field::Machine, id.substr(wholeMachine.size()), scope);
        else if (field == Field::Device) // It stands in an ordinary computer, not in the machine that was chosen.
            session.edit(session.inputs().has(Field::Machine) ? Field::Machine : Field::Device,
                         Inputs().set(Field::Device, id), scope);
        else
            session.set(field, id, scope);
    });
    if (field == Field::Model)
        picker->offerForText([&session](const QString& typed) { return hubChoicesFor(typed, session); });
    picker->setObjectName(qs(nameOf(field)));
    follow(session, picker, [&session, field, scope, picker] {
        const auto [id, name] = currentChoice(field, session, scope);
        picker->showCurrent(id, name);
    });
    return picker;
}

QWidget* bareControlFor(Session& session, Field field, FieldRow::Form form, Scope scope)
{
    if (field == Field::Device || field == Field::Model || field == Field::Quant || field == Field::Set)
        return presetPicker(session, field, scope);
    if (field == Field::Host || field == Field::Drafter) {
        auto* labelled = new QWidget;
        auto* items = row({plainLabel(label(field)), presetPicker(session, field, scope)});
        items->setStretch(1, 1);
        labelled->setLayout(items);
        return labelled;
    }
    const auto& spec = specOf(field);
    if (field == Field::Link || (!spec.takesNumber() && !spec.choices.empty()))
        return choiceRow(session, field, scope);
    return new FieldRow(session, field, form, scope);
}

bool isOfUse(Field field, const Session& session, Scope scope)
{
    const auto& calculation = session.calculation(scope);
    if (ignores(scope, field, session.inputs()))
        return false;
    // A list holds many machines or models, and the field may matter to some of them.
    const bool isForMany = scope == Scope::AnyMachine || (scope == Scope::AnyModel && field == Field::Vision);
    return !calculation || isForMany || session.inputs().has(field) || applies(field, calculation->scenario);
}

} // namespace

QWidget* controlFor(Session& session, Field field, FieldRow::Form form, Scope scope)
{
    auto* control = bareControlFor(session, field, form, scope);
    if (specOf(field).decidesEstimate())
        follow(session, control,
               [&session, field, scope, control] { control->setEnabled(isOfUse(field, session, scope)); });
    return control;
}

} // namespace tokenline
