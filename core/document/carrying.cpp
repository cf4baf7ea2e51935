#include "core/document/carrying.h"

#include "core/base/text.h"
#include "core/resolve/machines.h"
#include "core/resolve/own_presets.h"

namespace tokenline {
namespace {

void forEachInputs(auto& document, const auto& visit)
{
    visit(document.inputs);
    for (auto& scene : document.scenes) {
        visit(scene.inputs);
        visit(scene.reveal);
    }
}

/// Replaces an id wherever it stands between the marks of a list or a key.
std::string withIdReplaced(std::string_view text, const std::string& from, const std::string& to)
{
    if (lowerCase(text) == lowerCase(from))
        return to;
    std::string result;
    while (!text.empty()) {
        const auto word = text.substr(0, text.find_first_of("+,*@ "));
        result.append(lowerCase(word) == lowerCase(from) ? to : word).append(text.substr(word.size(), 1));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
    return result;
}

template <typename Entry>
void change(std::shared_ptr<const Entry>& entry, const auto& modify)
{
    Entry changed = *entry;
    modify(changed);
    entry = std::make_shared<const Entry>(std::move(changed));
}

void followDevice(Library& carried, const std::string& from, const std::string& to)
{
    for (auto& set : carried.sets)
        if (set->device == from)
            change(set, [&](MeasurementSet& changed) { changed.device = to; });
    for (auto& machine : carried.presets.machines)
        change(machine, [&](Machine& changed) {
            for (auto& cards : changed.cards)
                cards.device = withIdReplaced(cards.device, from, to);
        });
}

/// Gives a carried entry another id, and makes the whole document follow.
template <typename Entry>
void rename(Document& document, std::shared_ptr<const Entry>& entry, const std::string& to,
            std::initializer_list<Field> naming)
{
    const std::string from = entry->id;
    change(entry, [&](Entry& changed) { changed.id = to; });
    forEachInputs(document, [&](Inputs& inputs) {
        for (const Field field : naming)
            inputs.set(field, withIdReplaced(inputs.text(field), from, to));
    });
    if (contains(naming, Field::Device))
        followDevice(document.carried, from, to);
    if (contains(naming, Field::Shortlist)) {
        Prices prices;
        for (const auto& [key, price] : document.carried.prices)
            prices[withIdReplaced(key, from, to)] = price;
        document.carried.prices = std::move(prices);
    }
}

std::string lastPartOf(const std::string& path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

/// A model that was named by its path on the command line has that path for its id.
bool isPath(const std::string& id)
{
    return !id.starts_with("hf:") && lastPartOf(id) != id;
}

void dropPaths(Document& document)
{
    auto& models = document.carried.presets.models;
    for (auto& model : models) {
        if (isPath(model->id))
            rename(document, model,
                   freshId(model->name, [&](const std::string& id) { return entryIn(models, id) != nullptr; }),
                   {Field::Model, Field::ChosenModels});
        if (!model->file.empty())
            change(model, [](Model& changed) { changed.file = lastPartOf(changed.file); });
    }
}

std::vector<std::string> setsIn(const Inputs& inputs)
{
    return inputs.list(Field::OtherSets, {std::string(inputs.text(Field::Set))});
}

void carryMachine(Library& carried, const Inputs& inputs, bool isPriced, const Workspace& workspace)
{
    const auto& catalogue = workspace.catalogue();
    const auto machine = machineOf(inputs, catalogue);
    if (!machine)
        return;
    carried.add({presetsOf(*machine, catalogue)});
    // A named machine needs its own cards too, even where others stand in for them.
    if (!machine->id.empty())
        carried.add({presetsOf(**catalogue.machine(machine->id), catalogue)});
    if (!isPriced || machineKey(inputs, catalogue).empty())
        return;
    const auto items = itemsOf(*machine, catalogue);
    for (const auto& price : workspace.library().prices)
        if (contains(items, itemInKey(price.first)))
            carried.prices.insert(price);
}

void carry(Library& carried, const Inputs& inputs, const Workspace& workspace)
{
    const auto& catalogue = workspace.catalogue();
    // What someone pays is their own business, so prices go only into a document that shops, and only for its machines.
    const bool shops = inputs.has(Field::Budget) || inputs.has(Field::Shortlist) ||
                       inputs.choice<ChartKind>(Field::Chart) == ChartKind::Value;
    carryMachine(carried, inputs, shops, workspace);
    for (const auto& key : inputs.list(Field::Shortlist))
        if (const auto listed = withMachine(inputs, key, catalogue))
            carryMachine(carried, *listed, true, workspace);
    for (const auto& id : inputs.list(Field::ChosenModels, {std::string(inputs.text(Field::Model))}))
        if (catalogue.hasModel(id))
            carried.add({.presets = {.models = {*catalogue.model(id)}}});
    if (const auto choice = resolveModel(inputs, catalogue))
        carried.add({.presets = {.quantisations = {choice->quantisation}}});
    for (const auto& id : setsIn(inputs))
        if (const auto set = workspace.library().set(id))
            carried.add({.sets = {set}});
}

template <typename Entry>
bool areAlike(const Entry& carried, const Entry& other)
{
    if constexpr (std::is_same_v<Entry, Model>) {
        Model withoutFolders = other;
        withoutFolders.file = lastPartOf(other.file);
        return carried == other || carried == withoutFolders;
    } else {
        return carried == other;
    }
}

template <typename Pointer>
void dropKnown(std::vector<Pointer>& carried, const std::vector<Pointer>& known)
{
    std::erase_if(carried, [&](const Pointer& entry) {
        const auto other = entryIn(known, idOf(*entry));
        return other && areAlike(*entry, *other);
    });
}

template <typename Pointer>
void separate(Adoption& adoption, std::vector<Pointer>& carried, const std::vector<Pointer>& own,
              std::initializer_list<Field> naming)
{
    dropKnown(carried, own);
    for (auto& entry : carried) {
        const bool isOwnToo = entryIn(own, entry->id) != nullptr;
        if (isOwnToo)
            adoption.differing.push_back(entry->name);
        // Someone else's "My machine" is never the user's, even before the user has one.
        if (!isOwnToo && entry->id != myMachineId)
            continue;
        auto id = entry->id;
        while (entryIn(own, id) || entryIn(carried, id))
            id += "-doc";
        rename(adoption.document, entry, id, naming);
    }
}

/// Earlier versions knew less of each entry, so their copies of the catalogue's take the rest from today's.
void fillInFromCatalogue(Presets& carried, const Catalogue& builtin)
{
    for (auto& device : carried.devices)
        if (const auto listed = entryIn(builtin.devices(), device->id); listed && device->slot.empty())
            change(device, [&](Device& changed) {
                changed.slot = listed->slot;
                changed.fabricGbps = listed->fabricGbps;
                changed.fabricCards = listed->fabricCards;
                changed.isModule = listed->isModule;
            });
    for (auto& platform : carried.platforms)
        if (const auto listed = entryIn(builtin.platforms(), platform->id); listed && platform->maxRamGib == 0)
            change(platform, [&](Platform& changed) {
                changed.chiplets = listed->chiplets;
                changed.maxCardWatts = listed->maxCardWatts;
                changed.maxRamGib = listed->maxRamGib;
                changed.takesRdimms = listed->takesRdimms;
            });
    for (auto& machine : carried.machines)
        if (const auto listed = entryIn(builtin.machines(), machine->id))
            change(machine, [&](Machine& changed) { changed.isLaptop = listed->isLaptop; });
    for (auto& model : carried.models)
        if (const auto listed = entryIn(builtin.models(), model->id); listed && model->traits == ModelTraits())
            change(model, [&](Model& changed) { changed.traits = listed->traits; });
}

} // namespace

double calibratedTps(Inputs inputs, const Workspace& workspace)
{
    const auto calculation = workspace.calculate(inputs.set(Field::Learn, Switch::Off));
    return calculation && calculation->estimate.expected ? calculation->estimate.expected->tps() : 0;
}

Document selfContained(Document document, const Workspace& workspace)
{
    document.expectedTps = calibratedTps(document.inputs, workspace);
    document.carried = {};
    carry(document.carried, document.inputs, workspace);
    for (const auto& scene : document.scenes) {
        carry(document.carried, scene.inputs, workspace);
        carry(document.carried, Inputs(scene.inputs).overlay(scene.reveal), workspace);
    }
    dropPaths(document);
    return document;
}

std::vector<SetPtr> strandedSets(const Document& document)
{
    auto sets = document.carried.sets;
    forEachInputs(document, [&](const Inputs& inputs) {
        std::erase_if(sets, [used = setsIn(inputs)](const SetPtr& set) { return contains(used, set->id); });
    });
    return sets;
}

void removePresets(Presets removed, Library& own, Document& document, const Workspace& workspace)
{
    own.apply({.presets = {.machines = removed.machines}}, {});
    for (const auto& machine : own.presets.machines)
        for (const auto& cards : machine->cards)
            std::erase(removed.devices, entryIn(removed.devices, cards.device));
    own.apply({removed}, {});
    const auto used = selfContained(document, workspace).carried.presets;
    forEachList([&](auto list) {
        std::erase_if(removed.*list, [&](const auto& entry) { return !entryIn(used.*list, idOf(*entry)); });
    });
    auto& machines = document.carried.presets.machines;
    document.carried.add({removed});
    for (auto& machine : machines)
        if (machine->id == myMachineId)
            rename(document, machine, machine->id + "-doc", {Field::Machine, Field::Shortlist});
}

Adoption adopted(Document document, const Catalogue& builtin, const std::vector<SetPtr>& builtinSets,
                 const Library& own)
{
    Adoption adoption{std::move(document)};
    auto& carried = adoption.document.carried;
    auto& presets = carried.presets;
    fillInFromCatalogue(presets, builtin);
    forEachList([&](auto list) { dropKnown(presets.*list, builtin.all().*list); });
    dropKnown(carried.sets, builtinSets);

    separate(adoption, presets.devices, own.presets.devices, {Field::Device, Field::Shortlist});
    separate(adoption, presets.models, own.presets.models, {Field::Model, Field::ChosenModels});
    separate(adoption, presets.machines, own.presets.machines, {Field::Machine, Field::Shortlist});
    separate(adoption, carried.sets, own.sets, {Field::Set, Field::OtherSets});
    for (const auto& [key, price] : own.prices) {
        const auto theirs = carried.prices.find(key);
        if (theirs != carried.prices.end() && theirs->second == price)
            carried.prices.erase(theirs);
        else if (theirs != carried.prices.end())
            adoption.differing.push_back(key);
    }
    return adoption;
}

} // namespace tokenline
