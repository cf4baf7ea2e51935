#include "core/document/library_json.h"

#include <unordered_map>

namespace tokenline {
namespace {

constexpr std::string_view libraryFormat = "tokenline-library";

template <typename Pointer>
auto indexOf(const std::vector<Pointer>& entries)
{
    std::unordered_map<std::string_view, Pointer> index;
    for (const auto& entry : entries)
        index[idOf(*entry)] = entry;
    return index;
}

/// A missing key gives a blank value.
template <typename Map>
typename Map::mapped_type valueIn(const Map& map, std::string_view key)
{
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

template <typename Pointer>
void applyChange(std::vector<Pointer>& entries, const std::vector<Pointer>& before, const std::vector<Pointer>& after)
{
    const auto old = indexOf(before);
    auto changed = indexOf(after);
    std::erase_if(entries,
                  [&](const Pointer& entry) { return old.contains(idOf(*entry)) && !changed.contains(idOf(*entry)); });
    std::erase_if(changed, [&](const auto& entry) { return valueIn(old, entry.first) == entry.second; });
    for (auto& entry : entries)
        if (const auto node = changed.extract(idOf(*entry)))
            entry = node.mapped();
    for (const auto& entry : after)
        if (const auto node = changed.extract(idOf(*entry)))
            entries.push_back(node.mapped());
}

template <typename Value>
void applyChange(std::map<std::string, Value, std::less<>>& entries,
                 const std::map<std::string, Value, std::less<>>& before,
                 const std::map<std::string, Value, std::less<>>& after)
{
    for (const auto& entry : before)
        if (!after.contains(entry.first))
            entries.erase(entry.first);
    for (const auto& [key, value] : after)
        if (valueIn(before, key) != value)
            entries[key] = value;
}

/// Copies, under a new id, each entry that the change would overwrite although someone else has changed it.
template <typename Entry>
void copyConflicts(std::vector<std::shared_ptr<const Entry>>& entries, const auto& before, const auto& after,
                   std::vector<std::string>& names)
{
    const auto old = indexOf(before);
    const auto fresh = indexOf(after);
    for (std::size_t i = 0, count = entries.size(); i < count; ++i) {
        const auto isStored = [&](const std::shared_ptr<const Entry>& version) {
            return version && *version == *entries[i];
        };
        const auto was = valueIn(old, entries[i]->id);
        const auto becomes = valueIn(fresh, entries[i]->id);
        if (was == becomes || isStored(was) || isStored(becomes))
            continue;
        Entry theirs = *entries[i];
        names.push_back(theirs.name);
        while (entryIn(entries, theirs.id))
            theirs.id += "-2";
        theirs.name += " (2)";
        entries.push_back(std::make_shared<const Entry>(std::move(theirs)));
    }
}

} // namespace

std::vector<std::string> Library::merge(const Library& before, const Library& after)
{
    std::vector<std::string> names;
    copyConflicts(presets.devices, before.presets.devices, after.presets.devices, names);
    copyConflicts(presets.models, before.presets.models, after.presets.models, names);
    copyConflicts(presets.machines, before.presets.machines, after.presets.machines, names);
    copyConflicts(sets, before.sets, after.sets, names);
    const Prices theirs = prices;
    apply(before, after);
    for (const auto& [key, price] : theirs) {
        if (price == valueIn(before.prices, key) || price == valueIn(prices, key))
            continue;
        names.push_back(key);
        // Where this copy cleared the price, theirs simply stands.
        if (!prices.try_emplace(key, price).second)
            rivalPrices[key].push_back(price);
    }
    return names;
}

void Library::apply(const Library& before, const Library& after)
{
    forEachList([&](auto list) { applyChange(presets.*list, before.presets.*list, after.presets.*list); });
    applyChange(sets, before.sets, after.sets);
    applyChange(prices, before.prices, after.prices);
    applyChange(rivalPrices, before.rivalPrices, after.rivalPrices);
}

std::string priceKey(std::string_view currency, std::string_view item)
{
    return std::string(currency).append(" ").append(item);
}

std::string_view itemInKey(std::string_view key)
{
    return key.substr(key.find(' ') + 1);
}

void Library::forgetPrice(std::string_view item)
{
    const auto isItem = [item](const auto& entry) { return itemInKey(entry.first) == item; };
    std::erase_if(prices, isItem);
    std::erase_if(rivalPrices, isItem);
}

void Library::setPrices(const Prices& typed)
{
    for (const auto& entry : typed)
        forgetPrice(itemInKey(entry.first));
    prices.insert(typed.begin(), typed.end());
}

SetPtr Library::set(std::string_view id) const
{
    return entryIn(sets, id);
}

Json fileHeader(std::string_view format)
{
    return {{"format", format}, {"version", formatVersion}};
}

int versionOf(const Json& file, std::string_view format)
{
    require(file.is_object() && file.value("format", "") == format, "format");
    const auto& version = file.at("version");
    require(version.is_number_integer() && version >= 1, "version");
    if (version > formatVersion)
        throw BadContent({.fault = Fault::NewerVersion, .text = version.dump()});
    return version;
}

Library soundLibrary(Json json, int version)
{
    // Version 1 said of each device whether vLLM runs on it; the table of runtimes does that now.
    if (const Json::json_pointer devices("/presets/devices"); version == 1 && json.contains(devices))
        for (auto& device : json[devices])
            device.erase("runsVllm");
    auto library = json.get<Library>();
    orThrow(validate(library.presets));
    requireSound(library.sets);
    const auto isPrice = [](double amount) { return amount > 0 && amount <= 1e12; };
    for (const auto& entry : library.prices)
        require(isPrice(entry.second), "prices");
    for (const auto& entry : library.rivalPrices)
        require(std::ranges::all_of(entry.second, isPrice), "rivalPrices");
    return library;
}

Result<Library> readLibrary(std::string_view text)
{
    return readJson(text, [](Json file) {
        const int version = versionOf(file, libraryFormat);
        return soundLibrary(std::move(file.at("library")), version);
    });
}

std::string writeLibrary(const Library& library)
{
    auto file = fileHeader(libraryFormat);
    file["library"] = library;
    return jsonText(file);
}

} // namespace tokenline
