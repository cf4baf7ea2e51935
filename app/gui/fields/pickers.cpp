#include "app/gui/fields/pickers.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/model_files.h"
#include "app/gui/fields/choices.h"
#include "app/gui/presets/own_presets.h"
#include "core/runtimes/runtimes.h"

namespace tokenline {
namespace {

// Choices that act rather than name a preset. No id starts with a space.
constexpr std::string_view openFile = " open";
constexpr std::string_view keepPreset = " keep";
constexpr std::string_view fromOllama = " ollama ";

QString blankName(Field field)
{
    return field == Field::Set ? Tr::tr("No measurements") : Tr::tr("My own figures");
}

/// Those that some runtime on this device loads, the common ones first, each with its size for this model.
std::vector<Choice> quantisationChoices(const Session& session)
{
    const auto& catalogue = session.workspace().catalogue();
    const auto runtimes = runtimesFor(resolveDevices(session.inputs(), catalogue).value_or(std::vector<DevicePtr>()));
    std::vector<std::tuple<bool, bool, Bytes, std::string>> ranked;
    for (const auto& mix : catalogue.quantisations()) {
        const auto job = resolveJob(
            session.workspace().edited(session.inputs(), Field::Quant, Inputs().set(Field::Quant, mix->name)),
            catalogue);
        if (job && std::ranges::any_of(runtimes, [&](Runtime runtime) { return loads(runtime, mix->format); }))
            ranked.emplace_back(!mix->common, mix->approximate, job->model.storedBytes(), mix->name);
    }
    std::ranges::sort(ranked);
    std::vector<Choice> choices;
    choices.reserve(ranked.size());
    for (const auto& [isRare, isApproximate, bytes, name] : ranked)
        choices.push_back(plainChoice(name, qs(name), (isApproximate ? u"≈ "_s : QString()) + sizeText(bytes)));
    return choices;
}

std::vector<Choice> choicesFor(Field field, const Session& session)
{
    if (field == Field::Quant)
        return quantisationChoices(session);
    const auto& workspace = session.workspace();
    std::vector<Choice> choices{plainChoice({}, blankName(field))};
    if (field != Field::Set)
        choices.push_back(plainChoice(std::string(keepPreset), Tr::tr("Keep as a preset") + u'…'));
    if (field == Field::Model) {
        choices.push_back(plainChoice(std::string(openFile), Tr::tr("Open a model file…")));
        for (const auto& name : storedOllamaModels())
            choices.push_back(
                {std::string(fromOllama) + utf8(name), name, u"Ollama"_s, SearchEntry({utf8(name)}, "ollama")});
    }
    if (field == Field::Set)
        for (const auto& set : workspace.library().sets)
            choices.push_back(plainChoice(set->id, qs(set->name), Tr::tr("Runs: %1").arg(set->points.size())));
    else
        std::ranges::move(field == Field::Device ? deviceChoices(workspace.catalogue())
                                                 : modelChoices(workspace.catalogue()),
                          std::back_inserter(choices));
    return choices;
}

QString currentName(Field field, const Session& session)
{
    const auto& calculation = session.calculation();
    const auto id = session.inputs().text(field);
    if (calculation && field == Field::Quant)
        return qs(calculation->scenario.quantisation->name) + u" · "_s +
               (session.inputs().has(Field::Bits) ? Tr::tr("modified")
                                                  : sizeText(calculation->scenario.model.storedBytes()));
    if (id.empty())
        return blankName(field);
    if (!calculation)
        return qs(id);
    if (field == Field::Model)
        return qs(calculation->scenario.modelPreset->name);
    if (field == Field::Set)
        return calculation->measured ? qs(calculation->measured->set->name) : blankName(field);
    QStringList names;
    for (const auto& cards : calculation->scenario.hardware.cards)
        names << (calculation->scenario.hardware.cards.size() > 1 ? shortName(*cards.preset) : qs(cards.preset->name));
    return names.join(u" + ");
}

} // namespace

Choice plainChoice(const std::string& id, const QString& name, const QString& detail)
{
    return {id, name, detail, SearchEntry({utf8(name)})};
}

std::vector<Choice> deviceChoices(const Catalogue& catalogue, const std::function<bool(const Device&)>& accepts)
{
    std::vector<Choice> choices;
    for (const auto& device : catalogue.devices()) {
        if (accepts && !accepts(*device))
            continue;
        const auto& memory = device->memoryGib;
        QString detail = bandwidthText(gigabytePerSecond * device->bandwidthGbps);
        if (!memory.empty())
            detail += u" · "_s + (memory.size() > 1 ? shortText(memory.front()) + u'–' : QString()) +
                      memoryText(gibibyte * memory.back());
        choices.push_back({device->id, qs(device->name), detail, searchEntry(*device)});
    }
    return choices;
}

std::vector<Choice> modelChoices(const Catalogue& catalogue)
{
    std::vector<Choice> choices;
    for (const auto& model : catalogue.models())
        choices.push_back(
            {model->id, qs(model->name),
             (model->shape.experts.layers > 0 ? u"MoE · "_s : QString()) +
                 shortText((model->typed.params > 0 ? model->typed.params : model->shape.params) / billion) + u" B"_s,
             searchEntry(*model)});
    return choices;
}

Picker* presetPicker(Session& session, Field field)
{
    auto* picker = new Picker(label(field), [&session, field] { return choicesFor(field, session); }, {});
    picker->onChosen([&session, field, picker](const std::string& id) {
        if (id == openFile)
            askForModelFile(session, picker);
        else if (id == keepPreset)
            keepAsPreset(session, picker, field);
        else if (id.starts_with(fromOllama))
            openModelInto(session, picker, qs(id.substr(fromOllama.size())));
        else
            session.set(field, id);
    });
    picker->setObjectName(qs(nameOf(field)));
    follow(session, picker, [&session, field, picker] {
        const auto& calculation = session.calculation();
        picker->showCurrent(field == Field::Quant && calculation ? calculation->scenario.quantisation->name
                                                                 : session.inputs().text(field),
                            currentName(field, session));
    });
    return picker;
}

QWidget* controlFor(Session& session, Field field, FieldRow::Form form)
{
    if (field == Field::Device || field == Field::Model || field == Field::Quant || field == Field::Set)
        return presetPicker(session, field);
    const auto& spec = specOf(field);
    return spec.takesNumber() || spec.choices.empty() ? new FieldRow(session, field, form) : choiceRow(session, field);
}

} // namespace tokenline
