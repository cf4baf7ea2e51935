#pragma once

#include "core/base/error.h"
#include "core/catalogue/device.h"
#include "core/catalogue/model.h"
#include "core/catalogue/model_checks.h"
#include "core/catalogue/quantisation.h"
#include "core/catalogue/search.h"

#include <memory>
#include <unordered_map>

namespace tokenline {

using DevicePtr = std::shared_ptr<const Device>;
using ModelPtr = std::shared_ptr<const Model>;
using QuantisationPtr = std::shared_ptr<const Quantisation>;

/// Entries as a file holds them: the built-in ones, the user's own, or those that a document uses.
struct Presets {
    std::vector<DevicePtr> devices;
    std::vector<ModelPtr> models;
    std::vector<QuantisationPtr> quantisations;

    bool operator==(const Presets&) const = default;
};

/// Reads the three built-in files, and derives the UD-* mixes.
Result<Presets> readPresets(std::string_view devices, std::string_view models, std::string_view quantisations);

/// Checks that entries from a user's file are safe to calculate with.
Result<void> validate(const Presets& presets);

/// Presets by name. Letter case never matters.
class Catalogue {
public:
    /// An entry replaces an earlier one with its id.
    void add(const Presets& presets);

    const std::vector<DevicePtr>& devices() const { return m_all.devices; }
    const std::vector<ModelPtr>& models() const { return m_all.models; }
    const std::vector<QuantisationPtr>& quantisations() const { return m_all.quantisations; }

    Result<DevicePtr> device(std::string_view id) const;
    Result<ModelPtr> model(std::string_view id) const;
    bool hasModel(std::string_view id) const;
    Result<QuantisationPtr> quantisation(std::string_view name) const;

private:
    using Index = std::unordered_map<std::string, std::size_t>;

    Presets m_all;
    Index m_devices;
    Index m_models;
    Index m_quantisations;
};

SearchEntry searchEntry(const Device& device);
SearchEntry searchEntry(const Model& model);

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
