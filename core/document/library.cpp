#include "core/document/library_json.h"

namespace tokenline {
namespace {

constexpr int formatVersion = 1;
constexpr std::string_view libraryFormat = "tokenline-library";

template <typename Entry>
const std::string& keyOf(const std::shared_ptr<const Entry>& entry)
{
    if constexpr (std::is_same_v<Entry, Quantisation>)
        return entry->name;
    else
        return entry->id;
}

template <typename List>
auto findKey(List& entries, std::string_view key)
{
    return std::ranges::find_if(entries, [&](const auto& entry) { return keyOf(entry) == key; });
}

template <typename Pointer>
void applyChange(std::vector<Pointer>& entries, const std::vector<Pointer>& before, const std::vector<Pointer>& after)
{
    std::erase_if(entries, [&](const Pointer& entry) {
        return findKey(before, keyOf(entry)) != before.end() && findKey(after, keyOf(entry)) == after.end();
    });
    for (const auto& entry : after) {
        if (const auto old = findKey(before, keyOf(entry)); old != before.end() && *old == entry)
            continue;
        if (const auto place = findKey(entries, keyOf(entry)); place != entries.end())
            *place = entry;
        else
            entries.push_back(entry);
    }
}

template <typename Entry>
void copyConflicts(std::vector<std::shared_ptr<const Entry>>& entries, const auto& before, const auto& after)
{
    for (std::size_t i = 0, count = entries.size(); i < count; ++i) {
        const auto versionIn = [&](const auto& list) {
            const auto found = findKey(list, entries[i]->id);
            return found == list.end() ? nullptr : *found;
        };
        const auto isStored = [&](const std::shared_ptr<const Entry>& version) {
            return version && *version == *entries[i];
        };
        if (versionIn(before) == versionIn(after) || isStored(versionIn(before)) || isStored(versionIn(after)))
            continue;
        Entry theirs = *entries[i];
        while (findKey(entries, theirs.id) != entries.end())
            theirs.id += "-2";
        theirs.name += " (2)";
        entries.push_back(std::make_shared<const Entry>(std::move(theirs)));
    }
}

} // namespace

void Library::keepConflicts(const Library& before, const Library& after)
{
    copyConflicts(presets.devices, before.presets.devices, after.presets.devices);
    copyConflicts(presets.models, before.presets.models, after.presets.models);
    copyConflicts(sets, before.sets, after.sets);
}

void Library::apply(const Library& before, const Library& after)
{
    applyChange(presets.devices, before.presets.devices, after.presets.devices);
    applyChange(presets.models, before.presets.models, after.presets.models);
    applyChange(presets.quantisations, before.presets.quantisations, after.presets.quantisations);
    applyChange(sets, before.sets, after.sets);
    for (const auto& entry : before.prices)
        if (!after.prices.contains(entry.first))
            prices.erase(entry.first);
    for (const auto& [key, price] : after.prices)
        if (const auto old = before.prices.find(key); old == before.prices.end() || old->second != price)
            prices[key] = price;
}

SetPtr Library::set(std::string_view id) const
{
    const auto found = findKey(sets, id);
    return found == sets.end() ? nullptr : *found;
}

Json fileHeader(std::string_view format)
{
    return {{"format", format}, {"version", formatVersion}};
}

void requireHeader(const Json& file, std::string_view format)
{
    require(file.is_object() && file.value("format", "") == format, "format");
    const auto& version = file.at("version");
    require(version.is_number_integer() && version >= 1, "version");
    if (version > formatVersion)
        throw BadContent({.fault = Fault::NewerVersion, .text = version.dump()});
}

Library soundLibrary(const Json& json)
{
    auto library = json.get<Library>();
    orThrow(validate(library.presets));
    requireSound(library.sets);
    require(
        std::ranges::all_of(library.prices, [](const auto& entry) { return entry.second > 0 && entry.second <= 1e12; }),
        "prices");
    return library;
}

Result<Library> readLibrary(std::string_view text)
{
    return readJson(text, [](const Json& file) {
        requireHeader(file, libraryFormat);
        return soundLibrary(file.at("library"));
    });
}

std::string writeLibrary(const Library& library)
{
    auto file = fileHeader(libraryFormat);
    file["library"] = library;
    return jsonText(file);
}

} // namespace tokenline
