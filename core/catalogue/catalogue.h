#pragma once

#include "core/base/error.h"
#include "core/catalogue/device.h"
#include "core/catalogue/machine.h"
#include "core/catalogue/model.h"
#include "core/catalogue/model_checks.h"
#include "core/catalogue/quantisation.h"
#include "core/catalogue/search.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace tokenline {

using DevicePtr = std::shared_ptr<const Device>;
using ModelPtr = std::shared_ptr<const Model>;
using QuantisationPtr = std::shared_ptr<const Quantisation>;
using MachinePtr = std::shared_ptr<const Machine>;
using PlatformPtr = std::shared_ptr<const Platform>;

/// Entries as a file holds them: the built-in ones, the user's own, or those that a document uses.
struct Presets {
    std::vector<DevicePtr> devices;
    std::vector<ModelPtr> models;
    std::vector<QuantisationPtr> quantisations;
    std::vector<MachinePtr> machines;
    std::vector<PlatformPtr> platforms;

    bool operator==(const Presets&) const = default;
};

/// Calls `visit` with a pointer to each list in `Presets`, those that others refer to first.
template <typename Visit>
void forEachList(Visit visit)
{
    visit(&Presets::devices);
    visit(&Presets::models);
    visit(&Presets::quantisations);
    visit(&Presets::platforms);
    visit(&Presets::machines);
}

template <typename Entry>
const std::string& idOf(const Entry& entry)
{
    if constexpr (std::is_same_v<Entry, Quantisation>)
        return entry.name;
    else
        return entry.id;
}

/// Reads the built-in files, which `textOf` gives by name, and derives the UD-* mixes.
Result<Presets> readPresets(const std::function<std::string(std::string_view)>& textOf);

/// Checks that entries from a user's file are spelt rightly, and safe to calculate with.
Result<void> validate(const Presets& presets);

/// Presets by name. Letter case never matters.
class Catalogue {
public:
    /// An entry replaces an earlier one with its id.
    void add(const Presets& presets);

    const Presets& all() const { return m_all; }
    const std::vector<DevicePtr>& devices() const { return m_all.devices; }
    const std::vector<ModelPtr>& models() const { return m_all.models; }
    const std::vector<QuantisationPtr>& quantisations() const { return m_all.quantisations; }
    const std::vector<MachinePtr>& machines() const { return m_all.machines; }
    const std::vector<PlatformPtr>& platforms() const { return m_all.platforms; }

    Result<DevicePtr> device(std::string_view id) const;
    Result<ModelPtr> model(std::string_view id) const;
    Result<QuantisationPtr> quantisation(std::string_view name) const;
    Result<MachinePtr> machine(std::string_view id) const;
    Result<PlatformPtr> platform(std::string_view id) const;
    // Quicker than a failed look-up, which searches for near names.
    bool hasModel(std::string_view id) const;
    bool hasMachine(std::string_view id) const;

private:
    using Index = std::unordered_map<std::string, std::size_t>;

    Presets m_all;
    Index m_devices;
    Index m_models;
    Index m_quantisations;
    Index m_machines;
    Index m_platforms;
};

SearchEntry searchEntry(const Device& device);
SearchEntry searchEntry(const Model& model);
SearchEntry searchEntry(const Machine& machine);
SearchEntry searchEntry(const Platform& platform);

template <typename Pointer>
std::vector<Pointer> searchIn(const std::vector<Pointer>& presets, std::string_view query)
{
    std::vector<SearchEntry> entries;
    entries.reserve(presets.size());
    for (const auto& preset : presets)
        entries.push_back(searchEntry(*preset));
    std::vector<Pointer> found;
    for (const auto place : search(entries, query))
        found.push_back(presets[place]);
    return found;
}

} // namespace tokenline
